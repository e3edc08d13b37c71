import type { Step } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import type { Move } from "../../rules/moves.ts";
import { Decision } from "../choose/decision.ts";
import type { Comparison } from "../explain/comparison.ts";
import type { Reason } from "../explain/reasons.ts";
import type { Habit } from "../method/habits.ts";
import { bestMoves, reasonsOver, sideBySide } from "../review/mistakes.ts";
import type { Workspace } from "../workspace.ts";

/** An answer beside the choice that tempts, with what the answer is for. */
export interface Solution {
  readonly comparison: Comparison;
  readonly reasons: readonly Reason[];
}

/** Where no answer is stored, it is the coach's choice. */
export function solutionAt(
  workspace: Workspace,
  step: Step,
  { tempting, answer, habit = null }: { tempting: readonly Move[]; answer?: readonly Move[]; habit?: Habit | null },
): Solution {
  const decision = new Decision(workspace, viewOf(step));
  const best = bestMoves(decision);
  const comparison = sideBySide(decision, answer ?? best, tempting);
  return {
    comparison,
    reasons: String(answer ?? best) === String(best) ? reasonsOver(decision, comparison, habit) : [],
  };
}
