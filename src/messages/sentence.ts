// The coach's sentences hold cards, written {7H}, and cite tips and habits, written [3] or [borrow].
// The page shows small cards and links.
import { TIP_NUMBERS, type TipNumber } from "../coach/explain/reasons.ts";
import { HABITS, type Habit } from "../coach/method/habits.ts";
import { type Card, isCard } from "../rules/cards.ts";

export type Cited = TipNumber | Habit;
export type Part = string | { readonly card: Card } | { readonly cited: Cited };

export function partsOf(sentence: string): Part[] {
  return sentence.split(/(\{\w\w\}|\[[\w-]+\])/).map((text) => {
    const inner = text.slice(1, -1);
    const cited = text.startsWith("[") && [...TIP_NUMBERS, ...HABITS].find((each) => String(each) === inner);
    return cited ? { cited } : text.startsWith("{") && isCard(inner) ? { card: inner } : text;
  });
}

/** One step of a line, with its place named by the card that lies there. */
export type StepFacts =
  | { readonly kind: "draw"; readonly times: number }
  | { readonly kind: "up" | "to-empty"; readonly card: Card }
  | { readonly kind: "on" | "back-on"; readonly card: Card; readonly parent: Card };
