import type { TipNumber } from "../explain/reasons.ts";
import { meritsOf, objectionsTo } from "../explain/tips.ts";
import type { Chooser } from "./choice.ts";
import type { Option } from "./option.ts";

/** How loudly each tip speaks, for a move or against it. */
const VOICE: Record<TipNumber, number> = { 1: 2, 2: 3, 3: 1, 4: 1, 5: 2, 6: 4, 7: 2, 8: 2, 9: 4 };

const pick: Chooser["pick"] = (decision) => {
  const scoreOf = (option: Option) => {
    const situation = decision.situationOf(option);
    const total = (tips: TipNumber[]) => tips.reduce((sum, tip) => sum + VOICE[tip], 0);
    // Where the tips are silent, the nearest move is as good as any.
    return (
      total(meritsOf(option, situation).map(({ tip }) => tip)) -
      total(objectionsTo(option, situation)) -
      option.moves.length / 100
    );
  };
  const scored = decision.options.map((option) => ({ option, score: scoreOf(option) }));
  const { option } = scored.reduce((best, each) => (each.score > best.score ? each : best));
  return { moves: option.moves, basis: "long-shot" };
};

/** How a player chooses who knows the nine tips, and searches nothing. */
export const byTips: Chooser = { digsAtOnce: () => true, pick };
