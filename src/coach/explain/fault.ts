// What is wrong with a choice in the terms of the habit that it breaks.
// Of two twins, the coach can only say that one takes the other's place, which is as true of the answer.

import type { Card } from "../../rules/cards.ts";
import { cardMovesIn, movedCard } from "../../rules/moves.ts";
import { talonOf } from "../../rules/position.ts";
import { optionOf } from "../choose/option.ts";
import type { Habit } from "../method/habits.ts";
import { betterLine, type Comparison } from "./comparison.ts";
import { factShowing } from "./edge.ts";
import { isColumnGoal, turnsCardUp } from "./goals.ts";
import { keptAfter } from "./purpose.ts";
import type { Coded } from "./reasons.ts";
import { isUnsafeUp } from "./tips.ts";
import { wholeLine } from "./variation.ts";

export interface Faults {
  "not-safe": { card: Card };
  "spoils-plan": { card: Card; target: Card };
  unneeded: { card: Card; target: Card };
  "keeps-fewer": { card: Card; kept: number };
  "shifts-away": { card: Card; lost: Card };
  "shifts-more": { card: Card };
}

export type Fault = Coded<Faults>;

/** Null where the coach's own cause says it best. */
export function faultBy(habit: Habit | null, comparison: Comparison): Fault | null {
  const { position, worse, cause, contrast, unseenStock } = comparison;
  const [better, line] = [betterLine(comparison), wholeLine(worse)];
  if (!habit || unseenStock > 0 || [better, worse.moves].some((moves) => moves.at(-1) === "D")) return null;
  const option = optionOf(position, worse.moves);
  const { card } = option;
  if (habit === "safe-cards") return !cause && isUnsafeUp(option) ? { code: "not-safe", card } : null;
  if (habit === "work-backwards") {
    // A card that is shifted out of reach says more than that a plan was spoilt.
    if (!turnsCardUp(position, better) || (cause && "lost" in cause)) return null;
    const target = optionOf(position, better).card;
    if (contrast && isColumnGoal(contrast.goal)) return { code: "spoils-plan", card, target };
    const isNeeded = better.some((move) => move.startsWith(card));
    return isNeeded || option.digs > 0 ? null : { code: "unneeded", card, target };
  }
  const edge = factShowing(habit, position, better, line);
  if (edge?.code === "keeps-playable") {
    const stray = cardMovesIn(worse.moves).find((move) => !better.includes(move));
    return { code: "keeps-fewer", card: stray ? movedCard(stray) : card, kept: keptAfter(position, line).length };
  }
  if (edge?.code !== "further-back" || edge.rival !== card) return null;
  const talon = talonOf(position);
  const isShiftedAway = cause?.code === "out-of-reach" && talon.indexOf(cause.lost) > talon.indexOf(card);
  return isShiftedAway ? { code: "shifts-away", card, lost: cause.lost } : { code: "shifts-more", card };
}
