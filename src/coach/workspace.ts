import { Commits } from "../solver/commits.ts";
import { MoveOrder } from "../solver/order.ts";
import { Solver } from "../solver/solve.ts";
import { OPTION_WEIGHTS } from "./judge/option-weights.ts";
import { Playout } from "./judge/playout.ts";

/** The coach's working memory. It is costly to make, so each thread makes one and hands it down. No answer depends on its past. */
export class Workspace {
  readonly solver = new Solver();
  readonly playout = new Playout();
  readonly options = new Commits(new MoveOrder(OPTION_WEIGHTS));
  /** By where a line of play ends, its results so far. Until a card turns up, one hint meets the lines of the last again. */
  readonly results = new Map<string, number[]>();
}
