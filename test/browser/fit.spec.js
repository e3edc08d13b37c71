// Every mode at every size, in each language.
import { hint } from "../../src/coach/explain/hint.ts";
import { HABITS } from "../../src/coach/method/habits.ts";
import { stepsOf } from "../../src/game/step.ts";
import { viewOf } from "../../src/game/view.ts";
import { describeHint } from "../../src/messages/advice.ts";
import { en } from "../../src/messages/en/index.ts";
import { LANGUAGES } from "../../src/messages/languages.ts";
import { deal } from "../../src/rules/deal.ts";
import { workspace } from "../engine.js";
import { WINNING_LINE } from "../support.js";
import { boardLink, dealLink, expect, test, twoFrames } from "./table.js";
import { tour } from "./tour.js";

test.describe.configure({ timeout: 900_000 });

const SIZES = ["320x568", "375x667", "390x844", "667x320", "844x390", "912x1368", "2560x1440", "1366x768"];
/** A card's width while the coach is silent. */
const FULL_WIDTHS = { "375x667": 49, "390x844": 51 };
const STUCK =
  "7S-2,AS-F,QD-3,D,D,D,D,D,D,D,D,JS-3,KD-1,D,D,D,AD-F,D,D,D,D,D,D,D,D,D,D,D,D,6H-2,5C-2,4H-2,KC-5,4C-6,D,D,D,D,D,D,D,D,D,TH-5,D,D,D,D,D,D,D,D,D,9S-5,8H-5,D,D,D,D,8D-2,QC-1,D,D,8C-4,JH-1,2S-F,TC-1,9H-1,D,D,D,AH-F,7C-2,8S-1";

/** Runs in the page, and names all that is wrong there. */
function faults(fullWidth) {
  const all = (css, within = document) =>
    [...within.querySelectorAll(css)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const pointsIn = ({ left, right, top, bottom }) =>
    [0.15, 0.85].flatMap((across) =>
      [0.15, 0.85].map((down) => [left + across * (right - left), top + down * (bottom - top)]),
    );
  const shows = (element, box = element.getBoundingClientRect()) =>
    pointsIn(box).every((point) => element.contains(document.elementFromPoint(...point)));
  const named = (fault, elements) =>
    elements.map((each) => `${fault}: ${each.dataset.card ?? each.textContent ?? ""} ${each.className}`);
  const hidden = (css, within) =>
    named(
      "out of sight",
      all(css, within).filter((each) => !shows(each)),
    );

  const dialog = document.querySelector(":modal");
  if (dialog) return hidden("h2, [data-action=confirm]", dialog);

  const notes = all(".note:not(.warning)");
  const openings = notes.flatMap((note) => all(".note-body > *", note).slice(0, 1));
  const firstLineOf = (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };

  const arrow = document.querySelector(".arrow");
  const isUnderArrow = ([x, y]) => {
    const origin = arrow.getBoundingClientRect();
    const point = new DOMPoint(x - origin.x, y - origin.y);
    return (
      arrow.lastChild.isPointInFill(point) &&
      ![...arrow.querySelectorAll("[rx]")].some((hole) => hole.isPointInFill(point))
    );
  };
  const isReadable = (card) =>
    [".rank", ".rank + path"].every((css) => {
      const box = card.querySelector(css).getBoundingClientRect();
      return shows(card, box) && !(arrow && pointsIn(box).some(isUnderArrow));
    });

  const columnTop = document.querySelector("[data-pile=column-1]").offsetTop;
  const places = all(".card").map((card) => new DOMMatrix(card.style.transform));
  const columns = all("[data-pile^=column]").map(({ offsetLeft }) =>
    places.filter(({ e: x, f: y }) => Math.abs(x - offsetLeft) < 1 && y >= columnTop),
  );
  const width = document.querySelector("[data-pile=stock]").offsetWidth;
  const hasShrunk = width < 0.95 * fullWidth && columns.every(({ length }) => length <= 13);
  return [
    ...hidden(".bar button, .note-actions button, .keypad button, .finish button"),
    ...named(
      "first sentence cut off",
      openings.filter((each) => !shows(each.closest(".note"), firstLineOf(each))),
    ),
    ...named(
      "covered",
      all("[data-card]").filter((card) => !isReadable(card)),
    ),
    ...(hasShrunk ? [`cards are ${width} px wide`] : []),
  ];
}

/** Runs in the page. The checks need no pixels, nor a table that a sheet covers, and those would take most of the time. */
function spareWork(isChecking) {
  document.documentElement.style.opacity = "0";
  const stage = document.querySelector(".stage");
  const frozen = `width: ${stage.offsetWidth}px; height: ${stage.offsetHeight}px; content-visibility: hidden`;
  stage.style.cssText = isChecking && document.querySelector(":modal") ? frozen : "";
}

async function checker(table) {
  const { page } = table;
  const devtools = await page.context().newCDPSession(page);
  const faultsAt = (size) => page.evaluate(`(${twoFrames})().then(() => (${faults})(${FULL_WIDTHS[size] ?? 0}))`);
  const languages = [...LANGUAGES];
  return async (screen) => {
    await page.evaluate(spareWork, true);
    for (const size of SIZES) {
      const [width, height] = size.split("x").map(Number);
      const metrics = { width, height, mobile: false, deviceScaleFactor: 1, dontSetVisibleSize: true };
      await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
      // Each size starts in the language that the last one ended in.
      for (const language of languages.reverse()) {
        await table.switchLanguage(language);
        if ((await faultsAt(size)).length === 0) continue;
        const settling = { message: `${screen} at ${size} in ${language}`, timeout: 5000 };
        await expect
          .configure({ soft: true })
          .poll(() => faultsAt(size), settling)
          .toEqual([]);
      }
    }
    await table.switchLanguage("en");
    await page.evaluate(spareWork, false);
  };
}

const longest = (things, textOf) => things.reduce((a, b) => (textOf(b).length > textOf(a).length ? b : a));

/** Of one game's positions, the number of moves to that with the longest hint. */
function movesToLongestHint() {
  const steps = stepsOf(deal(2), WINNING_LINE.slice(0, 60));
  const texts = steps.map((step) => describeHint(en, hint(workspace, viewOf(step))).join());
  return texts.indexOf(longest(texts, String));
}

test.use({ viewport: { width: 1366, height: 768 } });

test("every screen fits", async ({ table }) => tour(table, await checker(table)));

test("the longest texts fit", async ({ table, page }) => {
  const check = await checker(table);
  await table.open(dealLink(2, WINNING_LINE.slice(0, movesToLongestHint())));
  await table.press("hint");
  await page.locator(".arrow").waitFor();
  await check("the longest hint");

  await page.goto(boardLink("tallest-column"));
  await table.press("hint");
  await page.locator(".arrow").waitFor();
  await check("a hint under the tallest column");

  const habit = longest(HABITS, (each) => en.habits[each].sentence + en.habits[each].why);
  await page.goto(`#screen=lesson&habit=${habit}&number=0`);
  await page.locator(".exercise").waitFor();
  await check("the longest lesson");
  await page.goto(`#screen=lesson&habit=${habit}&number=1`);
  await table.button("show-answer").waitFor();
  await table.press("hint");
  await page.locator(".arrow").waitFor();
  await check("a hint in a lesson");

  await page.goto(dealLink(10, [STUCK]));
  await page.locator(".note.stuck").waitFor();
  await check("stuck");
});
