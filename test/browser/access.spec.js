import axe from "axe-core";
import { BACKS, DECKS, FELTS } from "../../src/web/storage/formats.ts";
import { dealLink, expect, test, twoFrames } from "./table.js";
import { tour } from "./tour.js";

test.describe.configure({ timeout: 480_000 });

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

const SMALL_PHONE = { width: 320, height: 568 };
const LAPTOP_AT_DOUBLE_ZOOM = { width: 683, height: 384 };

test.describe("on a small phone, and on a laptop at 200% zoom with forced colours", () => {
  test.use({ viewport: SMALL_PHONE, hasTouch: true });

  test("axe finds nothing on any screen, controls are at least 44 px, and nothing is cut off", async ({
    table,
    page,
  }) => {
    await page.addInitScript(axe.source);
    const show = async (size, forcedColors) => {
      await Promise.all([page.setViewportSize(size), page.emulateMedia({ forcedColors })]);
      await page.evaluate(twoFrames);
    };
    await tour(table, async (screen) => {
      await show(LAPTOP_AT_DOUBLE_ZOOM, "active");
      expect.soft(await page.evaluate(cutOff), `${screen}, zoomed`).toEqual([]);
      if (screen === "win")
        await expect(table.card("KH").locator("svg").first()).toHaveCSS("color", "rgb(196, 32, 44)");
      await show(SMALL_PHONE, "none");
      for (const language of ["zh-Hant", "en"]) {
        await table.switchLanguage(language);
        for (const faults of [axeViolations, smallControls, cutOff])
          expect.soft(await page.evaluate(faults), `${screen} in ${language}`).toEqual([]);
      }
    });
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
