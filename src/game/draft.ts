// A board while it is being entered. It holds only what the player has put there: the rest is worked out at the end.
import { type Board, type MaybeCard, placesOf, withLastCard } from "../rules/board.ts";
import { breakIn } from "../rules/board-check.ts";
import { type Card, cardOf, DECK, fitsOn, rankOf, suitOf } from "../rules/cards.ts";
import { COLUMN_NUMBERS, type ColumnNumber } from "../rules/moves.ts";
import { FOUNDATION_ORDER } from "../rules/piles.ts";
import { type DrawCount, foundationCards, NO_FOUNDATIONS, TALON_SIZE } from "../rules/position.ts";

export interface Draft extends Board {
  /** How many of the cards that are left over lie at the bottom of the waste, once the player has said. */
  readonly buried: number | null;
}

/** In the order of entry. The foundations are one pile, of their top cards. */
export const DRAFT_PILES = [...COLUMN_NUMBERS, "foundations", "waste", "stock"] as const;
export type DraftPile = (typeof DRAFT_PILES)[number];

/** A card of a pile, or the gap before it. The next card takes that card's place, or fills the gap. */
export interface Spot {
  readonly pile: DraftPile;
  readonly index: number;
  readonly isGap: boolean;
}

/** Why a card cannot go to a spot. */
export type Objection =
  | { readonly code: "used"; readonly card: Card; readonly pile: DraftPile }
  | { readonly code: "lower-used"; readonly card: Card; readonly lower: Card; readonly pile: DraftPile }
  | { readonly code: "does-not-fit"; readonly card: Card; readonly parent: Card };

/** Why no game could hold the draft. */
export type Fault =
  | { readonly code: "broken-run"; readonly at: Spot; readonly card: Card; readonly parent: Card }
  | { readonly code: "nothing-face-up"; readonly at: Spot; readonly column: ColumnNumber }
  | { readonly code: "top-unknown"; readonly at: Spot }
  | { readonly code: "too-many" | "too-few"; readonly at: null; readonly count: number };

const blanks = (count: number): MaybeCard[] => Array.from({ length: count }, () => null);
/** `toSpliced`, which Safari 15.4 lacks. */
const spliced = <Item>(items: readonly Item[], at: number, count: number, ...added: Item[]): Item[] => [
  ...items.slice(0, at),
  ...added,
  ...items.slice(at + count),
];
const named = (cards: readonly MaybeCard[]) => cards.filter((card) => card !== null);

/** Its columns have the face-down cards of a new deal. */
export const emptyDraft = (draw: DrawCount): Draft => ({
  draw,
  stock: [],
  waste: [],
  buried: null,
  foundations: NO_FOUNDATIONS,
  columns: COLUMN_NUMBERS.map((number) => ({ down: blanks(number - 1), up: [] })),
});

/** The unknown cards at the bottom of the stock and waste become left over, so that other piles can take them. */
export function draftOf({ stock, waste, columns, ...rest }: Board): Draft {
  const buried = waste.findIndex((card, index) => card !== null || index === waste.length - 1);
  return {
    ...rest,
    stock: stock.slice(0, stock.findLastIndex((card) => card !== null) + 1),
    waste: waste.slice(buried),
    buried: buried < 0 ? null : buried,
    columns: columns.map(({ down, up }) => ({ down, up: named(up) })),
  };
}

const columnOf = (draft: Draft, number: ColumnNumber) => draft.columns[number - 1] as Draft["columns"][number];

export const faceDownIn = (draft: Draft, pile: DraftPile): number =>
  typeof pile === "number" ? columnOf(draft, pile).down.length : 0;

export function cardsIn(draft: Draft, pile: DraftPile): readonly MaybeCard[] {
  if (typeof pile === "number") return [...columnOf(draft, pile).down, ...columnOf(draft, pile).up];
  return pile === "foundations"
    ? FOUNDATION_ORDER.flatMap((suit) => foundationCards(draft, suit).slice(-1))
    : draft[pile];
}

export const endOf = (draft: Draft, pile: DraftPile): Spot => ({
  pile,
  index: cardsIn(draft, pile).length,
  isGap: true,
});

function withPile(
  draft: Draft,
  pile: DraftPile,
  cards: readonly MaybeCard[],
  faceDown = faceDownIn(draft, pile),
): Draft {
  if (typeof pile === "number")
    return {
      ...draft,
      columns: spliced(draft.columns, pile - 1, 1, { down: cards.slice(0, faceDown), up: cards.slice(faceDown) }),
    };
  if (pile !== "foundations") return { ...draft, [pile]: cards };
  const heights = Object.fromEntries(named(cards).map((top) => [suitOf(top), rankOf(top)]));
  return { ...draft, foundations: { ...NO_FOUNDATIONS, ...heights } };
}

/** Face-down cards come and go at the top, as they do in play. */
export function withFaceDown(draft: Draft, number: ColumnNumber, count: number): Draft {
  const { down, up } = columnOf(draft, number);
  return withPile(draft, number, [...[...down, ...blanks(count)].slice(0, count), ...up], count);
}

/** A face-down card stays, as an unknown one. */
export function without(draft: Draft, { pile, index }: Spot): Draft {
  const cards = cardsIn(draft, pile);
  return withPile(
    draft,
    pile,
    index < faceDownIn(draft, pile) ? spliced(cards, index, 1, null) : spliced(cards, index, 1),
  );
}

/** For a card that has no objection. On the foundations, it takes the place of its suit's top card. */
export function withCard(draft: Draft, { pile, index, isGap }: Spot, card: MaybeCard): Draft {
  const rest = spliced(cardsIn(draft, pile), index, isGap ? 0 : 1);
  return withPile(draft, pile, spliced(rest, pile === "foundations" ? rest.length : index, 0, card));
}

function pileHolding(draft: Draft, card: Card): DraftPile | undefined {
  if (rankOf(card) <= draft.foundations[suitOf(card)]) return "foundations";
  return DRAFT_PILES.find((pile) => cardsIn(draft, pile).includes(card));
}

/** Only a card at a column's end has to fit, so that a wrong run can be put right card by card. */
export function objectionTo(draft: Draft, spot: Spot, card: Card): Objection | null {
  const others = spot.isGap ? draft : without(draft, spot);
  const rest = spot.pile === "foundations" ? { ...others, foundations: NO_FOUNDATIONS } : others;
  const pile = pileHolding(rest, card);
  if (pile) return { code: "used", card, pile };
  for (let rank = 1; spot.pile === "foundations" && rank < rankOf(card); rank++) {
    const lower = cardOf(rank, suitOf(card));
    const pile = pileHolding(rest, lower);
    if (pile) return { code: "lower-used", card, lower, pile };
  }
  const isAtEnd = spot.index === cardsIn(draft, spot.pile).length;
  const parent = isAtEnd && typeof spot.pile === "number" && columnOf(draft, spot.pile).up.at(-1);
  return parent && !fitsOn(card, parent) ? { code: "does-not-fit", card, parent } : null;
}

/** Where entry goes on once this spot has been filled. It never leaves the pile. */
export function spotAfter(draft: Draft, { pile, index, isGap }: Spot): Spot {
  if (isGap && pile !== "foundations") return { pile, index: index + 1, isGap };
  return cardsIn(draft, pile)[index + 1] === null ? { pile, index: index + 1, isGap: false } : endOf(draft, pile);
}

/** How many cards have no place yet. They can only be in the stock or the waste. */
export const leftOver = (draft: Draft): number => DECK.length - placesOf(draft).length;

function* columnFaults(draft: Draft, column: ColumnNumber): Generator<Fault> {
  const { down, up } = columnOf(draft, column);
  const broken = breakIn(up);
  if (broken)
    yield {
      code: "broken-run",
      ...broken,
      at: { pile: column, index: down.length + up.indexOf(broken.card), isGap: false },
    };
  if (down.length > 0 && up.length === 0) yield { code: "nothing-face-up", column, at: endOf(draft, column) };
}

export function faultsIn(draft: Draft): Fault[] {
  const { stock, waste } = draft;
  const faults = COLUMN_NUMBERS.flatMap((column) => [...columnFaults(draft, column)]);
  if (waste.at(-1) === null)
    faults.push({ code: "top-unknown", at: { pile: "waste", index: waste.length - 1, isGap: false } });
  const [left, excess] = [leftOver(draft), leftOver(draft) + stock.length + waste.length - TALON_SIZE];
  if (left < 0) faults.push({ code: "too-many", at: null, count: -left });
  else if (excess > 0) faults.push({ code: "too-few", at: null, count: excess });
  return faults;
}

/** Whether the cards that are left over could be in either the stock or the waste. */
export const needsStockCount = (draft: Draft): boolean => draft.waste.length > 0 && leftOver(draft) > 0;

/** The board of a draft that has no fault, or null until the player has said how many cards the stock has. */
export function boardOf(draft: Draft): Board | null {
  const { buried: said, stock, waste, ...rest } = draft;
  const [left, buried] = [leftOver(draft), needsStockCount(draft) ? said : 0];
  if (buried === null || buried > left) return null;
  return withLastCard({ ...rest, stock: [...stock, ...blanks(left - buried)], waste: [...blanks(buried), ...waste] });
}
