import { type Commit, Setup, State, statesByDepth } from "../compact/state.ts";
import { EVERY_SLOT } from "../compact/talon.ts";
import { Branches, NO_MOVE, reachIn } from "./branches.ts";
import type { Cuts } from "./cuts.ts";
import { Proofs } from "./easier/proofs.ts";
import { isEmptyingForKing } from "./emptying.ts";
import { Losses } from "./losses.ts";
import type { Meter } from "./meter.ts";
import { MoveOrder } from "./order.ts";
import { WEIGHTS } from "./weights.ts";

export const LOST = 0;
export const WON = 1;
export const OUT_OF_NODES = 2;
export type SearchResult = typeof LOST | typeof WON | typeof OUT_OF_NODES;

/** The costlier proofs are tried when a state has cost this many visits, and again each time that has doubled. */
const STUBBORN_VISITS = 2;
/** Before each run, the root is asked about as if it had cost this share of the run. */
const ROOT_SHARE = 0.25;
/** Enough for an easier game to play to its end, which settles the states near this one too. */
const SOON_VISITS = 30;

/**
 * Depth-first search over irreversible moves. Those never lead in a circle, so a state that has failed is lost for good
 * and a search can be cut short and begun again without forgetting anything.
 */
export class Search {
  readonly setup = new Setup();
  readonly order = new MoveOrder(WEIGHTS);
  readonly root = new State(this.setup);
  private readonly meter: Meter;
  private readonly cuts: Cuts;
  private readonly losses: Losses;
  private readonly branches: Branches;
  private readonly proofs: Proofs;
  private readonly states = statesByDepth(this.setup);
  /** Nodes of the real game. They pace the restarts and the easier games. */
  private visits = 0;
  private visitLimit = 0;
  private isGreedy = false;
  private usesProofs = false;
  private areProofsReady = false;
  private readonly path = new Int32Array(this.states.length);
  private pathLength = 0;
  /** Of the last visit that lost: see `visit`. */
  private losing = 0;

  constructor(meter: Meter, cuts: Cuts, tableBits: number) {
    this.meter = meter;
    this.cuts = cuts;
    this.losses = new Losses(cuts, tableBits);
    this.branches = new Branches(this.setup, this.order, cuts, this.losses);
    this.proofs = new Proofs(this.setup, meter, cuts, tableBits - 2);
  }

  /** Forgets all that was learnt. Call it whenever the root or the setup has changed. */
  reset(): void {
    this.visits = 0;
    this.losses.clear();
    this.areProofsReady = false;
  }

  /** Visits at most this many more states, from the root or after the given moves. */
  run(visits: number, opening: readonly Commit[] = []): SearchResult {
    const { states, path } = this;
    states[0]!.copy(this.root);
    opening.forEach((commit, depth) => {
      path[depth] = commit;
      states[depth + 1]!.follow(states[depth]!, commit);
    });
    this.visitLimit = this.visits + visits;
    this.branches.commits.top = 0;
    this.branches.settle(states[opening.length]!);
    return this.visit(opening.length, reachIn(states[opening.length]!), false);
  }

  /** The same, but it tries an obvious move before it lists the others, which is the quickest way through an easy game. */
  runGreedily(visits: number): SearchResult {
    this.isGreedy = true;
    const outcome = this.run(visits);
    this.isGreedy = false;
    return outcome;
  }

  /** The same as `run`, but it also asks the easier games, which pays only once a position has proved hard. */
  runWithProofs(visits: number): SearchResult {
    this.prepareProofs();
    if (this.proofs.losingSlots(this.root, visits * ROOT_SHARE) !== 0) return LOST;
    this.usesProofs = this.branches.sifts = true;
    const outcome = this.run(visits);
    this.usesProofs = this.branches.sifts = false;
    return outcome;
  }

  /** Whether a state that follows from the root is known to be lost, or soon proved so by an easier game. */
  isSoonLost(state: State): boolean {
    const settled = this.states[0]!;
    settled.copy(state);
    this.branches.settle(settled);
    this.prepareProofs();
    if ((reachIn(settled) & ~this.losses.slotsOf(settled)) === 0) return true;
    return this.proofs.losingSlots(settled, SOON_VISITS) !== 0;
  }

  /** The irreversible moves of the win that was last found. */
  winningPath(): Commit[] {
    return [...this.path.subarray(0, this.pathLength)];
  }

  private prepareProofs(): void {
    if (!this.areProofsReady) this.proofs.reset(this.root);
    this.areProofsReady = true;
  }

  /**
   * Looks for a win whose next talon card is in one of the `reach` slots. With `kingNext`, a King must move first. After
   * a loss, `losing` has those slots and any others that were seen to lose.
   */
  private visit(depth: number, reach: number, kingNext: boolean): SearchResult {
    const { branches } = this;
    const { commits } = branches;
    const state = this.states[depth]!;
    if (state.columns === 0 && state.talon === 0) {
      this.pathLength = depth;
      return WON;
    }
    const knownToLose = this.losses.slotsOf(state);
    const wanted = reach & ~knownToLose;
    this.losing = knownToLose;
    if (wanted === 0) return LOST;
    if (this.visits >= this.visitLimit || !this.meter.spend()) return OUT_OF_NODES;
    const firstVisit = this.visits++;
    if (this.usesProofs && knownToLose === 0 && this.proofs.isPlainlyLost(state)) {
      this.losing = EVERY_SLOT;
      this.losses.add(state, EVERY_SLOT, 1);
      return LOST;
    }

    const next = this.states[depth + 1]!;
    const obvious = this.isGreedy && !kingNext ? branches.obviousMove(state, wanted) : NO_MOVE;
    if (obvious !== NO_MOVE) {
      this.path[depth] = obvious;
      branches.advance(next, state, obvious);
      const outcome = this.visit(depth + 1, next.talon === state.talon ? wanted : reachIn(next), false);
      if (outcome !== LOST) return outcome;
    }

    const first = commits.top;
    branches.list(state, wanted, kingNext);
    const end = commits.top;
    let askAfter = STUBBORN_VISITS;
    let { losing } = branches;
    for (let index = first; index < end; index++) {
      const spent = this.visits - firstVisit;
      if (this.usesProofs && spent > askAfter) {
        askAfter = 2 * spent;
        const proven = this.proofs.losingSlots(state, spent);
        if (proven !== 0) {
          losing = proven;
          break;
        }
      }
      const commit = commits.pickBest(index, end);
      branches.advance(next, state, commit);
      const isFromColumn = next.talon === state.talon;
      const isForKing = this.cuts.emptyOnlyForKing && isEmptyingForKing(state, commit);
      const outcome = this.visit(depth + 1, isFromColumn ? wanted : reachIn(next), isForKing);
      if (outcome !== LOST) {
        this.path[depth] = commit;
        return outcome;
      }
      if (isFromColumn) losing &= this.losing;
    }
    commits.top = first;
    this.losing = knownToLose | wanted | (this.cuts.ruleOutIdleSlots ? losing : 0);
    // When only Kings were tried, another way into this state may yet win.
    if (!kingNext) this.losses.add(state, this.losing, this.visits - firstVisit);
    return LOST;
  }
}
