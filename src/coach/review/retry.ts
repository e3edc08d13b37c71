// How a try at a position has gone: in a review, a lesson or a puzzle.
import { type Step, stepsFrom } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { isLegal, type Move, safeMoves } from "../../rules/moves.ts";
import { Decision } from "../choose/decision.ts";
import type { Comparison } from "../explain/comparison.ts";
import { turnsCardUp } from "../explain/goals.ts";
import type { Habit } from "../method/habits.ts";
import type { Workspace } from "../workspace.ts";
import { slipBeside, slipIn } from "./habits.ts";
import { bestMoves, mistakeIn } from "./mistakes.ts";

/** A try is `pending` until a card move gives something up, or it does as the coach would. */
export type Assessment =
  | { readonly kind: "pending" | "sound" }
  | { readonly kind: "mistake" | "slip"; readonly comparison: Comparison; readonly index: number };

/** The last move alone, where it was legal from the start and only draws came before it. */
function withoutIdleDraws({ position }: Decision, line: readonly Move[]): readonly Move[] {
  const last = line.slice(-1);
  const isIdle = line.slice(0, -1).every((move) => move === "D") && last.every((move) => isLegal(position, move));
  return isIdle ? last : line;
}

/**
 * The moves are judged together, from the start or from the last new card, so that no mistake can hide among small steps.
 * Where a `habit` is being practised, to break it is a slip, however little that costs.
 */
export function assess(
  workspace: Workspace,
  first: Step,
  moves: readonly Move[],
  habit: Habit | null = null,
): Assessment {
  const steps = stepsFrom(first, moves);
  const decisionAt = (index: number) => new Decision(workspace, viewOf(steps[index] as Step));
  const best = bestMoves(decisionAt(0));
  if (best.length > 0 && best.every((move, index) => moves[index] === move)) return { kind: "sound" };

  let from = 0;
  for (const [index, move] of moves.entries()) {
    const [start, now] = [decisionAt(from), decisionAt(index)];
    const line = moves.slice(from, index + 1);
    // Draws that show nothing can only lose cards from reach, so they never mend a move.
    const comparison = mistakeIn(start, withoutIdleDraws(start, line)) ?? mistakeIn(start, line);
    if (comparison) return { kind: "mistake", comparison, index };
    if (habit && slipIn(now, move)?.habit === habit)
      return { kind: "slip", comparison: slipBeside(now, move, habit), index };
    const isIdle = move === "D" || (safeMoves(now.position).includes(move) && !turnsCardUp(now.position, [move]));
    if (!isIdle && now.isIrreversible(move)) return { kind: "sound" };
    if (decisionAt(index + 1).hidden.length < now.hidden.length) from = index + 1;
  }
  return { kind: "pending" };
}
