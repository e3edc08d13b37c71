// The game on the table: the player's own, or a side game in its place.
import { batch, computed, signal } from "@preact/signals";
import { currentPosition, type Game, statusOf } from "../../game/game.ts";
import type { Facts } from "../storage/formats.ts";
import { changeOwnGame, markOwnGameAssisted, own, replaceOwnGame, setOwnGameOnTable } from "./own-game.ts";

/** A review, a retry, a lesson or a pasted board. It is never stored. */
export interface SideGame {
  readonly game: Game;
  readonly readOnly: boolean;
}

export const sideGame = signal<SideGame | null>(null);

export const game = computed(() => sideGame.value?.game ?? own.value.game);
export const position = computed(() => currentPosition(game.value));
export const status = computed(() => statusOf(game.value));
export const isPlayable = computed(() => status.value === "playing" && !sideGame.value?.readOnly);

export function showSideGame(side: SideGame | null): void {
  sideGame.value = side;
  setOwnGameOnTable(side === null);
}

/** The one way in which the game on the table changes. */
export function changeGame(change: (game: Game) => Game): void {
  const side = sideGame.peek();
  if (!side) changeOwnGame(change);
  else if (!side.readOnly) sideGame.value = { ...side, game: change(side.game) };
}

/** Starts a game of the player's own, giving up an unfinished one. */
export function begin(next: Game, facts?: Partial<Facts>): void {
  batch(() => {
    showSideGame(null);
    replaceOwnGame(next, facts);
  });
}

/** Notes that help was used on the game on the table. */
export function markAssisted(): void {
  if (!sideGame.peek()) markOwnGameAssisted();
}
