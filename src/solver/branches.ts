import { type Commit, cardIn, goesUp, heightsIn, type Setup, State } from "../compact/state.ts";
import { EVERY_SLOT, NO_TALON, reachOf } from "../compact/talon.ts";
import { Commits } from "./commits.ts";
import type { Cuts } from "./cuts.ts";
import { isEmptyingForKing, isKingMove, slotsOfKings, wantsColumn } from "./emptying.ts";
import type { Losses } from "./losses.ts";
import type { MoveOrder } from "./order.ts";

/** Most moves lead to states that are known to be lost, so moves are scored only once those have been sifted out. */
const UNSCORED = { prepare() {}, score: () => 0 };

/** The slots from which the next talon card can be taken. */
export const reachIn = (state: State): number =>
  state.talon === 0 ? NO_TALON : reachOf(state.talon, state.cut, state.setup.draw);

/** The moves that the exact search still has to try, for a whole line of play on one stack. */
export class Branches {
  readonly commits: Commits;
  /** Of the state last listed: the slots that lose if they do after each of its listed moves from a column. */
  losing = 0;
  private readonly order: MoveOrder;
  private readonly cuts: Cuts;
  private readonly losses: Losses;
  private readonly next: State;

  constructor(setup: Setup, order: MoveOrder, cuts: Cuts, losses: Losses) {
    this.commits = new Commits(UNSCORED, cuts);
    this.order = order;
    this.cuts = cuts;
    this.losses = losses;
    this.next = new State(setup);
  }

  /** Stacks, with their scores, the moves of a settled state that are neither cut nor known to lose. */
  list(state: State, wanted: number, kingNext: boolean): void {
    const { commits } = this;
    const first = commits.top;
    commits.collect(state, wanted);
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
    if (end - first > 1) this.score(state, first);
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
    this.advance(next, state, commit);
    const knownToLose = this.losses.slotsOf(next);
    return knownToLose === 0 || (reachIn(next) & ~knownToLose) !== 0;
  }

  private isOpenFromColumn(state: State, commit: Commit, wanted: number): boolean {
    if (this.cuts.emptyOnlyForKing && isEmptyingForKing(state, commit) && !wantsColumn(state, wanted)) {
      this.losing &= ~slotsOfKings(state);
      return false;
    }
    this.advance(this.next, state, commit);
    const knownToLose = this.losses.slotsOf(this.next);
    if (wanted & ~knownToLose) return true;
    this.losing &= knownToLose;
    return false;
  }

  private score(state: State, first: number): void {
    const { commits, order } = this;
    const { outlook } = commits;
    let { heights } = state;
    outlook.look(state, heights);
    order.prepare(state, outlook);
    for (let index = first; index < commits.top; index++) {
      const commit = commits.commitAt(index);
      if (heightsIn(commit) !== heights) {
        heights = heightsIn(commit);
        outlook.look(state, heights);
      }
      commits.put(index, commit, order.score(state, outlook, cardIn(commit), goesUp(commit), heights));
    }
  }
}
