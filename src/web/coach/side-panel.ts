import { batch, effect, signal } from "@preact/signals";
import type { TipNumber } from "../../coach/reasons.ts";
import type { Game } from "../../game/game.ts";
import { closeDialog } from "../dialogs/open.ts";
import { showSideGame, sideGame } from "../play/session.ts";

/** `id` names the stored record, if the game has one. */
export type SidePanel =
  { kind: "review"; game: Game; id: string } | { kind: "lesson"; tip: TipNumber } | { kind: "solution"; game: Game };

/** The panel beside the table. It puts games of its own on the table, and the player's returns when it closes. */
export const sidePanel = signal<SidePanel | null>(null);

export function openSidePanel(panel: SidePanel): void {
  batch(() => {
    closeDialog();
    sidePanel.value = panel;
  });
}

export function closeSidePanel(): void {
  batch(() => {
    sidePanel.value = null;
    showSideGame(null);
  });
}

// Starting a game takes the table back.
effect(() => {
  if (!sideGame.value) sidePanel.value = null;
});
