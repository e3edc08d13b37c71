// What is said of a try at a lesson or a puzzle. A wrong try and the answer give the same reason.
import { type Comparison, secretsOf } from "../coach/explain/comparison.ts";
import type { Habit } from "../coach/method/habits.ts";
import type { Solution } from "../coach/practice/solution.ts";
import { describeFlaw } from "./advice.ts";
import { word } from "./coded-wording.ts";
import type { Messages } from "./en/index.ts";

/** Why a try fails, with the cards that the answer moves left unnamed. */
export function describeFailure(messages: Messages, failure: Comparison, habit: Habit | null): string[] {
  const secrets = secretsOf(failure);
  const { oneCard, anotherCard } = messages.practice;
  return describeFlaw(messages, failure, habit).map((sentence) => {
    const named = (sentence.match(/\{\w\w\}/g) ?? []).filter((text) => secrets.some((card) => text.includes(card)));
    return named.reduce(
      (text, card, index) => text.replace(card, index < named.length - 1 ? oneCard : anotherCard),
      sentence,
    );
  });
}

/** What the answer is for, as a hint would say it. */
export const describePurpose = ({ coach }: Messages, { reasons }: Solution): string =>
  reasons.map((reason) => word(coach.reasons, reason)).join(coach.space);
