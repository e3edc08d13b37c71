// Cards as people type them. The text has been through `tidy`.
import type { MaybeCard } from "./board.ts";
import type { TypedCard } from "./board-check.ts";
import { type Card, isCard, rankOf, SUITS, type Suit, suitOf } from "./cards.ts";
import { excerpt, InputError } from "./errors.ts";
import { wordsOf } from "./notation.ts";
import { NO_FOUNDATIONS, type Position } from "./position.ts";

const CARD = /[A02-9TJQK][CDHS]|[CDHS][A2-9TJQK]/g;
const COUNTED = /\(?\b([0-6]) ?(?:HIDDEN|FACE[ -]?DOWN|DOWN|[張张]?[蓋盖]牌)\)?/g;
const NOTHING = /^(-{1,2}|_|0|EMPTY|NONE|空|空[欄栏列]|[無无])$/;

/** The cards of a word that holds nothing else: `7H`, `H7`, `9HTC`, `0S` for a ten, `??`. */
function cardsIn(word: string): MaybeCard[] | null {
  if (/^(\?\??|XX?)$/.test(word)) return [null];
  const cards = word.match(CARD)?.map((two) => two.replace("0", "T")) ?? [];
  return 2 * cards.length === word.length
    ? cards.map((two) => (isCard(two) ? two : ([...two].reverse().join("") as Card)))
    : null;
}

/** Brackets are words of their own, and a rank is joined to a suit that stands beside it. */
const piecesOf = (text: string): string[] =>
  wordsOf(
    text
      .replace(COUNTED, (_, count) => `<${"?? ".repeat(count)}>`)
      .replace(/\*(\w\w)\b|\b(\w\w)\*/g, "<$1$2>")
      .replace(/\b(?:[A2-9TJQK] [CDHS]|[CDHS] [A2-9TJQK])\b/g, (card) => card.replace(" ", ""))
      .replace(/[<>[\]()]/g, " $& ")
      .replace(/[/|]/g, " "),
  );

const isBracket = (word: string) => "<>[]()".includes(word);

/** How many of the text's words are cards, and how many are something else. */
export function tally(text: string): { cards: number; others: number } {
  const words = piecesOf(text).filter((word) => !isBracket(word) && !NOTHING.test(word));
  const cards = words.filter(cardsIn).length;
  return { cards, others: words.length - cards };
}

/** The cards of one pile. Those in brackets of any kind are face down. */
export function readCards(text: string, line: number): TypedCard[] {
  const words = piecesOf(text);
  if (NOTHING.test(words.filter((word) => !isBracket(word)).join(" "))) return [];
  const refuse = (word: string): never => {
    throw new InputError({ code: "bad-card", text: excerpt(word), line });
  };
  let faceDown = false;
  const cards = words.flatMap((word) => {
    if (!isBracket(word)) return (cardsIn(word) ?? refuse(word)).map((card) => ({ card, faceDown }));
    faceDown = "<[(".includes(word) === faceDown ? refuse(word) : !faceDown;
    return [];
  });
  return faceDown ? refuse(words.filter(isBracket).at(-1) as string) : cards;
}

/** Cards before a bar are face down, and so are unknown ones under a named card. */
export function readColumn(text: string, line: number): TypedCard[] {
  const cards = readCards(text, line);
  const [before, ...after] = text.split("|");
  const barred = after.length === 1 ? readCards(before as string, line).length : 0;
  const faceDown = Math.max(
    barred,
    cards.findIndex(({ card }) => card !== null),
  );
  return cards.map((each, row) => (row < faceDown ? { ...each, faceDown: true } : each));
}

export const readPile = (text: string, line: number): MaybeCard[] => readCards(text, line).map(({ card }) => card);

/** The heights of foundations that hold these cards: of each suit only its top card, or all from the Ace up. */
export function heightsOf(cards: readonly Card[]): Position["foundations"] | { stray: Card } {
  const heights: Record<Suit, number> = { ...NO_FOUNDATIONS };
  for (const suit of SUITS) {
    const own = cards.filter((card) => suitOf(card) === suit).sort((a, b) => rankOf(a) - rankOf(b));
    const stray = own.length > 1 && own.find((card, index) => rankOf(card) !== index + 1);
    if (stray) return { stray };
    heights[suit] = Math.max(0, ...own.map(rankOf));
  }
  return heights;
}

/** `H-0 C-A D-5`, or the cards themselves. */
export function readFoundations(text: string, line: number): Position["foundations"] {
  const refuse = (word: string): never => {
    throw new InputError({ code: "bad-foundation", text: excerpt(word), line });
  };
  const asCards = text.replace(/\b([CDHS]) ?[-:=] ?([A2-9TJQK])\b/g, "$2$1").replace(/\b[CDHS] ?[-:=]? ?0\b/g, "");
  const words = piecesOf(asCards).filter((word) => !NOTHING.test(word));
  const cards = words.flatMap((word) => (cardsIn(word) ?? refuse(word)).map((card) => card ?? refuse(word)));
  const heights = heightsOf(cards);
  return "stray" in heights ? refuse(heights.stray) : heights;
}
