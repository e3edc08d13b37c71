// The solver's answer in the form promised to outside programs, through `--json` and the library alike.
import { type Grade, gradeOf } from "../coach/choose/difficulty.ts";
import type { Workspace } from "../coach/workspace.ts";
import type { Position } from "../rules/position.ts";
import type { Solution, SolveOptions } from "../solver/solve.ts";

export interface SolveRequest extends SolveOptions {
  /** Whether to add `difficulty`. Two players then play the game, which the budget does not cover. */
  readonly grade?: boolean;
}

export interface SolveReport extends Solution {
  /** Only when asked for. Null unless the verdict is `winnable`. */
  readonly difficulty?: Grade | null;
}

export function publicSolution(workspace: Workspace, position: Position, request: SolveRequest = {}): SolveReport {
  const { grade, ...options } = request;
  const solution = workspace.solver.solve(position, options);
  if (!grade) return solution;
  return { ...solution, difficulty: solution.verdict === "winnable" ? gradeOf(workspace, position) : null };
}
