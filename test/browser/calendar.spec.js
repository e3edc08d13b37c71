import { deal } from "../../src/rules/deal.ts";
import { solve } from "../engine.js";
import { expect, setHidden, Table, test } from "./table.js";

test.use({ timezoneId: "Europe/London" });

const today = (page) => page.locator("[aria-current=date]");

for (const [name, date, hours] of [
  ["an ordinary day", "2026-12-25T00:00:30Z", 24],
  ["the day that the clocks go forward", "2027-03-28T00:00:30Z", 23],
  ["the day that they go back", "2026-10-25T00:00:30+01:00", 25],
]) {
  test(`“today” changes at midnight with the page open, on ${name}`, async ({ table, page }) => {
    const day = Number(date.slice(8, 10));
    await page.clock.install({ time: new Date(date) });
    await table.open();
    await table.fromMenu("daily");
    await page.clock.fastForward(hours * 3_600_000 - 300_000);
    await expect(today(page)).toHaveText(String(day));
    await page.clock.fastForward(300_000);
    await expect(today(page)).toHaveText(String(day + 1));
    await table.press("confirm");
    await expect(table.reading("deal")).toContainText(`#${date.slice(0, 8).replaceAll("-", "")}${day + 1}`);
  });
}

test("the daily deal goes by that name in the menu, and when it is about to be given up", async ({ table, page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  await table.open();
  await table.fromMenu("daily");
  await table.press("confirm");
  await expect(table.reading("deal")).toContainText("#20261225");
  await table.play(["D"]);
  await table.press("menu");
  await expect(table.dialog).toContainText(/Daily, .*25.* · Draw three/);
  await table.keys("Escape");
  await table.press("new");
  await expect(table.dialog).toContainText("your unfinished daily deal");
});

test("a page that wakes knows the new day, and that another tab won the daily deal from a link", async ({
  table,
  page,
  context,
}) => {
  await page.clock.setFixedTime("2026-12-25T23:00Z");
  await table.open();
  await table.fromMenu("daily");
  await expect(table.named("December 26, 2026")).toBeDisabled();
  await setHidden(page, true);
  const other = new Table(await context.newPage());
  const { moves } = solve(deal(2026122500));
  await other.openPlayed(2026122500, moves.slice(0, -1));
  await other.play(moves.slice(-1));
  await other.expectStatus("won");
  await page.clock.setFixedTime("2026-12-26T08:00Z");
  await setHidden(page, false);
  await expect(today(page)).toHaveText("26");
  await expect(table.dialog).toContainText("Streak: 1 day");
  await expect(table.named("December 25, 2026 (Won)")).toBeEnabled();
});

test("the calendar's arrows stay where they are from month to month", async ({ table, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await table.open();
  await table.fromMenu("daily");
  await expect(table.dialog).toContainText("start a streak");
  const arrow = table.named("Previous month");
  const place = await arrow.boundingBox();
  for (let month = 0; month < 6; month++) {
    await arrow.click();
    expect(await arrow.boundingBox()).toEqual(place);
  }
});
