// How a player chooses who knows the nine tips, and searches nothing.
import { KING, rankOf } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { TipNumber } from "../explain/reasons.ts";
import { objectionsTo, TIPS, tipsFor } from "../explain/tips.ts";
import type { Decision } from "./decision.ts";
import { forcedMoves } from "./forced.ts";
import type { Option } from "./option.ts";

/** How loudly each tip speaks, for a move or against it. */
const VOICE: Record<TipNumber, number> = { 1: 2, 2: 3, 3: 1, 4: 1, 5: 2, 6: 4, 7: 2, 8: 2, 9: 4 };

/** A move between columns that turns a card up and takes no place that a card in view wants. */
function plainlyGood(decision: Decision): Option | undefined {
  const { options } = decision;
  const isPlain = (option: Option) =>
    option.digs > 0 &&
    option.moves.length === 1 &&
    option.to !== "F" &&
    rankOf(option.card) !== KING &&
    !options.some(({ to, card }) => to === option.to && card !== option.card);
  const plain = options.find(isPlain);
  return plain && TIPS[1].for(plain, decision.situationOf(plain)) ? plain : undefined;
}

function mostFavoured(decision: Decision): Option {
  const scoreOf = (option: Option) => {
    const situation = decision.situationOf(option);
    const total = (tips: TipNumber[]) => tips.reduce((sum, tip) => sum + VOICE[tip], 0);
    // Where the tips are silent, the nearest move is as good as any.
    return total(tipsFor(option, situation)) - total(objectionsTo(option, situation)) - option.moves.length / 100;
  };
  const scored = decision.options.map((option) => ({ option, score: scoreOf(option) }));
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).option;
}

export function movesByTips(decision: Decision): readonly Move[] {
  const obvious = forcedMoves(decision) ?? (decision.unseen > 0 ? plainlyGood(decision) : undefined);
  return obvious?.moves ?? (decision.canLookFreely ? ["D"] : mostFavoured(decision).moves);
}
