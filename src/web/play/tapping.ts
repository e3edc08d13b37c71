import { currentPosition, type Game, play, undo } from "../../game/game.ts";
import type { Card } from "../../rules/cards.ts";
import { type CardMove, isLegal, movedCard, moveOf, movesOf, runFrom, sourceOf } from "../../rules/moves.ts";
import { settings } from "../settings/settings.ts";
import { destinationFor, movableCards, type Pile } from "../table/piles.ts";
import { announce } from "./announcer.ts";
import { type Held, held, putDown } from "./hand.ts";
import { attempt, refuse } from "./moving.ts";
import { scheduleSafeMove } from "./safe-moves.ts";
import { changeGame, game, isPlayable, position } from "./session.ts";

/** The latest move made by a tap, and the game that it led to. */
let tapped: { move: CardMove; game: Game } | null = null;

/** The next place for a card that a tap has just moved, among those that it could have gone to. */
function nextPlace(card: Card): CardMove | undefined {
  if (tapped?.game !== game.value || movedCard(tapped.move) !== card) return undefined;
  const places = movesOf(currentPosition(undo(game.value)), card);
  return places.length > 1 ? places[(places.indexOf(tapped.move) + 1) % places.length] : undefined;
}

function sendToBestPlace(card: Card): void {
  const replacement = nextPlace(card);
  const move = replacement ?? movesOf(position.value, card)[0];
  if (!move) {
    refuse(card, ({ table }) => table.nowhereToGo(card));
    return;
  }
  if (replacement) {
    changeGame((current) => play(undo(current), replacement));
    scheduleSafeMove();
  } else attempt(move);
  tapped = { move, game: game.value };
}

function pickUp(pile: Pile, cards: readonly Card[]): void {
  const [head] = cards;
  if (!head) return;
  held.value = { pile, cards };
  announce(({ spoken }) => spoken.holding(head));
}

/** At most one card of a run fits a given pile, so nobody has to aim at it. Its own pile means "its best place". */
function placeHeld({ pile: from, cards }: Held, pile: Pile): void {
  putDown();
  const to = destinationFor(pile);
  const [head, end] = [cards[0] as Card, cards.at(-1) as Card];
  if (pile === from) {
    const isUp = (card: Card) => isLegal(position.value, moveOf(card, "F"));
    const canMove = (card: Card) => movesOf(position.value, card).length > 0;
    sendToBestPlace(cards.find(isUp) ?? cards.find(canMove) ?? head);
  } else if (to) {
    const fitting = movableCards(position.value, from).find((card) => isLegal(position.value, moveOf(card, to)));
    attempt(moveOf(fitting ?? (to === "F" ? end : head), to));
  } else pickUp(pile, movableCards(position.value, pile));
}

/** A pile chosen with a key or a screen reader: first the one to take from, then the one to put on. */
export function choosePile(pile: Pile): void {
  if (!isPlayable.value) return;
  if (pile === "stock") attempt("D");
  else if (held.value) placeHeld(held.value, pile);
  else pickUp(pile, movableCards(position.value, pile));
}

export function tap(pile: Pile, card: Card | undefined): void {
  if (held.value?.pile === pile) putDown();
  else if (held.value) placeHeld(held.value, pile);
  else if (!card) return;
  else if (!sourceOf(position.value, card)) {
    refuse(card, ({ table }) => (pile === "waste" ? table.onlyTopOfWaste : table.faceDown));
  } else if (settings.value.tapThenPlace) pickUp(pile, runFrom(position.value, card));
  else sendToBestPlace(card);
}
