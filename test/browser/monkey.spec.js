import { createGame, currentPosition, goTo, statusOf } from "../../src/game/game.ts";
import { legalMoves } from "../../src/rules/moves.ts";
import { parseMoves } from "../../src/rules/notation.ts";
import { mersenneTwister } from "../../src/rules/random.ts";
import { isScreen, parsePlace } from "../../src/web/session/navigation/places.ts";
import { dealLink, expect, gameOfTab, test, visibleCards } from "./table.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 150);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const KEYS = [
  ..."1234567wfhhhhntm?",
  "Space",
  "Enter",
  "Escape",
  "Escape",
  "Tab",
  "ArrowLeft",
  "ArrowDown",
  "Control+z",
  "Control+Shift+z",
];
const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1100, height: 720 },
];

test.use({ reducedMotion: "no-preference" });

/** The stored game and the table, read in one go so that no timer can move a card in between. */
const snapshot = () => ({
  stored: window.gameOfTab(),
  cards: [...document.querySelectorAll("[data-card]")].map(({ dataset }) => `${dataset.card}@${dataset.at}`).sort(),
  count: document.querySelectorAll(".card").length,
  status: document.querySelector("[data-status]").dataset.status,
  places: history.state.places,
  isPreviewing: document.querySelector(".previewing") !== null,
  hasSteps: document.querySelector(".steps [aria-current]") !== null,
  isModal: document.querySelector(":modal") !== null,
  buttons: [
    ...document.querySelectorAll(
      document.querySelector(":modal") ? ":modal :is(button, input)" : "button:not([data-pile])",
    ),
  ]
    .filter((button) => !["import", "export"].includes(button.dataset.action))
    .map((button) => button.getBoundingClientRect())
    .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight)
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
});

test("whatever a monkey does, the page shows exactly the game's position", async ({ table, page }) => {
  test.setTimeout(60_000 + STEPS * 500);
  const random = mersenneTwister(SEED);
  const pick = (items) => items[random() % items.length];
  const anywhere = () => ({ x: random() % page.viewportSize().width, y: random() % page.viewportSize().height });
  page.on("filechooser", () => {});
  await page.addInitScript(`window.gameOfTab = ${gameOfTab}`);
  await table.open(dealLink(2));

  // Outside a named step, Playwright searches all earlier actions at each new one, and a long run crawls.
  await test.step("play", async () => {
    for (let step = 0; step < STEPS; step++) {
      const { stored, cards, count, status, places, isPreviewing, hasSteps, isModal, buttons } =
        await page.evaluate(snapshot);
      const isAside = places.slice(1).some((address) => address && isScreen(parsePlace(address)));
      const game = {
        ...goTo(createGame(stored.start, parseMoves(stored.moves)), stored.cursor),
        gaveUp: stored.gaveUp,
      };
      const position = currentPosition(game);
      expect(count, `step ${step}`).toBe(52);
      const showsGame = !isAside && !isPreviewing;
      if (isPreviewing && !isAside) expect(hasSteps, `step ${step}: a preview shows which step it is`).toBe(true);
      if (showsGame) expect([cards, status], `step ${step}`).toEqual([visibleCards(position), statusOf(game)]);

      const roll = random() % 100;
      const moves = legalMoves(position);
      // A line that is playing itself may take the card away first, and then the drag comes to nothing.
      if (roll < 25 && showsGame && !isModal && moves.length > 0) await table.play([pick(moves)]).catch(() => {});
      else if (roll < 50) await table.keys(pick(KEYS));
      else if (roll < 70 && buttons.length > 0) await page.mouse.click(...pick(buttons));
      else if (roll < 85) await page.mouse.click(...Object.values(anywhere()));
      else if (roll < 95) await table.dragMouse(anywhere(), anywhere());
      else if (roll < 97) await page.setViewportSize(pick(SIZES));
      else if (roll < 99) await page.evaluate(() => history.state.places.length > 1 && history.back());
      else await table.reload();
    }
  });
});
