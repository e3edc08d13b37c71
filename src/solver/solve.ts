import type { Move } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { ALL_UP } from "./bits.ts";
import { lineOf } from "./line.ts";
import { cheapestRoute } from "./route.ts";
import { LOST, OUT_OF_NODES, type Outcome, Search, WON } from "./search.ts";
import { shorten } from "./shorten.ts";

export type Verdict = "winnable" | "unwinnable" | "unknown";

/** Without a budget, the search runs until it has a proof. */
export interface Budget {
  /** The same position and number of nodes always give the same answer. */
  readonly nodes?: number;
  readonly milliseconds?: number;
}

export interface Solution {
  readonly verdict: Verdict;
  /** A winning line, or empty unless the verdict is `winnable`. */
  readonly moves: Move[];
  readonly nodes: number;
}

const VERDICTS: Record<Outcome, Verdict> = { [LOST]: "unwinnable", [WON]: "winnable", [OUT_OF_NODES]: "unknown" };

const FIRST_RUN_NODES = 200;
const RUN_GROWTH = 1.15;
/** Taken in turn: some wins lie just off the usual order, and some far from it. */
const NOISE = [30, 70, 140];

let shared: Search | undefined;

/** Wins are found either fast or very late, so the search keeps starting again, with noise and a little more room. */
function decide(position: Position, { nodes = Infinity, milliseconds = Infinity }: Budget): [Search, Outcome] {
  shared ??= new Search();
  const search = shared;
  const { order } = search.commits;
  search.root.load(position);
  search.reset();
  search.deadline = performance.now() + milliseconds;
  order.seed(1);
  order.noise = order.drawCost = 0;
  let outcome = search.run(Math.min(FIRST_RUN_NODES, nodes));
  for (let run = 0; outcome === OUT_OF_NODES; run++) {
    if (search.nodes >= nodes || performance.now() >= search.deadline) break;
    order.noise = NOISE[run % NOISE.length]!;
    const room = Math.floor(FIRST_RUN_NODES * RUN_GROWTH ** run);
    outcome = search.runWithProofs(Math.min(room, nodes - search.nodes));
  }
  return [search, outcome];
}

/** The verdict alone, which is quicker than a line. */
export const verdictOf = (position: Position, budget: Budget = {}): Verdict => VERDICTS[decide(position, budget)[1]];

/** Decides, with every card known, whether a position can be won. `unknown` means only that the budget ran out. */
export function solve(position: Position, budget: Budget = {}): Solution {
  const [search, outcome] = decide(position, budget);
  const { nodes } = search;
  if (outcome !== WON) return { verdict: VERDICTS[outcome], moves: [], nodes };
  search.deadline = Infinity;
  const path = shorten(search, search.winningPath());
  const route = cheapestRoute(search.root, path, (heights) => heights === ALL_UP);
  return { verdict: "winnable", moves: lineOf(position, route), nodes };
}
