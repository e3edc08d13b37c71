// The player's own game: stored with every change, timed, and shared by all tabs so that none can lose it or count it twice.
import { batch, computed, signal } from "@preact/signals";
import { createGame, type Game, giveUp, statusOf } from "../../game/game.ts";
import { randomDealNumber } from "../../rules/deal.ts";
import { settings } from "../settings/settings.ts";
import type { Facts } from "../storage/formats.ts";
import { archive } from "../storage/history.ts";
import { decodeGame, encodeGame, recordOf, type SavedGame } from "../storage/saved-game.ts";
import { Slot } from "../storage/slot.ts";
import { Stopwatch } from "./stopwatch.ts";

// Not `randomUUID`, which a phone does not have when it plays from a computer over plain HTTP.
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

function withFreshFacts(game: Game, facts: Partial<Facts> = {}): SavedGame {
  const counts = "deal" in game.start && game.moves.length === 0;
  return {
    game,
    facts: {
      id: newId(),
      elapsedMs: 0,
      assisted: false,
      daily: null,
      counts,
      startedAt: null,
      endedAt: null,
      ...facts,
    },
  };
}

const slot = new Slot("game", decodeGame);
const restored = slot.read();
let isOnTable = true;

export const own = signal(
  restored ?? withFreshFacts(createGame({ deal: randomDealNumber(), draw: settings.value.draw })),
);
export const stopwatch = new Stopwatch();

const isUnderWay = (game: Game) => game.moves.length > 0 && statusOf(game) === "playing";

/** Whether starting another game would give one up. */
export const isUnfinished = computed(() => isUnderWay(own.value.game));

function adopt(saved: SavedGame): void {
  const { startedAt, endedAt, elapsedMs } = saved.facts;
  batch(() => {
    own.value = saved;
    stopwatch.set(elapsedMs, startedAt !== null && endedAt === null && isOnTable && !document.hidden);
  });
}

function save(saved: SavedGame): void {
  const record = own.peek().facts.endedAt === null && recordOf(saved);
  if (record) archive(record);
  adopt(saved);
  slot.write(encodeGame(saved));
}

/** Adopts what another tab has stored since, and says whether there was anything. */
function catchUp(): boolean {
  const newer = slot.read();
  if (newer) adopt(newer);
  return newer !== null;
}

/** Saves the game as it now stands, with its clock and dates brought up to date. */
function saveProgress(game: Game, change: Partial<Facts> = {}): void {
  const { game: before, facts } = own.peek();
  const startedAt = facts.startedAt ?? (game.moves === before.moves ? null : Date.now());
  const endedAt = facts.endedAt ?? (statusOf(game) === "playing" ? null : Date.now());
  save({ game, facts: { ...facts, elapsedMs: stopwatch.read(), startedAt, endedAt, ...change } });
}

function saveFacts(change: Partial<Facts>): void {
  catchUp();
  saveProgress(own.peek().game, change);
}

const saveClock = () => saveFacts({});

/** A change is dropped if another tab has moved first, since it was meant for a position that has gone. */
export function changeOwnGame(change: (game: Game) => Game): void {
  if (catchUp()) return;
  const next = change(own.peek().game);
  if (next !== own.peek().game) saveProgress(next);
}

/** Gives up the game if it is unfinished. */
export function replaceOwnGame(game: Game, facts?: Partial<Facts>): void {
  catchUp();
  if (isUnfinished.peek()) saveProgress(giveUp(own.peek().game));
  save(withFreshFacts(game, facts));
}

export function markOwnGameAssisted(): void {
  const { assisted, endedAt } = own.peek().facts;
  if (!assisted && endedAt === null) saveFacts({ assisted: true });
}

/** The clock runs only while the game is on the table. */
export function setOwnGameOnTable(isShown: boolean): void {
  if (isShown === isOnTable) return;
  isOnTable = isShown;
  saveClock();
}

/**
 * Reconciles the game with a backup's, given the ids of all finished games. False if the backup's unfinished game was
 * left out, because it would have replaced another.
 */
export function mergeOwnGame(backedUp: SavedGame, endedIds: ReadonlySet<string>): boolean {
  catchUp();
  // It was finished elsewhere. Played on here it is another game, whose result must not be taken for a copy.
  if (own.peek().facts.endedAt === null && endedIds.has(own.peek().facts.id)) saveFacts({ id: newId() });
  if (!isUnderWay(backedUp.game) || endedIds.has(backedUp.facts.id)) return true;
  const isSameGame = backedUp.facts.id === own.peek().facts.id;
  if (isUnfinished.peek() && !isSameGame) return false;
  if (!isSameGame || backedUp.facts.elapsedMs > own.peek().facts.elapsedMs) save(backedUp);
  return true;
}

export function startOwnGame(): void {
  if (restored) adopt(restored);
  else save(own.peek());
  slot.watch(adopt);
  document.addEventListener("visibilitychange", saveClock);
  addEventListener("pagehide", saveClock);
}
