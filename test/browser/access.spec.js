import axe from "axe-core";
import { BACKS, DECKS, FELTS } from "../../src/web/storage/formats.ts";
import { dealLink, expect, test } from "./table.js";
import { tour } from "./tour.js";

test.describe.configure({ timeout: 240_000 });

async function axeViolations() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Cards in rows (the map, the keypad, a draft) and the links inside sentences are as large as their neighbours allow. */
const smallControls = () =>
  [
    ...document.querySelectorAll(
      "button:not([data-pile], .map-card, .key, .place, .text-link), select, input, textarea, summary, [role=slider]",
    ),
  ]
    .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML);

const cutOff = () =>
  [...document.querySelectorAll(".bar, .panel-body, .coach")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().top < 0)
    .map((box) => box.className);

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  for (const lang of ["en", "zh-Hant"]) {
    test(`axe finds nothing on any screen, and controls are at least 44 px (${lang})`, async ({ table, page }) => {
      await page.addInitScript(axe.source);
      await tour(table, lang, async (screen) => {
        expect.soft(await page.evaluate(axeViolations), screen).toEqual([]);
        expect.soft(await page.evaluate(smallControls), screen).toEqual([]);
        expect.soft(await page.evaluate(cutOff), screen).toEqual([]);
      });
    });
  }
});

test.describe("a laptop at 200% zoom, with forced colours", () => {
  test.use({ viewport: { width: 683, height: 384 }, deviceScaleFactor: 2, forcedColors: "active" });

  test("every screen can be used, and the cards keep their colours", async ({ table, page }) => {
    await tour(table, "en", async (screen) => expect.soft(await page.evaluate(cutOff), screen).toEqual([]));
    await expect(table.card("KH").locator("svg").first()).toHaveCSS("color", "rgb(196, 32, 44)");
  });
});

test("keys read the table and the available moves", async ({ table, page }) => {
  await table.open(dealLink(12));
  await table.keys("t");
  await expect(page.locator(".spoken-only[aria-live]")).toContainText(
    /^Stock, 24 cards\. Waste: empty\..*Column 7: 6 face down, King of clubs$/,
  );
  await table.keys("m");
  await expect(page.locator(".spoken-only[aria-live]")).toHaveText(
    "Jack of hearts to column 2. Queen of hearts to column 7. You can draw.",
  );
});

/** Runs in the page: WCAG's contrast for each pair of a look's colours that must be told apart, less the least allowed. */
function contrastsToSpare() {
  const luminance = (element, name) => {
    const probe = element.appendChild(document.createElement("i"));
    probe.style.color = name === "ink" ? "inherit" : `var(--${name})`;
    const [red, green, blue] = getComputedStyle(probe)
      .color.match(/\d+/g)
      .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    probe.remove();
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const spare = (element, a, b, least) => {
    const ratio = luminance(element, a) / luminance(element, b);
    return [`${a} on ${b}`, Math.max(ratio, 1 / ratio) - least];
  };
  return [
    ...["felt", "felt-edge"]
      .flatMap((felt) => [
        ["on-felt", felt, 4.5],
        ["pointer", felt, 3],
        ["goal", felt, 3],
      ])
      .map((pair) => spare(document.body, ...pair)),
    ...["text", "muted", "gold", "good", "warning"].map((name) => spare(document.body, name, "deep", 4.5)),
    ...[...document.querySelectorAll(".face")].map((face) => spare(face, "ink", "paper", 4.5)),
  ];
}

FELTS.forEach((felt, index) => {
  const deck = DECKS[index % DECKS.length];
  test(`the ${felt} table and the ${deck} deck keep their contrast`, async ({ table, page }) => {
    await page.addInitScript(axe.source);
    await table.open(dealLink(2, ["D"]), { felt, deck, back: BACKS[index], stockMap: true, fourColours: index > 2 });
    await table.press("hint");
    await page.locator(".arrow").waitFor();
    expect((await page.evaluate(contrastsToSpare)).filter(([, spare]) => !(spare >= 0))).toEqual([]);
    expect(await page.evaluate(axeViolations)).toEqual([]);
  });
});
