import type { Hint } from "../coach/hint.ts";
import type { Moment, Review } from "../coach/review.ts";
import type { Messages } from "./index.ts";

export const describeHint = ({ coach }: Messages, hint: Hint): string => coach.hintParts(hint).join(coach.colon);

export function describeFate({ review }: Messages, { verdict, lostAt }: Review, isWon: boolean): string {
  if (isWon) return review.won;
  if (lostAt !== null) return lostAt === 0 ? review.neverWinnable : review.lostAt(lostAt);
  return { winnable: review.stillWinnable, unwinnable: review.unwinnable, unknown: review.undecided }[verdict];
}

/** What happened at a moment, in sentences that do not give the better move away. */
export function describeMoment({ review }: Messages, moment: Moment, lostAt: number | null): string[] {
  const what = moment.kind === "mistake" ? review.clearlyBetter : review.unlucky;
  return moment.move === lostAt ? [review.lostHere, what] : [what];
}

/** Why a move was a mistake, and what was better. */
export function describeAnswer(messages: Messages, moment: Moment): string[] {
  if (moment.kind === "luck") return [];
  const better = [messages.review.better, describeHint(messages, moment.better)];
  return moment.fault ? [messages.coach.fault(moment.fault, moment.tip), ...better] : better;
}
