import { computed, effect, signal } from "@preact/signals";
import { goTo } from "../../game/game.ts";
import type { Position } from "../../rules/position.ts";
import type { Solution } from "../../solver/solve.ts";
import { notify } from "../play/notice.ts";
import { changeGame, game, isPlayable, markAssisted, position, sideGame } from "../play/session.ts";
import { onGameChange } from "../play/watch.ts";
import { settings } from "../settings/settings.ts";
import { cancellableEffect } from "../workers/cancellable.ts";
import { thinkApart, thinkQuickly } from "../workers/think.ts";
import { setPlayback } from "./playback.ts";

const QUICK_NODES = 3000;
const PATIENCE = { milliseconds: 20_000 };

/** What the player has asked about this position. */
export const question = signal<"verdict" | "solution" | null>(null);

export const canAsk = computed(() => isPlayable.value && !sideGame.value);
export const isVerdictWanted = computed(() => canAsk.value && (question.value !== null || settings.value.showVerdict));

/** Null while the search runs. For an unwinnable position, `lostAt` follows when it is found. */
export const answer = signal<(Solution & { lostAt?: number | null }) | null>(null);

onGameChange(() => {
  question.value = null;
});

/** Most positions are decided in a moment, and only the rest are worth a worker of their own. */
export async function solveInTime(shown: Position, signal: AbortSignal): Promise<Solution> {
  const quick = await thinkQuickly((mind) => mind.solve(shown, { nodes: QUICK_NODES }), signal);
  return quick.verdict === "unknown" ? thinkApart((mind) => mind.solve(shown, PATIENCE), signal) : quick;
}

async function findAnswer(signal: AbortSignal): Promise<void> {
  const solution = await solveInTime(position.value, signal);
  markAssisted();
  answer.value = solution;
  if (solution.verdict !== "unwinnable") return;
  const positions = game.value.steps.slice(0, game.value.cursor + 1).map((step) => step.position);
  const { lostAt } = await thinkApart((mind) => mind.fateOf(positions, PATIENCE), signal);
  answer.value = { ...solution, lostAt };
}

export function rewind(lostAt: number): void {
  changeGame((current) => goTo(current, lostAt - 1));
  notify(({ solver }) => solver.rewound(lostAt - 1));
}

export function watchVerdict(): void {
  cancellableEffect((signal) => {
    answer.value = null;
    return isVerdictWanted.value && findAnswer(signal);
  });
  effect(() => {
    if (question.value !== "solution" || answer.value?.verdict !== "winnable") return;
    setPlayback({ kind: "solution", moves: answer.value.moves, isPaused: false });
    question.value = null;
  });
}
