import { batch, computed, signal } from "@preact/signals";
import { createGame, currentPosition, type Game, giveUp, statusOf } from "../../game/game.ts";
import { LAST_DEAL } from "../../rules/deal.ts";
import { settings } from "../settings/settings.ts";
import type { Facts } from "../storage/formats.ts";
import { archive } from "../storage/history.ts";
import { decodeGame, encodeGame, recordOf, type SavedGame } from "../storage/saved-game.ts";
import { Slot } from "../storage/slot.ts";
import { Stopwatch } from "./stopwatch.ts";

/** A game shown for a while in place of the player's own: a review, a retry or a lesson. It is never stored. */
export interface SideGame {
  readonly game: Game;
  readonly readOnly: boolean;
}

export const randomDealNumber = (): number => 1 + Math.floor(Math.random() * LAST_DEAL);

function freshlySaved(game: Game, facts: Partial<Facts> = {}): SavedGame {
  // Not `randomUUID`, which a phone does not have when it plays from a computer over plain HTTP.
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
  const counts = "deal" in game.start && game.moves.length === 0;
  return {
    game,
    facts: { id, elapsedMs: 0, assisted: false, daily: null, counts, startedAt: null, endedAt: null, ...facts },
  };
}

/** All tabs share this one game, so none can lose it or count it twice. */
const slot = new Slot("game", decodeGame);
const restored = slot.read();

export const own = signal(
  restored ?? freshlySaved(createGame({ deal: randomDealNumber(), draw: settings.value.draw })),
);
export const sideGame = signal<SideGame | null>(null);

/** The game on the table. */
export const game = computed(() => sideGame.value?.game ?? own.value.game);
export const position = computed(() => currentPosition(game.value));
export const status = computed(() => statusOf(game.value));
export const isPlayable = computed(() => status.value === "playing" && !sideGame.value?.readOnly);

const isUnderWay = (some: Game) => some.moves.length > 0 && statusOf(some) === "playing";

/** Whether starting another game would give one up. */
export const isUnfinished = computed(() => isUnderWay(own.value.game));

export const stopwatch = new Stopwatch();

function show(saved: SavedGame): void {
  const { startedAt, endedAt, elapsedMs } = saved.facts;
  batch(() => {
    own.value = saved;
    stopwatch.set(elapsedMs, startedAt !== null && endedAt === null && !document.hidden && !sideGame.value);
  });
}

function keep(saved: SavedGame): void {
  const record = own.value.facts.endedAt === null && recordOf(saved);
  if (record) archive(record);
  show(saved);
  slot.write(encodeGame(saved));
}

/** Takes over what another tab has stored since, and says whether there was anything. */
function catchUp(): boolean {
  const newer = slot.read();
  if (newer) show(newer);
  return newer !== null;
}

function amend(next: Game, change: Partial<Facts> = {}): void {
  const { game: before, facts } = own.value;
  const now = Date.now();
  keep({
    game: next,
    facts: {
      ...facts,
      elapsedMs: stopwatch.read(),
      startedAt: facts.startedAt ?? (next.moves === before.moves ? null : now),
      endedAt: facts.endedAt ?? (statusOf(next) === "playing" ? null : now),
      ...change,
    },
  });
}

function amendFacts(change: Partial<Facts> = {}): void {
  catchUp();
  amend(own.value.game, change);
}

/** The one way in which the game on the table changes. */
export function changeGame(change: (game: Game) => Game): void {
  const side = sideGame.value;
  if (side) {
    if (!side.readOnly) sideGame.value = { ...side, game: change(side.game) };
  } else if (!catchUp()) {
    const next = change(own.value.game);
    if (next !== own.value.game) amend(next);
  }
}

/** Replaces the player's game, giving it up if it is unfinished. */
export function begin(next: Game, facts?: Partial<Facts>): void {
  batch(() => {
    catchUp();
    sideGame.value = null;
    if (isUnfinished.value) amend(giveUp(own.value.game));
    keep(freshlySaved(next, facts));
  });
}

/** Takes up an unfinished game from a backup. False if that would have replaced another one. */
export function resume(saved: SavedGame): boolean {
  catchUp();
  if (!isUnderWay(saved.game) || saved.facts.id === own.value.facts.id) return true;
  if (isUnfinished.value) return false;
  keep(saved);
  return true;
}

export function markAssisted(): void {
  const { assisted, endedAt } = own.peek().facts;
  if (!assisted && endedAt === null && !sideGame.peek()) amendFacts({ assisted: true });
}

export function showSideGame(side: SideGame | null): void {
  const wasAside = sideGame.peek() !== null;
  sideGame.value = side;
  if (wasAside !== (side !== null)) amendFacts();
}

export function startSession(): void {
  if (restored) show(restored);
  else keep(own.value);
  slot.watch(show);
  document.addEventListener("visibilitychange", () => amendFacts());
  addEventListener("pagehide", () => amendFacts());
}
