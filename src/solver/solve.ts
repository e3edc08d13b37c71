import { ALL_UP } from "../compact/bits.ts";
import { lineOf } from "../compact/line.ts";
import { cheapestRoute } from "../compact/route.ts";
import type { Move } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { ALL_CUTS, type Cuts } from "./cuts.ts";
import { type Budget, Meter } from "./meter.ts";
import { LOST, OUT_OF_NODES, Search, type SearchResult, WON } from "./search.ts";
import { Beam } from "./short/beam.ts";
import { shortRoute } from "./short/widen.ts";
import { shorten } from "./shorten.ts";

export const LINE_KINDS = ["short", "quick", "none"] as const;
export type LineKind = (typeof LINE_KINDS)[number];
export type Verdict = "winnable" | "unwinnable" | "unknown";

export type { Budget };

export interface SolveOptions extends Budget {
  /** `quick`, the default, is the first good line. `short` works for a near-shortest one, and `none` gives no moves. */
  readonly line?: LineKind;
}

/** For tests and benchmarks. Neither can change a verdict. */
export interface SolverSettings {
  readonly cuts?: Partial<Cuts>;
  /** The largest table holds two to this power of states. */
  readonly tableBits?: number;
}

export interface Solution {
  readonly verdict: Verdict;
  /** A winning line, or empty unless the verdict is `winnable`. */
  readonly moves: Move[];
  /** All the work that was done, on the line too. */
  readonly nodes: number;
}

const VERDICTS: Record<SearchResult, Verdict> = { [LOST]: "unwinnable", [WON]: "winnable", [OUT_OF_NODES]: "unknown" };

const FIRST_RUN_VISITS = 120;
/** A few more tries, with noise, find many wins for less than the easier games cost. */
const RETRIES = 3;
const RETRY_VISITS = 70;
const RETRY_NOISE = 50;
const RUN_GROWTH = 1.1;
/** Taken in turn: some wins lie just off the usual order, and some far from it. */
const NOISE = [30, 70, 140];
const TABLE_BITS = 23;

/** Decides, with every card known, whether positions can be won. It keeps its tables, so that memory does not grow. */
export class Solver {
  private readonly meter = new Meter();
  private readonly search: Search;
  private readonly beam: Beam;

  constructor({ cuts, tableBits = TABLE_BITS }: SolverSettings = {}) {
    this.search = new Search(this.meter, { ...ALL_CUTS, ...cuts }, tableBits);
    this.beam = new Beam(this.search, this.meter);
  }

  /** The verdict alone, which is quicker than a line. */
  verdictOf(position: Position, budget: Budget = {}): Verdict {
    return VERDICTS[this.decide(position, budget)];
  }

  /** `unknown` means only that the budget ran out. */
  solve(position: Position, { line = "quick", ...budget }: SolveOptions = {}): Solution {
    const result = this.decide(position, budget);
    const moves = result === WON && line !== "none" ? this.lineFor(position, line) : [];
    return { verdict: VERDICTS[result], moves, nodes: this.meter.nodes };
  }

  /** Shortening stops when the budget runs out, and the best line so far stands. */
  private lineFor(position: Position, kind: "short" | "quick"): Move[] {
    const { search } = this;
    const path = shorten(search, search.winningPath());
    const route = cheapestRoute(search.root, path, (heights) => heights === ALL_UP);
    const quick = lineOf(position, route, true);
    if (kind === "quick") return quick;
    const short = lineOf(position, shortRoute(this.beam, position, route), true);
    return short.length < quick.length ? short : quick;
  }

  /** Wins are found either fast or very late, so the search keeps starting again, with noise and a little more room. */
  private decide(position: Position, budget: Budget): SearchResult {
    const { search, meter } = this;
    const { order } = search;
    meter.start(budget);
    search.root.load(position);
    search.reset();
    order.seed(1);
    order.noise = order.drawCost = 0;
    let result = search.runGreedily(FIRST_RUN_VISITS);
    order.noise = RETRY_NOISE;
    for (let retry = 0; retry < RETRIES && result === OUT_OF_NODES; retry++) result = search.runGreedily(RETRY_VISITS);
    for (let run = 0; result === OUT_OF_NODES && !meter.isSpent; run++) {
      order.noise = NOISE[run % NOISE.length]!;
      result = search.runWithProofs(Math.floor(FIRST_RUN_VISITS * RUN_GROWTH ** run));
    }
    return result;
  }
}
