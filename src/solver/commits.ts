import { any, bitOf, highestBit, lowestBit, TWIN_B } from "../compact/bits.ts";
import { Outlook } from "../compact/outlook.ts";
import { COMMIT_BITS, type Commit, cardIn, commitOf, goesUp, heightsIn, type State } from "../compact/state.ts";
import { reachOfFullPass } from "../compact/talon.ts";
import { Walk } from "../compact/walk.ts";
import { ALL_CUTS, type Cuts } from "./cuts.ts";
import type { MoveOrder } from "./order.ts";

type Ordering = Pick<MoveOrder, "prepare" | "score">;

const COMMIT_MASK = (1 << COMMIT_BITS) - 1;

/** Finds the irreversible moves that are worth trying, and keeps those of a whole line of play on one stack. */
export class Commits {
  private readonly order: Ordering;
  private readonly cuts: Cuts;
  readonly outlook = new Outlook();
  /** One past the last entry. A caller sets it back when it has finished with a state's moves. */
  top = 0;
  /** Of the state last collected: whether its one move is forced, and if not, the slots with a move that were not wanted. */
  isForced = false;
  passedOver = 0;
  /** Each entry is a commit with its score in the bits above. */
  private readonly stack = new Int32Array(1 << 16);
  private readonly walk = new Walk();
  /** For each stop of the walk, the cards that could be committed there: up in A and B, to a column in A and B. */
  private readonly possible = new Int32Array(4 * this.walk.heights.length);

  constructor(order: Ordering, cuts: Cuts = ALL_CUTS) {
    this.order = order;
    this.cuts = cuts;
  }

  /** Pushes the moves of a state with their scores, taking talon cards only from the `wanted` slots. */
  collect(state: State, wanted: number): void {
    const first = this.top;
    this.gather(state, wanted);
    if (!this.isForced) this.score(state, first);
  }

  /** The same without the scores, for a caller that may drop most of the moves. */
  gather(state: State, wanted: number): void {
    const { walk, outlook, possible, cuts } = this;
    const base = this.top;
    const movableA = state.lockedA | state.talonA;
    const movableB = state.lockedB | state.talonB;
    this.isForced = false;
    this.passedOver = 0;
    walk.begin(state.heights);
    for (let stop = 0; stop < walk.length; stop++) {
      const heights = walk.heights[stop]!;
      outlook.look(state, heights);
      const upA = (outlook.upA & state.lockedA) | (outlook.nextA & state.talonA);
      const upB = (outlook.upB & state.lockedB) | (outlook.nextB & state.talonB);
      const forced =
        (upA | upB) & outlook.safe ? this.forcedCard(state, wanted, upA & outlook.safe, upB & outlook.safe) : -1;
      if (forced >= 0) {
        this.stack[base] = commitOf(forced, true, heights);
        this.top = base + 1;
        this.isForced = true;
        this.passedOver = 0;
        return;
      }
      const acrossA = outlook.placeable & movableA;
      const acrossB = outlook.placeable & movableB;
      const here = 4 * stop;
      const earlier = 4 * walk.cameFrom[stop]!;
      const known = stop > 0 && cuts.skipRepeatedMoves ? -1 : 0;
      const upFirst = cuts.upBeforeAcross ? -1 : 0;
      const newUpA = upA & ~(possible[earlier]! & known);
      const newUpB = upB & ~(possible[earlier + 1]! & known);
      const newAcrossA = acrossA & ~(upA & upFirst) & ~(possible[earlier + 2]! & known);
      const newAcrossB = acrossB & ~(upB & upFirst) & ~(possible[earlier + 3]! & known);
      if (newUpA) this.push(state, wanted, newUpA, commitOf(0, true, heights));
      if (newUpB) this.push(state, wanted, newUpB, commitOf(TWIN_B, true, heights));
      if (newAcrossA) this.push(state, wanted, newAcrossA, commitOf(0, false, heights));
      if (newAcrossB) this.push(state, wanted, newAcrossB, commitOf(TWIN_B, false, heights));
      possible[here] = upA;
      possible[here + 1] = upB;
      possible[here + 2] = acrossA;
      possible[here + 3] = acrossB;
      walk.extend(stop, state, outlook, cuts.keepSafeCardsUp ? outlook.safe : 0);
    }
  }

  /** Scores the entries from `first` on, which are moves of this state. */
  score(state: State, first: number): void {
    const { order, outlook, stack } = this;
    let { heights } = state;
    outlook.look(state, heights);
    order.prepare(state, outlook);
    for (let index = first; index < this.top; index++) {
      const commit = stack[index]!;
      if (heightsIn(commit) !== heights) {
        heights = heightsIn(commit);
        outlook.look(state, heights);
      }
      stack[index] = commit | (order.score(state, outlook, cardIn(commit), goesUp(commit), heights) << COMMIT_BITS);
    }
  }

  /** Moves the best-scoring of the entries from `index` to `end` to `index`, and returns it. */
  pickBest(index: number, end: number): Commit {
    const { stack } = this;
    let best = index;
    for (let other = index + 1; other < end; other++) if (stack[other]! > stack[best]!) best = other;
    const entry = stack[best]!;
    stack[best] = stack[index]!;
    stack[index] = entry;
    return entry & COMMIT_MASK;
  }

  commitAt(index: number): Commit {
    return this.stack[index]! & COMMIT_MASK;
  }

  /** Replaces an entry, for a caller that sifts and scores the moves itself. */
  put(index: number, commit: Commit, score: number): void {
    this.stack[index] = commit | (score << COMMIT_BITS);
  }

  /** Among safe cards that can go up, one that may go with nothing else tried, or −1. */
  private forcedCard(state: State, wanted: number, safeA: number, safeB: number): number {
    if (this.cuts.forceSafeLockedCard) {
      if (safeA & state.lockedA) return lowestBit(safeA & state.lockedA);
      if (safeB & state.lockedB) return lowestBit(safeB & state.lockedB) + TWIN_B;
    }
    const inTalonA = safeA & state.talonA;
    const inTalonB = safeB & state.talonB;
    if (!this.cuts.forceSafeTalonCard || (inTalonA | inTalonB) === 0) return -1;
    const { draw } = state.setup;
    if (draw === 1) return inTalonA ? lowestBit(inTalonA) : lowestBit(inTalonB) + TWIN_B;
    // Taking the last card regroups nothing. It does end this pass, so the pass must offer nothing that the next will not.
    if (wanted & ~reachOfFullPass(state.talon, draw)) return -1;
    const last = state.setup.talonCards[highestBit(state.talon)]!;
    return (last < TWIN_B ? safeA : safeB) & bitOf(last) ? last : -1;
  }

  /** Pushes a move of each of these types. All else about it is as in `like`, a move of type 0. */
  private push(state: State, wanted: number, types: number, like: Commit): void {
    const { home } = state.setup;
    const inTalon = cardIn(like) === TWIN_B ? state.talonB : state.talonA;
    let { top } = this;
    for (let rest = types; rest; rest &= rest - 1) {
      const type = lowestBit(rest);
      const unwanted = (((inTalon >> type) & 1) << home[cardIn(like) + type]!) & ~wanted;
      this.passedOver |= unwanted;
      this.stack[top] = like + type;
      top += 1 - any(unwanted);
    }
    this.top = top;
  }
}
