import type { Card } from "../rules/cards.ts";
import type { Move } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { codeOf, countBits, lowestBit, totalOf } from "./bits.ts";
import { lineOf } from "./line.ts";
import { cheapestRoute, routeToMake } from "./route.ts";
import { Search, WON } from "./search.ts";
import { type Commit, cardIn, commitOf, State } from "./state.ts";
import { NO_TALON, reachOf } from "./talon.ts";
import { highestStop, landingOf } from "./walk.ts";

/** An irreversible move, or a draw. */
export type Choice = Commit;
export const DRAW: Choice = -1;
/** No move at all, to measure a draw against. */
export const STAY: Choice = -2;

const NODES_PER_TRY = 180;
const MOST_PEEKS = 16;
/** What is left of a win's worth after each peek that it needed. */
const WORTH_AFTER_PEEK = 0.9;
/** With fewer face-down cards than this, the game is short enough to play to its end. */
const FACE_DOWN_FOR_SHORTCUT = 4;
/** With nothing hidden there is one layout, which can have all the effort. */
const NODES_WHEN_ALL_KNOWN = 20_000;

/**
 * Tries moves against random layouts of the hidden cards, by a short search that plays much as a careful player could.
 * It is given a stand-in position, and shuffles the cards in the hidden places before it looks at any.
 */
export class Sampler {
  private readonly search = new Search();
  private position!: Position;
  private unseenStock = 0;
  /** Each hidden place: an index into the dealt cards, or the complement of a talon slot. */
  private places: number[] = [];
  private hidden: number[] = [];
  private readonly start = new State(this.search.setup);
  /** The start less its unseen stock, with loose cards as far up as they go so that reversible moves change no answer. */
  private readonly canonical = new State(this.search.setup);

  get isAllKnown(): boolean {
    return this.hidden.length <= 1;
  }

  load(position: Position, unseenStock: number): void {
    const { start, canonical, search } = this;
    const { dealt, talonCards } = search.setup;
    this.position = position;
    this.unseenStock = unseenStock;
    start.load(position);
    canonical.copy(start);
    canonical.heights = highestStop(start);

    const talonSize = countBits(start.talon);
    const faceDown = position.columns.flatMap(({ down }, column) => down.map((_, row) => 8 * column + row + 1));
    this.places = [...faceDown, ...Array.from({ length: unseenStock }, (_, index) => ~(talonSize - 1 - index))];
    this.hidden = this.places.map((place) => (place < 0 ? talonCards[~place]! : dealt[place]!)).sort((a, b) => a - b);
    for (const place of this.places) if (place < 0) canonical.flipStock(talonCards[~place]!);
    search.peekLimit = this.isAllKnown ? Infinity : MOST_PEEKS;
    search.stopsWhenAllFaceUp = faceDown.length >= FACE_DOWN_FOR_SHORTCUT;
  }

  /** The distinct choices, each with how promising it looks at a glance. Call it before any layout is tried. */
  choices(): { choice: Choice; promise: number }[] {
    const { commits, setup } = this.search;
    const state = new State(setup);
    state.copy(this.canonical);
    const seenSlots = state.talon >> this.unseenStock;
    // Until the whole stock has been seen, only the top of the waste is a choice. The rest come under "draw".
    for (let rest = this.unseenStock > 0 ? seenSlots & ~(1 << (state.cut - 1)) : 0; rest; rest &= rest - 1) {
      state.flipStock(setup.talonCards[lowestBit(rest)]!);
    }
    commits.top = 0;
    commits.collect(state, state.talon ? reachOf(state.talon, state.cut, setup.draw) : NO_TALON);
    const distinct = new Map<string, { choice: Choice; promise: number }>();
    for (let index = 0; index < commits.top; index++) {
      const choice = commits.pickBest(index, commits.top);
      const promise = commits.scoreAt(index);
      const key = `${cardIn(choice)}/${landingOf(state, choice)}`;
      if (!distinct.has(key)) distinct.set(key, { choice, promise });
    }
    return [...distinct.values()];
  }

  /** The choice that moving this card now amounts to, or null if the move can be undone. */
  choiceFor(card: Card, goesUp: boolean): Choice | null {
    const code = codeOf(card);
    return this.start.isInStock(code) || this.start.isLocked(code) ? commitOf(code, goesUp, this.start.heights) : null;
  }

  /** The ordinary moves that make a choice. */
  movesFor(choice: Commit): Move[] {
    return lineOf(this.position, routeToMake(this.start, choice));
  }

  /** The moves that put the most cards on the foundations without doing anything irreversible. */
  movesToHighest(): Move[] {
    const total = totalOf(this.canonical.heights);
    return lineOf(
      this.position,
      cheapestRoute(this.start, [], (heights) => totalOf(heights) >= total),
    );
  }

  /** Deals the hidden cards afresh. The same number always gives the same layout. */
  shuffle(layout: number): void {
    const { root, setup } = this.search;
    const cards = [...this.hidden];
    let random = Math.imul(layout + 1, 0x9e3779b1);
    root.copy(this.canonical);
    for (let index = 0; index < cards.length; index++) {
      random = Math.imul(random ^ (random >>> 15), 0x2c1b3c6d) + 0x6d2b79f5;
      const pick =
        index +
        Math.floor(((Math.imul(random ^ (random >>> 13), 0x297a2d39) >>> 8) / 2 ** 24) * (cards.length - index));
      const code = cards[pick]!;
      const place = this.places[index]!;
      cards[pick] = cards[index]!;
      setup.home[code] = place < 0 ? ~place : place >> 3;
      if (place >= 0) setup.dealt[place] = code;
      else {
        setup.talonCards[~place] = code;
        root.flipStock(code);
      }
    }
  }

  /** From 0 to 1: whether the choice wins in this layout, counting less for each time that the search had to peek. */
  tryChoice(choice: Choice): number {
    const { search } = this;
    search.reset();
    search.root.cut = this.start.cut + (choice === DRAW ? search.setup.draw : 0);
    const outcome = search.run(this.isAllKnown ? NODES_WHEN_ALL_KNOWN : NODES_PER_TRY, choice < 0 ? [] : [choice]);
    if (outcome !== WON) return 0;
    return this.isAllKnown ? 1 : WORTH_AFTER_PEEK ** search.peeks;
  }

  turnsCardUp(choice: Choice): boolean {
    return choice >= 0 && this.start.isLocked(cardIn(choice)) && this.start.depthUnder(cardIn(choice)) > 0;
  }
}
