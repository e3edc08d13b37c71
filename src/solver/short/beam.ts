import { bitOf, FOUNDATION_NEXT, KINGS, lowestBit, safeTypes, TWIN_B } from "../../compact/bits.ts";
import type { Hop } from "../../compact/route.ts";
import { type Commit, cardIn, commitOf, goesUp, type State } from "../../compact/state.ts";
import { reachOf } from "../../compact/talon.ts";
import type { Position } from "../../rules/position.ts";
import type { Meter } from "../meter.ts";
import type { Search } from "../search.ts";
import { Candidates } from "./candidates.ts";
import { Estimate } from "./estimate.ts";
import { Tableau } from "./tableau.ts";

/** How a tableau was reached. The first step follows the known line for `hops` moves. */
type Trail = { readonly before: Trail; readonly commit: Commit } | { readonly before: null; readonly hops: number };

export interface BeamResult {
  /** A route that costs less than the known one, or null. */
  readonly route: Hop[] | null;
  /** Whether any layer had more tableaus than the beam could keep. If not, a wider beam would find nothing new. */
  readonly overflowed: boolean;
}

/**
 * A beam search for short wins. Every win makes the same number of irreversible moves, so tableaus that have made equally
 * many compare fairly, and each such layer keeps its most promising. The known line joins every layer, so that a beam which
 * strays into lost games can still improve on its later part.
 */
export class Beam {
  readonly estimate: Estimate;
  private readonly search: Search;
  private readonly meter: Meter;
  private readonly start: Tableau;
  private readonly trial: Tableau;
  private readonly candidates = new Candidates();
  /** Reused from layer to layer. Only the first `trails.length` of `layer` are in use. */
  private layer: Tableau[] = [];
  private spare: Tableau[] = [];
  private trails: Trail[] = [];
  private costToBeat = 0;

  constructor(search: Search, meter: Meter) {
    this.search = search;
    this.meter = meter;
    this.estimate = new Estimate(search.setup);
    this.start = new Tableau(search.setup);
    this.trial = new Tableau(search.setup);
  }

  /** The search's root must be this position. */
  load(position: Position): void {
    this.start.load(this.search.root, position);
    this.estimate.prepare(this.search.root);
  }

  improve(known: readonly Hop[], width: number): BeamResult {
    const stages = this.stagesOf(known);
    let overflowed = false;
    this.trails = [];
    for (const { tableau, hops } of stages) {
      this.layer[this.trails.length] = tableau;
      this.trails.push({ before: null, hops });
      this.candidates.clear();
      for (let parent = 0; parent < this.trails.length; parent++) {
        if (!this.meter.spend()) return { route: null, overflowed };
        this.offerMoves(parent);
      }
      overflowed = this.keepBest(width) || overflowed;
    }
    const [best] = this.trails;
    return { route: best ? this.routeOf(best, known) : null, overflowed };
  }

  /** The tableaus from which the route makes its irreversible moves. It also sets the cost to beat. */
  private stagesOf(route: readonly Hop[]): { tableau: Tableau; hops: number }[] {
    const { trial } = this;
    const stages = [];
    trial.copy(this.start);
    for (const [hops, { code, goesUp }] of route.entries()) {
      if (trial.state.isInTalon(code) || trial.state.isLocked(code)) {
        const tableau = new Tableau(this.search.setup);
        tableau.copy(trial);
        stages.push({ tableau, hops });
      }
      trial.move(code, goesUp);
    }
    this.costToBeat = trial.cost;
    return stages;
  }

  private offerMoves(parent: number): void {
    const { state } = this.layer[parent]!;
    const safe = safeTypes(state.heights);
    const safeA = state.lockedA & safe & FOUNDATION_NEXT[state.heights & 255]!;
    const safeB = state.lockedB & safe & FOUNDATION_NEXT[state.heights >> 8]!;
    if ((safeA | safeB) !== 0 && this.offer(parent, safeA ? lowestBit(safeA) : lowestBit(safeB) + TWIN_B, true)) return;

    for (let rest = state.lockedA; rest; rest &= rest - 1) this.offerCard(parent, state, lowestBit(rest), safe);
    for (let rest = state.lockedB; rest; rest &= rest - 1)
      this.offerCard(parent, state, lowestBit(rest) + TWIN_B, safe);
    for (let rest = reachOf(state.talon, state.cut, state.setup.draw); rest; rest &= rest - 1) {
      this.offerCard(parent, state, state.setup.talonCards[lowestBit(rest)]!, safe);
    }
  }

  private offerCard(parent: number, state: State, code: number, safe: number): void {
    const bit = bitOf(code);
    const mayGoUp = (code & 31) < 2 || state.isOpen((code - 2) ^ 1);
    if (mayGoUp && this.offer(parent, code, true) && safe & bit) return;
    if (bit & (KINGS | ((state.openA | state.openB) >> 2))) this.offer(parent, code, false);
  }

  /** False if the move cannot be made. */
  private offer(parent: number, code: number, goesUp: boolean): boolean {
    const { trial, estimate } = this;
    trial.copy(this.layer[parent]!);
    if (!trial.commit(code, goesUp)) return false;
    if (trial.cost + estimate.least(trial.state) < this.costToBeat) {
      this.candidates.add(trial.state, trial.cost + estimate.guess(trial.state), parent, commitOf(code, goesUp, 0));
    }
    return true;
  }

  /** Makes the next layer. True if it left candidates out for want of room. */
  private keepBest(width: number): boolean {
    const { candidates, layer, spare } = this;
    const trails: Trail[] = [];
    const order = candidates.bestFirst();
    let tried = 0;
    for (; tried < order.length && trails.length < width; tried++) {
      const parent = candidates.parentOf(order[tried]!);
      const commit = candidates.commitOf(order[tried]!);
      spare[trails.length] ??= new Tableau(this.search.setup);
      const tableau = spare[trails.length]!;
      tableau.copy(layer[parent]!);
      tableau.commit(cardIn(commit), goesUp(commit));
      if (!this.search.isSoonLost(tableau.state)) trails.push({ before: this.trails[parent]!, commit });
    }
    this.layer = spare;
    this.spare = layer;
    this.trails = trails;
    return tried < order.length;
  }

  private routeOf(last: Trail, known: readonly Hop[]): Hop[] {
    const { trial } = this;
    const commits: Commit[] = [];
    let trail = last;
    for (; trail.before !== null; trail = trail.before) commits.unshift(trail.commit);
    const hops: Hop[] = [];
    trial.copy(this.start);
    trial.hops = hops;
    for (const { code, goesUp } of known.slice(0, trail.hops)) trial.move(code, goesUp);
    for (const commit of commits) trial.commit(cardIn(commit), goesUp(commit));
    trial.hops = null;
    return hops;
  }
}
