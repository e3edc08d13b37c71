import { signal } from "@preact/signals";
import type { Game } from "../../game/game.ts";
import type { Problem } from "../../rules/errors.ts";
import { isUnfinished } from "../play/own-game.ts";
import { begin } from "../play/session.ts";
import type { Facts } from "../storage/formats.ts";

export type PlainDialog = "menu" | "new-game" | "give-up" | "help" | "keys" | "settings" | "daily" | "statistics";

export type OpenDialog =
  | { name: PlainDialog }
  | { name: "share"; game: Game }
  | { name: "replace"; game: Game; facts?: Partial<Facts> }
  | { name: "bad-link"; problem: Problem };

export const dialog = signal<OpenDialog | null>(null);

export function openDialog(which: OpenDialog): void {
  dialog.value = which;
}

export function closeDialog(): void {
  dialog.value = null;
}

export function beginAndClose(game: Game, facts?: Partial<Facts>): void {
  closeDialog();
  begin(game, facts);
}

/** Starts a game, asking first if that would give one up. */
export function offerGame(game: Game, facts?: Partial<Facts>): void {
  if (isUnfinished.value) openDialog({ name: "replace", game, facts });
  else beginAndClose(game, facts);
}
