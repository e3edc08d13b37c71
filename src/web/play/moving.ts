import { createGame, isFull, play, redo, restart, undo } from "../../game/game.ts";
import type { Card } from "../../rules/cards.ts";
import { isLegal, type Move, movedCard, moveOf, obstacleTo, runFrom, sourceOf } from "../../rules/moves.ts";
import { MAX_MOVES } from "../../rules/notation.ts";
import { shake } from "../table/motion.ts";
import { destinationFor, type Pile } from "../table/piles.ts";
import { notify, type Wording } from "./notice.ts";
import { own } from "./own-game.ts";
import { scheduleSafeMove } from "./safe-moves.ts";
import { begin, changeGame, game, isPlayable, position, showSideGame, sideGame } from "./session.ts";

/** Shakes the card and says why it cannot move. */
export function refuse(card: Card | undefined, why: Wording): void {
  if (card) shake(runFrom(position.value, card));
  notify(why);
}

/** Plays moves that the player chose, all at once. */
export function playMoves(moves: readonly Move[]): void {
  changeGame((current) => moves.reduce(play, current));
  scheduleSafeMove();
}

export function attempt(move: Move): void {
  if (!isPlayable.value) return;
  const obstacle = obstacleTo(position.value, move);
  if (obstacle) refuse(move === "D" ? undefined : movedCard(move), ({ table }) => table.obstacle(obstacle));
  else if (isFull(game.value)) notify(({ problems }) => problems["too-many-moves"]({ limit: MAX_MOVES }));
  else playMoves([move]);
}

/** Puts a card on the first of the piles that takes it, or says why the first one does not. */
export function drop(card: Card, piles: readonly Pile[]): void {
  const destinations = piles.flatMap((pile) => destinationFor(pile) ?? []);
  const to = destinations.find((each) => isLegal(position.value, moveOf(card, each))) ?? destinations[0];
  if (to && to !== sourceOf(position.value, card)) attempt(moveOf(card, to));
}

export const undoMove = (): void => changeGame(undo);
export const redoMove = (): void => changeGame(redo);

/** A finished game's result stands, so playing its deal again is a new game. */
export function restartGame(): void {
  const { start, cursor } = game.value;
  if (isPlayable.value) {
    changeGame(restart);
    if (cursor > 0) notify(({ bar }) => bar.restarted, { label: ({ bar }) => bar.bringBack, run: undoMove });
  } else if (sideGame.value) showSideGame({ ...sideGame.value, game: { ...game.value, cursor: 0 } });
  else begin(createGame(start), { daily: own.value.facts.daily });
}
