import { bitAmong, bitOf, highestBit, lowestBit, TWIN_B } from "../compact/bits.ts";
import { type Commit, cardIn, commitOf, goesUp, type Setup, State } from "../compact/state.ts";
import { EVERY_SLOT, NO_TALON, reachOf } from "../compact/talon.ts";
import { Commits } from "./commits.ts";
import type { Cuts } from "./cuts.ts";
import { isEmptyingForKing, isKingMove, slotsOfKings, wantsColumn } from "./emptying.ts";
import type { Losses } from "./losses.ts";
import type { MoveOrder } from "./order.ts";

export const NO_MOVE = -1;

/** The slots from which the next talon card can be taken. */
export const reachIn = (state: State): number =>
  state.talon === 0 ? NO_TALON : reachOf(state.talon, state.cut, state.setup.draw);

/** The moves that the exact search still has to try, for a whole line of play on one stack. */
export class Branches {
  readonly commits: Commits;
  /** Of the state last listed: the slots that lose if they do after each of its listed moves from a column. */
  losing = 0;
  /** Whether moves are looked up among the losses before they are scored. That pays only once many are known. */
  sifts = false;
  private readonly cuts: Cuts;
  private readonly losses: Losses;
  private readonly next: State;

  constructor(setup: Setup, order: MoveOrder, cuts: Cuts, losses: Losses) {
    this.commits = new Commits(order, cuts);
    this.cuts = cuts;
    this.losses = losses;
    this.next = new State(setup);
  }

  /** Stacks, with their scores, the moves of a settled state that are neither cut nor known to lose. */
  list(state: State, wanted: number, kingNext: boolean): void {
    const { commits } = this;
    const first = commits.top;
    commits.gather(state, wanted);
    this.losing = EVERY_SLOT & ~commits.passedOver;
    let end = first;
    for (let index = first; index < commits.top; index++) {
      const commit = commits.commitAt(index);
      if (kingNext && !commits.isForced && !isKingMove(commit)) continue;
      const isOpen = state.isInTalon(cardIn(commit))
        ? this.isOpenFromTalon(state, commit)
        : this.isOpenFromColumn(state, commit, wanted);
      if (isOpen) commits.put(end++, commit, 0);
    }
    commits.top = end;
    if (end - first > 1) commits.score(state, first);
  }

  /**
   * A move so likely to be best that it is tried before the others are listed, or NO_MOVE. It sends a safe locked card up, or
   * else turns a card up in the tallest column that allows it, or else, with every card face up, takes a talon card.
   */
  obviousMove(state: State, wanted: number): Commit {
    const { outlook } = this.commits;
    outlook.look(state, state.heights);
    let best = NO_MOVE;
    let mostUnder = 0;
    for (let twin = 0; twin <= TWIN_B; twin += TWIN_B) {
      const up = twin ? outlook.upB : outlook.upA;
      for (let rest = (twin ? state.lockedB : state.lockedA) & (up | outlook.placeable); rest; rest &= rest - 1) {
        const code = lowestBit(rest) + twin;
        if (up & outlook.safe & bitOf(code)) return commitOf(code, true, state.heights);
        if (state.depthUnder(code) <= mostUnder) continue;
        mostUnder = state.depthUnder(code);
        best = commitOf(code, (up & bitOf(code)) !== 0, state.heights);
      }
    }
    return best === NO_MOVE && state.isAllFaceUp() ? this.lastTalonMove(state, wanted) : best;
  }

  /** The last of the `wanted` cards that can go up, or else the last that has a place. Those regroup the fewest others. */
  private lastTalonMove(state: State, wanted: number): Commit {
    const { nextA, nextB, placeable } = this.commits.outlook;
    let across = NO_MOVE;
    for (let rest = wanted & state.talon; rest; rest ^= 1 << highestBit(rest)) {
      const code = state.setup.talonCards[highestBit(rest)]!;
      if (bitAmong(code, nextA, nextB)) return commitOf(code, true, state.heights);
      if (across === NO_MOVE && placeable & bitOf(code)) across = commitOf(code, false, state.heights);
    }
    return across;
  }

  /** Becomes the settled state that follows a move. */
  advance(next: State, state: State, commit: Commit): void {
    next.follow(state, commit);
    // A talon card that goes to a column frees nothing, so a settled state stays settled.
    const staysSettled = next.heights === state.heights && next.talon !== state.talon && !goesUp(commit);
    if (!staysSettled) this.settle(next);
  }

  settle(state: State): void {
    if (this.cuts.settleLooseCards) this.commits.outlook.settle(state);
  }

  private isOpenFromTalon(state: State, commit: Commit): boolean {
    const { next } = this;
    // What forces a talon card depends on the waste, so nothing is learnt about other slots.
    if (this.commits.isForced) this.losing = 0;
    if (!this.sifts) return true;
    this.advance(next, state, commit);
    const knownToLose = this.losses.slotsOf(next);
    return knownToLose === 0 || (reachIn(next) & ~knownToLose) !== 0;
  }

  private isOpenFromColumn(state: State, commit: Commit, wanted: number): boolean {
    if (this.cuts.emptyOnlyForKing && isEmptyingForKing(state, commit) && !wantsColumn(state, wanted)) {
      this.losing &= ~slotsOfKings(state);
      return false;
    }
    if (!this.sifts) return true;
    this.advance(this.next, state, commit);
    const knownToLose = this.losses.slotsOf(this.next);
    if (wanted & ~knownToLose) return true;
    this.losing &= knownToLose;
    return false;
  }
}
