// What is said of a try at a lesson or a puzzle. A wrong try and the answer give the same reason.
import type { Comparison } from "../coach/explain/comparison.ts";
import type { Solution } from "../coach/practice/solution.ts";
import { cardMovesIn, movedCard } from "../rules/moves.ts";
import { describeDifference } from "./advice.ts";
import { word } from "./coded-wording.ts";
import type { Messages } from "./en/index.ts";

/** Why a try fails, with the cards that the answer moves left unnamed. */
export function describeFailure(messages: Messages, failure: Comparison): string[] {
  const tried = cardMovesIn(failure.worse.moves).map(movedCard);
  const secrets = cardMovesIn(failure.better.moves)
    .map(movedCard)
    .filter((card) => !tried.includes(card));
  return describeDifference(messages, failure).map((sentence) =>
    secrets.reduce((text, card) => text.replaceAll(`{${card}}`, messages.practice.anotherCard), sentence),
  );
}

/** What the answer is for, as a hint would say it. */
export const describePurpose = ({ coach }: Messages, { reasons }: Solution): string =>
  reasons.map((reason) => word(coach.reasons, reason)).join(coach.space);
