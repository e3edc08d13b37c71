// The coach's sentences hold cards, written {7H}, and themes, written [3] or [shift]. The page shows small cards and links.
import { THEMES, type Theme } from "../coach/explain/reasons.ts";
import { type Card, isCard } from "../rules/cards.ts";

export type Part = string | { readonly card: Card } | { readonly theme: Theme };

export function partsOf(sentence: string): Part[] {
  return sentence.split(/(\{\w\w\}|\[[\w-]+\])/).map((text) => {
    const inner = text.slice(1, -1);
    const theme = text.startsWith("[") && THEMES.find((each) => String(each) === inner);
    return theme ? { theme } : text.startsWith("{") && isCard(inner) ? { card: inner } : text;
  });
}

/** One step of a line, with its place named by the card that lies there. */
export type StepFacts =
  | { readonly kind: "draw"; readonly times: number }
  | { readonly kind: "up" | "to-empty"; readonly card: Card }
  | { readonly kind: "on" | "back-on"; readonly card: Card; readonly parent: Card };
