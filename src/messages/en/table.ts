import type { MaybeCard } from "../../rules/board.ts";
import type { Card, Suit } from "../../rules/cards.ts";
import type { Destination } from "../../rules/moves.ts";
import { count, name, obstacle, place, SUIT_NAMES } from "./words.ts";

const names = (cards: readonly MaybeCard[]) => cards.map((card) => (card ? name(card) : "unknown card")).join(", ");

export const table = {
  label: "Card table",
  card: name,
  obstacle,
  nowhereToGo: (card: Card) => `The ${name(card)} has nowhere to go.`,
  faceDown: "That card turns up once it is uncovered.",
  onlyTopOfWaste: "Only the top card of the waste can be played.",
  notBackToStock: "Cards cannot be put on the stock or the waste.",
  nothingSafe: "No card is sure to be safe to send up.",
  skip: "Skip",
  turnOver: "Turn over",
  stock: (cards: number, canTurnOver: boolean): string => {
    if (cards > 0) return `Stock, ${count(cards, "card")}`;
    return canTurnOver ? "Empty stock. Turn over the waste" : "Empty stock";
  },
  waste: (fan: readonly MaybeCard[]) => `Waste: ${names([...fan].reverse()) || "empty"}`,
  foundation: (suit: Suit, top: Card | undefined) => `Foundation for ${SUIT_NAMES[suit]}: ${top ? name(top) : "empty"}`,
  column: (number: number, faceDown: number, up: readonly MaybeCard[]) =>
    `Column ${number}: ${faceDown > 0 ? `${faceDown} face down, ` : ""}${names(up) || "empty"}`,
};

/** What a screen reader says. */
export const spoken = {
  moved: (card: Card, to: Destination) => `${name(card)} to ${place(to)}.`,
  turnedUp: (card: Card) => `Turned up the ${name(card)}.`,
  drew: (card: Card) => `Drew the ${name(card)}.`,
  turnedOver: "Turned the waste over.",
  atMove: (number: number): string => (number === 0 ? "Back at the start." : `Back at move ${number}.`),
  holding: (card: Card) => `Picked up the ${name(card)}. Choose its place.`,
  canDraw: "You can draw.",
  noMoves: "There is no move.",
  separator: ". ",
};

export const bar = {
  title: (_draw: number) => "Jielong: Klondike Solitaire",
  brand: "Jielong",
  newGame: "New game",
  newShort: "New",
  restart: "Restart",
  restartShort: "Restart",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  draw: "Draw",
  finish: "Finish",
  menu: "Menu",
  deal: "Deal",
  board: "Custom board",
  moves: "Moves",
  preview: "Preview",
  time: "Time",
  score: "Score",
  restarted: "Back at the start.",
  earlierAttempt: (moves: number) => `Earlier attempt (${count(moves, "move")})`,
  bringBack: "Bring my moves back",
};
