import { computed, signal } from "@preact/signals";
import type { Hint } from "../../coach/hint.ts";
import { currentView } from "../../game/view.ts";
import { movedCard } from "../../rules/moves.ts";
import { playMoves } from "../play/moving.ts";
import { game, isPlayable, markAssisted } from "../play/session.ts";
import { onGameChange } from "../play/watch.ts";
import { setPlayback } from "../solver/playback.ts";
import { thinkQuickly } from "../workers/think.ts";

export const shownHint = signal<Hint | "thinking" | null>(null);
let pending = new AbortController();

/** The cards that the hint would move from where they lie now. */
export const hintedCards = computed(() => {
  const advice = shownHint.value === "thinking" ? null : shownHint.value?.advice;
  if (advice?.kind !== "move") return [];
  const { preparation, draws, card } = advice.plan;
  return [...preparation.map(movedCard), ...(draws > 0 ? [] : [card])];
});

export function dismissHint(): void {
  pending.abort();
  shownHint.value = null;
}

onGameChange(dismissHint);

/** The first press shows the advice, and the second plays it. */
export async function pressHint(): Promise<void> {
  const shown = shownHint.value;
  if (!isPlayable.value || shown === "thinking") return;
  if (shown) return playMoves(shown.moves);
  setPlayback(null);
  pending = new AbortController();
  shownHint.value = "thinking";
  const view = currentView(game.value);
  const advice = await thinkQuickly((mind) => mind.hint(view), pending.signal).catch((error) => {
    dismissHint();
    throw error;
  });
  markAssisted();
  shownHint.value = advice;
}
