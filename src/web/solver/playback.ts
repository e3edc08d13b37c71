import { signal } from "@preact/signals";
import { play } from "../../game/game.ts";
import type { Move } from "../../rules/moves.ts";
import { changeGame, game } from "../play/session.ts";
import { onGameChange } from "../play/watch.ts";

const PAUSE_MS = { finish: 70, solution: 600, solutionDraw: 320 };

interface Playback {
  readonly kind: "finish" | "solution";
  readonly moves: readonly Move[];
  readonly isPaused: boolean;
}

/** A line that is being played out on the table. Any other change to the game ends it. */
export const playback = signal<Playback | null>(null);
let timer = 0;

export function setPlayback(next: Playback | null): void {
  clearTimeout(timer);
  playback.value = next?.moves.length ? next : null;
  if (!next?.moves.length || next.isPaused) return;
  const isDraw = next.kind === "solution" && next.moves[0] === "D";
  timer = setTimeout(() => playNextMove(false), PAUSE_MS[isDraw ? "solutionDraw" : next.kind]);
}

export function playNextMove(isPaused: boolean): void {
  const current = playback.value;
  const [move, ...moves] = current?.moves ?? [];
  if (!current || !move) return;
  const { start } = game.value;
  changeGame((before) => play(before, move));
  // Another tab may have moved first, and then the line no longer fits.
  setPlayback(game.value.start === start ? { ...current, moves, isPaused } : null);
}

onGameChange(() => setPlayback(null));
