import { test as base, expect } from "@playwright/test";
import { createGame } from "../../src/game/game.ts";
import { cardOf, SUITS } from "../../src/rules/cards.ts";
import { after, sourceOf } from "../../src/rules/moves.ts";
import { encodeGame, freshGame } from "../../src/web/storage/saved-game.ts";
import { boardText } from "../support.js";

export { expect };

export const boardLink = (name) => `#${new URLSearchParams({ board: boardText(name) })}`;
export const dealLink = (deal, moves = []) => `#deal=${deal}${moves.length > 0 ? `&moves=${moves}` : ""}`;

/** In the page: the stored game that this tab's route begins with. */
export function gameOfTab() {
  return JSON.parse(localStorage.getItem(`jielong.game.${new URLSearchParams(history.state.places[0]).get("game")}`));
}

/** Runs in the page. The coach's place is measured in one frame, and the cards make way in the next. */
export const twoFrames = () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));

export const storedGame = async (page) => ({ ...(await page.evaluate(gameOfTab)), facts: undefined });

export const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

/** What the page must show for a position, as `card@pile`. */
export function visibleCards({ waste, columns, foundations }) {
  return [
    ...waste.slice(-3).map((card) => `${card}@waste`),
    ...columns.flatMap(({ up }, index) => up.map((card) => `${card}@column-${index + 1}`)),
    ...SUITS.filter((suit) => foundations[suit]).map((suit) => `${cardOf(foundations[suit], suit)}@foundation-${suit}`),
  ].sort();
}

/** Drives the page as a player would, through its public attributes. */
export class Table {
  constructor(page) {
    this.page = page;
    this.status = page.locator("[data-status]");
    this.coach = page.locator(".coach");
    this.dialog = page.locator("dialog[open]").last();
  }

  async open(link = "", settings = null) {
    if (settings) {
      const stored = JSON.stringify({ version: 1, ...settings });
      await this.page.addInitScript((text) => localStorage.setItem("jielong.settings", text), stored);
    }
    await this.page.goto(`./${link}`);
    await this.pile("stock").waitFor();
  }

  /** Opens with the player's own game of a deal under way, without the time that playing its moves would take. */
  async openPlayed(deal, moves) {
    const stored = encodeGame(freshGame(createGame({ deal, draw: 3 }, moves), { id: "played", startedAt: 1 }));
    await this.page.addInitScript((text) => {
      localStorage["jielong.game.played"] ??= text;
    }, JSON.stringify(stored));
    await this.open(dealLink(deal));
  }

  /** As another tab would, so that whatever is on the screen stays there. */
  switchLanguage(language) {
    return this.page.evaluate(async (chosen) => {
      const settings = JSON.parse(localStorage["jielong.settings"] ?? '{"version":3}');
      localStorage["jielong.settings"] = JSON.stringify({ ...settings, language: chosen });
      dispatchEvent(new Event("storage"));
      while (document.documentElement.lang !== chosen) await new Promise((later) => setTimeout(later));
    }, language);
  }

  async reload() {
    await this.page.reload();
    await this.pile("stock").waitFor();
  }

  card = (card) => this.page.locator(`[data-card="${card}"]`);
  pile = (pile) => this.page.locator(`[data-pile="${pile}"]`);
  button = (action) => this.page.locator(`[data-action="${action}"]`).last();
  named = (name) => this.page.getByRole("button", { name, exact: true });
  reading = (name) => this.page.locator(`.reading-${name} dd`);

  /** A quick second press on the same spot would be taken for half of a double tap. */
  async press(action) {
    const button = this.button(action);
    const box = await button.boundingBox();
    const isSameSpot =
      this.lastPress &&
      Math.hypot(box.x + box.width / 2 - this.lastPress.x, box.y + box.height / 2 - this.lastPress.y) < 20;
    if (isSameSpot) await new Promise((resolve) => setTimeout(resolve, 320));
    this.lastPress = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await button.click();
  }

  async fromMenu(action) {
    await this.press("menu");
    await this.press(action);
  }

  async watchSolution() {
    await this.fromMenu("verdict");
    await this.named("Watch a solution").click();
  }

  async giveUp() {
    await this.fromMenu("give-up");
    await this.press("confirm");
  }

  /** Types one card into each column of the editor. */
  async enterColumns(cards) {
    for (const card of cards.toLowerCase().split(" ")) await this.keys(...card, "Enter");
  }

  /** A screen comes some time after the press that asks for it. Until then, input would go to the one before. */
  arrival = () => this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));

  /** Waits until the cards have made way for the coach. A new observer reports after the page's own, even on a paused clock. */
  async stillness() {
    await this.arrival();
    await this.page.evaluate(
      () => new Promise((measured) => new ResizeObserver(() => measured()).observe(document.body)),
    );
  }

  async keys(...keys) {
    await this.arrival();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  shownCards() {
    const read = () =>
      [...document.querySelectorAll("[data-card]")].map(({ dataset }) => `${dataset.card}@${dataset.at}`);
    return this.page.evaluate(read).then((cards) => cards.sort());
  }

  expectPosition = (position) => expect.poll(() => this.shownCards()).toEqual(visibleCards(position));
  expectAt = (card, pile) => expect(this.card(card)).toHaveAttribute("data-at", pile);
  expectStatus = (status) => expect(this.status).toHaveAttribute("data-status", status, { timeout: 60_000 });

  /** A point in the top strip, which shows even when the card is covered. */
  grip(selector) {
    return this.page.evaluate((css) => {
      const { x, y, width } = document.querySelector(css).getBoundingClientRect();
      return { x: x + width / 2, y: y + Math.min(width / 7, 14) };
    }, selector);
  }

  cardGrip = (card) => this.grip(`[data-card="${card}"]`);
  pileGrip = (pile) => this.grip(`[data-pile="${pile}"]`);

  async tap(card) {
    await this.stillness();
    const { x, y } = await this.cardGrip(card);
    await this.page.mouse.click(x, y);
  }

  async dragMouse(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y);
    await this.page.mouse.up();
  }

  async dragFinger(from, to) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    if (to !== from) await touch("touchMove", to);
    await touch("touchEnd");
  }

  async play(moves, drag = this.dragMouse) {
    await this.stillness();
    for (const move of moves) {
      const [card, to] = move.split("-");
      const target = await this.pileGrip(move === "D" ? "stock" : to === "F" ? "foundation-S" : `column-${to}`);
      await drag.call(this, move === "D" ? target : await this.cardGrip(card), target);
    }
  }

  /** Much quicker than dragging, for a long line. */
  async playByKeys(start, moves) {
    let position = start;
    for (const move of moves) {
      const [card, to] = move.split("-");
      const from = sourceOf(position, card);
      if (move === "D") await this.keys("Space");
      else if (from === "F") await this.keys("f", ...Array("SHCD".indexOf(card[1])).fill("ArrowRight"), "Enter", to);
      else await this.keys(from === "waste" ? "w" : String(from), to);
      position = after(position, move);
    }
  }
}

/** Every test also fails on anything that the page logs or throws. */
export const test = base.extend({
  table: async ({ page }, use) => {
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => /blocked by Playwright/.test(message.text()) || complaints.push(message.text()));
    await use(new Table(page));
    expect(complaints).toEqual([]);
  },
});
