export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
export const SUITS = ["C", "D", "H", "S"] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** A rank and a suit: `7H`, `TS`. */
export type Card = `${Rank}${Suit}`;

export const ACE = 1;
export const KING = 13;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const RANK_OF = new Map(DECK.map((card, index) => [card, (index % KING) + 1]));

/** From 1 for an Ace to 13 for a King. */
export const rankOf = (card: Card): number => RANK_OF.get(card) as number;
export const suitOf = (card: Card): Suit => card[1] as Suit;
export const cardOf = (rank: number, suit: Suit): Card => `${RANKS[rank - 1] as Rank}${suit}`;

export const isCard = (text: string): text is Card => RANK_OF.has(text as Card);
export const isRedSuit = (suit: Suit): boolean => suit === "H" || suit === "D";
export const isRed = (card: Card): boolean => isRedSuit(suitOf(card));

/** Whether `card` may lie on `parent` in a column. */
export const fitsOn = (card: Card, parent: Card): boolean =>
  rankOf(parent) === rankOf(card) + 1 && isRed(parent) !== isRed(card);

/** The rank as it is printed on a card. */
export const rankLabel = (card: Card): string => card.charAt(0).replace("T", "10");
