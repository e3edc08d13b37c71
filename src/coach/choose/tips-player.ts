import type { Plan } from "../explain/plan.ts";
import type { TipNumber } from "../explain/reasons.ts";
import { meritsOf, objectionsTo } from "../explain/tips.ts";
import type { Chooser } from "./choice.ts";

/** How loudly each tip speaks, for a move or against it. */
const VOICE: Record<TipNumber, number> = { 1: 2, 2: 3, 3: 1, 4: 1, 5: 2, 6: 4, 7: 2, 8: 2, 9: 4 };

/** How a player chooses who knows the nine tips, and searches nothing. */
export const byTips: Chooser = (decision) => {
  const scoreOf = (plan: Plan) => {
    const situation = decision.situationOf(plan);
    const total = (tips: TipNumber[]) => tips.reduce((sum, tip) => sum + VOICE[tip], 0);
    // Where the tips are silent, the nearest move is as good as any.
    return (
      total(meritsOf(plan, situation).map(({ tip }) => tip)) -
      total(objectionsTo(plan, situation)) -
      plan.moves.length / 100
    );
  };
  const scored = decision.options.map((option) => ({ option, score: scoreOf(option.plan) }));
  const { option } = scored.reduce((best, each) => (each.score > best.score ? each : best));
  return { option, basis: "long-shot" };
};
