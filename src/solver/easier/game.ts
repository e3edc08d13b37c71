import {
  bitAmong,
  bitOf,
  codeAt,
  FOUNDATION_NEXT,
  heightOf,
  heightStep,
  highestBit,
  lowestBit,
  ON_FOUNDATION,
  rankOfCode,
  safeTypes,
  suitOfCode,
  TWIN_B,
} from "../../compact/bits.ts";
import { type Commit, commitOf, type Setup, type State, statesByDepth } from "../../compact/state.ts";
import { EVERY_SLOT, offBeatOf, reachOf } from "../../compact/talon.ts";
import { KING } from "../../rules/cards.ts";
import type { Cuts } from "../cuts.ts";
import type { Meter } from "../meter.ts";
import { highKeyWith, lowKeyWith } from "../table.ts";
import { type Answer, GAVE_UP, LOST, NOT_LOST } from "./answer.ts";
import { lockedCardOf, tallestFirst } from "./columns.ts";
import { IS_LOST, IS_NOT_LOST, type PlacedSets, UNKNOWN } from "./placed-sets.ts";
import { FITS, type Fit, NO_COLUMN, Reserve } from "./reserve.ts";

/** A queue entry is the heights, the types placed once and twice, and its entry among the placed sets. */
const ENTRY = 4;
const QUEUE_SIZE = ENTRY << 16;
/** Between checks for room: a position has under 32 moves, and under 64 positions are being tried at once. */
const MOST_ADDED = 32 * 64;
const ROOM_TO_START = 2 * MOST_ADDED;

type Cards = Pick<Reserve, "cardsA" | "cardsB">;
const NO_RESERVE: Cards = { cardsA: 0, cardsB: 0 };

/** What the games of one search have in common. */
export interface Shared {
  readonly setup: Setup;
  readonly meter: Meter;
  readonly cuts: Cuts;
  readonly sets: PlacedSets;
}

/**
 * A game in which only the talon's first cards stay a talon, whose last card can always be had. Which of them come to the
 * top of the waste does not depend on the cards behind them. Those are a reserve, and can be had in any order. A card that
 * is placed from it stays in its column until it goes up. From the foundation it may return, which only allows more.
 */
export class EasierGame {
  private readonly states: State[];
  private readonly reserve: Reserve;
  /** The slots that are not in the reserve. */
  private readonly orderedSlots: number;
  /** By depth, why moves of the position that is being tried had no place. */
  private readonly refusals = new Uint8Array(64);
  /** By depth and suit, that position's heights once the suit's waiting cards have gone up as far as they can. */
  private readonly raised = new Int32Array(4 * 64);
  private readonly cuts: Cuts;
  private readonly meter: Meter;
  private readonly sets: PlacedSets;
  /** A game with fewer cards in order. What is lost there is lost here. */
  private readonly easier: EasierGame | undefined;
  /** The positions of the floods that are under way. */
  private readonly queue = new Int32Array(QUEUE_SIZE);
  private queued = 0;
  private nodeLimit = 0;

  constructor({ setup, meter, cuts, sets }: Shared, cardsInOrder: number, easier?: EasierGame) {
    this.states = statesByDepth(setup);
    this.meter = meter;
    this.cuts = cuts;
    this.reserve = new Reserve(cuts);
    this.sets = sets;
    this.orderedSlots = (1 << cardsInOrder) - 1;
    this.easier = cuts.askEasierGameFirst ? easier : undefined;
  }

  /** What is learnt holds for every state that follows from this root. The shared sets must be cleared too. */
  reset(root: State): void {
    this.reserve.fill(root, EVERY_SLOT & ~this.orderedSlots);
  }

  /** It gives up after this many nodes. */
  ask(state: State, nodes: number): Answer {
    this.sets.makeRoom(ROOM_TO_START);
    this.nodeLimit = this.meter.nodes + nodes;
    return this.enter(state, state.heights, 0, 0, NO_RESERVE);
  }

  /** Starts from a position of a harder game, which has placed `once` and `twice` from its own, smaller reserve. */
  private enter(state: State, heights: number, once: number, twice: number, held: Cards): Answer {
    const { reserve } = this;
    const start = this.states[0]!;
    start.copy(state);
    start.talon &= this.orderedSlots;
    const placedA = state.openA & reserve.cardsA & ~held.cardsA & ~ON_FOUNDATION[heights & 255]!;
    const placedB = state.openB & reserve.cardsB & ~held.cardsB & ~ON_FOUNDATION[heights >> 8]!;
    const placed = placedA | placedB;
    const lower = reserve.takeAllBack(heights, safeTypes(heights));
    return this.flood(0, lower, once | placed, twice | (placedA & placedB) | (once & placed));
  }

  private askEasier(easier: EasierGame, state: State, heights: number, once: number, twice: number): Answer {
    easier.nodeLimit = this.nodeLimit;
    return easier.enter(state, heights, once, twice, this.reserve);
  }

  /** A loss here depends on the waste, so it says nothing of the first cards that only another waste would offer. */
  slotsCovered(state: State): number {
    return reachOf(state.talon & this.orderedSlots, state.cut, state.setup.draw) | (EVERY_SLOT & ~this.orderedSlots);
  }

  /**
   * Visits the positions that share these columns, and from each tries the irreversible moves. Only those are sure to
   * make progress, so a flood that fails proves all of its positions lost, and one that succeeds only its first not lost.
   */
  private flood(depth: number, heights: number, once: number, twice: number): Answer {
    const { queue, sets, easier } = this;
    const state = this.states[depth]!;
    // From here the game is nearly always won, and NOT_LOST claims nothing.
    if (state.talon === 0 && state.isAllFaceUp()) return NOT_LOST;
    // Once the cards that only this game keeps in order are gone, it can prove next to nothing that the easier one cannot.
    if (easier && (state.talon & ~easier.orderedSlots) === 0)
      return this.askEasier(easier, state, heights, once, twice);
    if (!this.hasRoom()) return GAVE_UP;
    const first = this.queued;
    const flood = sets.floods + 1;
    let answer = this.enqueue(state, flood, heights, once, twice);
    if (this.queued === first) return answer;
    sets.floods++;
    if (easier && this.askEasier(easier, state, heights, once, twice) === LOST) {
      sets.settle(queue[first + 3]!, IS_LOST);
      this.queued = first;
      return LOST;
    }

    const columns = tallestFirst(state.columns);
    for (let at = first; at < this.queued && answer === LOST; at += ENTRY) {
      answer = this.mayGoOn() ? this.expand(depth, flood, at, columns) : GAVE_UP;
    }
    if (answer === NOT_LOST) sets.settle(queue[first + 3]!, IS_NOT_LOST);
    if (answer === LOST) for (let at = first; at < this.queued; at += ENTRY) sets.settle(queue[at + 3]!, IS_LOST);
    this.queued = first;
    return answer;
  }

  private hasRoom(): boolean {
    return this.queued + ENTRY * MOST_ADDED < QUEUE_SIZE && this.sets.hasRoomFor(MOST_ADDED);
  }

  private mayGoOn(): boolean {
    return this.hasRoom() && this.meter.nodes < this.nodeLimit && this.meter.spend();
  }

  /** Tries the irreversible moves of one position. The other moves join the flood. */
  private expand(depth: number, flood: number, at: number, columns: number): Answer {
    const { cuts, queue } = this;
    const state = this.states[depth]!;
    const heights = queue[at]!;
    const once = queue[at + 1]!;
    const twice = queue[at + 2]!;
    const forced = cuts.forceSafeCardWhenEasier ? this.forcedCard(state, heights, once, twice) : -1;
    if (forced >= 0) return this.sendUp(depth, flood, forced, heights);

    this.refusals[depth] = cuts.emptyOnlyForKing ? 0 : NO_COLUMN;
    let answer: Answer = LOST;
    for (let suit = 0; suit < 4 && answer === LOST; suit++) {
      const code = this.nextUp(depth, suit, heights, once, twice);
      if (code < 0) continue;
      // A placed card that can go up can come back to the reserve, and no move is better than that.
      if (this.reserve.waits(code)) return this.enqueue(state, flood, heights, this.reserve.once, this.reserve.twice);
      answer = this.sendUp(depth, flood, code, this.raised[4 * depth + suit]!);
    }
    if (answer === LOST) answer = this.bringCardsDown(depth, flood, heights, once, twice);
    if (answer === LOST) answer = this.moveLockedCards(depth, columns, false, heights, once, twice);
    if (answer === LOST) answer = this.takeOrderedCards(depth, heights, once, twice);
    if (answer !== LOST || (this.refusals[depth]! & NO_COLUMN) === 0) return answer;
    return this.moveLockedCards(depth, columns, true, heights, once, twice);
  }

  /** A safe card that can go up with nothing new placed, or −1. The reserve then holds what stays placed. */
  private forcedCard(state: State, heights: number, once: number, twice: number): number {
    const { reserve } = this;
    const nextA = FOUNDATION_NEXT[heights & 255]! & (state.openA | reserve.cardsA);
    const nextB = FOUNDATION_NEXT[heights >> 8]! & (state.openB | reserve.cardsB);
    for (let rest = (nextA | nextB) & safeTypes(heights); rest; rest &= rest - 1) {
      const code = lowestBit(rest) + (nextA & rest & -rest ? 0 : TWIN_B);
      const fits = this.supportUp(state, code, heights, once, twice) === FITS;
      if (fits && ((reserve.once & ~once) | (reserve.twice & ~twice)) === 0) return code;
    }
    return -1;
  }

  /**
   * Sends the suit's waiting cards up, noting in `raised` how far they get. Returns the first card worth sending up for its
   * own sake, which is a dealt card or a placed one that nothing needs, or −1. The reserve then holds what stays placed.
   */
  private nextUp(depth: number, suit: number, heights: number, once: number, twice: number): number {
    const { reserve } = this;
    const state = this.states[depth]!;
    let below = heights;
    let found = -1;
    for (let rank = heightOf(heights, suit); rank < KING; rank++, below += 1 << (4 * suit)) {
      const code = codeAt(suit, rank);
      const waits = reserve.waits(code);
      if (waits && (once & bitOf(code)) === 0) continue;
      if (!state.isOpen(code) && !reserve.has(code)) break;
      const fit = this.supportUp(state, code, below, once, twice);
      this.refusals[depth]! |= fit;
      if (fit !== FITS) break;
      if (waits && ((once & ~reserve.once) | (twice & ~reserve.twice)) === 0) continue;
      found = code;
      break;
    }
    this.raised[4 * depth + suit] = below;
    return found;
  }

  private bringCardsDown(depth: number, flood: number, heights: number, once: number, twice: number): Answer {
    const { reserve } = this;
    const state = this.states[depth]!;
    const stayUp = this.cuts.keepSafeCardsUp ? safeTypes(heights) : 0;
    for (let suit = 0; suit < 4; suit++) {
      const rank = heightOf(heights, suit) - 1;
      if (rank < 0 || stayUp & bitOf(codeAt(suit, rank))) continue;
      const lower = reserve.takeBack(heights - (1 << (4 * suit)), suit, stayUp);
      const fit = reserve.support(state, lower, once, twice);
      this.refusals[depth]! |= fit;
      if (fit === FITS && this.enqueue(state, flood, lower, reserve.once, reserve.twice) === NOT_LOST) return NOT_LOST;
    }
    return LOST;
  }

  /** Moves to another column either the locked cards that empty their own, or those that turn a card up. */
  private moveLockedCards(
    depth: number,
    columns: number,
    empties: boolean,
    heights: number,
    once: number,
    twice: number,
  ): Answer {
    const state = this.states[depth]!;
    const mayFit = this.reserve.typesWithParent(state, heights);
    for (let rest = columns; rest; rest >>= 3) {
      const code = lockedCardOf(state, (rest & 7) - 1);
      if ((mayFit & bitOf(code)) === 0 || (state.depthUnder(code) === 0) !== empties) continue;
      const fit = this.reserve.supportMoved(state, code, heights, once, twice);
      this.refusals[depth]! |= fit;
      const answer = fit === FITS ? this.unlock(depth, code, heights) : LOST;
      if (answer !== LOST) return answer;
    }
    return LOST;
  }

  /** Tries the cards that are not in the reserve. */
  private takeOrderedCards(depth: number, heights: number, once: number, twice: number): Answer {
    const state = this.states[depth]!;
    const mayFit = this.reserve.typesWithParent(state, heights);
    for (let rest = reachOf(state.talon, state.cut, state.setup.draw); rest; rest ^= 1 << highestBit(rest)) {
      const code = state.setup.talonCards[highestBit(rest)]!;
      const below = this.raised[4 * depth + suitOfCode(code)]!;
      if (heightOf(below, suitOfCode(code)) === rankOfCode(code)) {
        const answer = this.take(depth, commitOf(code, true, below), once, twice);
        if (answer !== LOST) return answer;
        if (below === heights && this.cuts.upBeforeAcross) continue;
      }
      if ((mayFit & bitOf(code)) === 0) continue;
      const answer = this.take(depth, commitOf(code, false, heights), once, twice);
      if (answer !== LOST) return answer;
    }
    return LOST;
  }

  private take(depth: number, commit: Commit, once: number, twice: number): Answer {
    const { reserve } = this;
    const next = this.states[depth + 1]!;
    next.follow(this.states[depth]!, commit);
    const fit = reserve.support(next, next.heights, once, twice);
    this.refusals[depth]! |= fit;
    return fit === FITS ? this.flood(depth + 1, next.heights, reserve.once, reserve.twice) : LOST;
  }

  /** Of two reserve twins, the one that goes up is taken to be a placed one, which leaves the most freedom. */
  private supportUp(state: State, code: number, heights: number, once: number, twice: number): Fit {
    const { reserve } = this;
    const leaving = bitAmong(code, reserve.cardsA, reserve.cardsB);
    return reserve.support(state, heights + heightStep(code), once & ~(leaving & ~twice), twice & ~leaving);
  }

  private sendUp(depth: number, flood: number, code: number, heights: number): Answer {
    const state = this.states[depth]!;
    const higher = heights + heightStep(code);
    if (state.isLocked(code)) return this.unlock(depth, code, higher);
    return this.enqueue(state, flood, higher, this.reserve.once, this.reserve.twice);
  }

  private unlock(depth: number, code: number, heights: number): Answer {
    const next = this.states[depth + 1]!;
    next.copy(this.states[depth]!);
    next.unlock(code);
    return this.flood(depth + 1, heights, this.reserve.once, this.reserve.twice);
  }

  /** NOT_LOST if that is known of the position. Otherwise the flood has yet to find a way out. */
  private enqueue(state: State, flood: number, heights: number, once: number, twice: number): Answer {
    const beat = state.talon === 0 ? 0 : offBeatOf(state.talon, state.cut);
    const low = lowKeyWith(state.columns, heights, beat);
    // The bit above the ordered slots tells the games apart.
    const high = highKeyWith(heights, state.talon | (this.orderedSlots + 1), beat);
    const known = this.sets.find(low, high, once, twice, flood);
    if (known !== UNKNOWN) return known === IS_NOT_LOST ? NOT_LOST : LOST;
    const { queue, queued } = this;
    queue[queued] = heights;
    queue[queued + 1] = once;
    queue[queued + 2] = twice;
    queue[queued + 3] = this.sets.add(low, high, once, twice, flood);
    this.queued += ENTRY;
    return LOST;
  }
}
