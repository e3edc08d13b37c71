import { board } from "../support.js";
import { boardLink, dealLink, expect, test } from "./table.js";

const SIZES = ["320x480", "375x553", "390x844", "667x320", "844x340", "844x390", "820x1180", "1366x768", "2560x1440"];

test("the menu fits a phone without scrolling, with every entry showing", async ({ table, page }) => {
  await table.open(`${boardLink("nearly-won")}&known=1`);
  await table.press("close");
  await page.goto(dealLink(2, ["D"]));
  await table.press("restart");
  await table.play(["D", "D"]);
  await table.press("menu");
  for (const action of ["earlier", "resume"]) await expect(table.button(action)).toBeVisible();
  for (const size of ["320x568", "375x553", "390x844", "667x320", "844x340"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await expect(table.button("resume"), size).toBeInViewport({ ratio: 1 });
    expect(
      await page.locator(".panel-body").evaluate((body) => body.scrollHeight - body.clientHeight),
      size,
    ).toBeLessThanOrEqual(0);
  }
});

test("the top bar fits with the score on, a ten-digit deal and a long game", async ({ table, page }) => {
  await page.clock.install();
  await table.open(dealLink(4294967295), { showScore: true });
  await table.play(["D"]);
  await page.clock.fastForward("01:10:00");
  for (const size of [...SIZES, "780x360", "568x320", "921x500", "912x1368", "1100x700", "1241x700"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    expect(await page.locator(".bar").evaluate((bar) => bar.scrollWidth - bar.clientWidth), size).toBeLessThanOrEqual(
      0,
    );
    for (const name of ["moves", "score", "time"]) await expect(table.reading(name)).toBeInViewport({ ratio: 1 });
  }
});

test("New game opens at its top on a short screen, and an error goes once the number is changed", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await table.open(dealLink(2), { winnableOnly: true });
  await table.press("new");
  for (const control of [page.getByLabel("Draw three"), table.button("confirm")])
    await expect(control).toBeInViewport({ ratio: 1 });
  await page.locator("[name=deal]").fill("0");
  await table.press("confirm");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.locator("[name=deal]").fill("1");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a refusal moves no card, even of the tallest column", async ({ table, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await table.open(boardLink("tallest-column"));
  const places = () => page.locator(".card").evaluateAll((cards) => cards.map(({ style }) => style.transform));
  const before = await places();
  const { x, y } = await table.pileGrip("column-7");
  await page.mouse.click(x, y - 6);
  await expect(page.locator(".refusal")).toBeInViewport({ ratio: 1 });
  expect(await places()).toEqual(before);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("turned either way, everything keeps out of the notch and the home bar", async ({ table, page, context }) => {
    const devtools = await context.newCDPSession(page);
    await table.open(boardLink("tallest-column"));
    await table.press("hint");
    for (const [width, height, insets] of [
      [844, 390, { top: 0, left: 47, right: 47, bottom: 21 }],
      [390, 844, { top: 47, left: 0, right: 0, bottom: 34 }],
    ]) {
      await page.setViewportSize({ width, height });
      await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
      const outside = (edges) =>
        [...document.querySelectorAll("[data-card], button")].filter((element) => {
          const { left, top, right, bottom, width: across } = element.getBoundingClientRect();
          const room = [
            left - edges.left,
            top - edges.top,
            innerWidth - edges.right - right,
            innerHeight - edges.bottom - bottom,
          ];
          return across > 0 && Math.min(...room) < -0.5;
        }).length;
      await expect.poll(() => page.evaluate(outside, insets)).toBe(0);
    }
    await table.expectPosition(board("tallest-column"));
  });

  test("each text field stays in sight above the on-screen keyboard", async ({ table, page }) => {
    const setVisibleHeight = (value) =>
      page.evaluate((height) => {
        Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
        visualViewport.dispatchEvent(new Event("resize"));
      }, value);
    await table.open();
    for (const open of [() => table.press("new"), () => table.fromMenu("open"), () => table.fromMenu("settings")]) {
      await open();
      const field = page.locator("dialog .field :is(input, textarea)");
      await field.focus();
      await setVisibleHeight(330);
      const { y, height } = await field.boundingBox();
      expect([y >= 0, y + height <= 331]).toEqual([true, true]);
      await setVisibleHeight(844);
      await table.keys("Escape");
    }
  });
});
