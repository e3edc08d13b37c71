import { Solver } from "../solver/solve.ts";
import { Judge } from "./judge/judge.ts";

/** The coach's working memory. It is costly to make, so each thread makes one and hands it down. No answer depends on its past. */
export class Workspace {
  readonly solver = new Solver();
  #judge?: Judge;

  /** Made when first needed, as a thread that only solves has no use for it. */
  get judge(): Judge {
    this.#judge ??= new Judge(this.solver);
    return this.#judge;
  }
}
