import type { Step } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import type { Move } from "../../rules/moves.ts";
import { Decision } from "../choose/decision.ts";
import type { Comparison } from "../explain/comparison.ts";
import type { Reason } from "../explain/reasons.ts";
import { bestMoves, bestReasons, sideBySide } from "../review/mistakes.ts";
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
  { tempting, answer }: { tempting: readonly Move[]; answer?: readonly Move[] },
): Solution {
  const decision = new Decision(workspace, viewOf(step));
  const best = bestMoves(decision);
  const reasons = String(answer ?? best) === String(best) ? bestReasons(decision) : [];
  return { comparison: sideBySide(decision, answer ?? best, tempting), reasons };
}
