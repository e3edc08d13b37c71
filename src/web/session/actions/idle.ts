// What is done while the player is doing nothing: reviewing finished games.
import { signal } from "@preact/signals-core";
import { summarise } from "../../../coach/practice/progress.ts";
import { isOpen } from "../../../game/game.ts";
import { runReview } from "../../engine/run-review.ts";
import type { StoredRecord } from "../../storage/formats.ts";
import { gameOfRecord, summaryOf, withReview } from "../../storage/saved-game.ts";
import { attempt } from "../../storage/stored-value.ts";
import { type Lifetime, Task } from "../lifetime.ts";
import type { Session } from "../session.ts";

const IDLE_MS = { playing: 4000, otherwise: 800 };
/** Between one game's review and the next, so that a backlog does not warm a phone. */
const REST_MS = 5000;
/** A long imported history is not worth the battery. */
const LATEST_GAMES = 200;

/** Newest first: the latest games that have no review, and any that an older coach judged. */
const dueForReview = (records: readonly StoredRecord[]): StoredRecord[] =>
  [...records].reverse().filter((record, age) => !summaryOf(record) && (record.review || age < LATEST_GAMES));

/** The present spell of idleness, if there is one. Any move, question to the coach or hiding of the page ends it. */
function watchIdleness(session: Session) {
  const spell = signal<Lifetime | null>(null);
  session.lifetime.watch((run) => {
    spell.value = null;
    const { mode, sheet } = session;
    if (!session.isVisible.value || mode.isBusy || sheet.value?.name === "finding") return;
    // Reading the game is what starts the wait afresh with every move.
    const isPlaying = isOpen(mode.play.game.value) && mode.isBeingPlayed && !sheet.value;
    run.after(IDLE_MS[isPlaying ? "playing" : "otherwise"], () => {
      spell.value = run;
    });
  });
  return spell;
}

/** A review pauses when idleness ends and goes on from there. */
export function workWhenIdle(session: Session): void {
  const { history, engine, lifetime } = session;
  const spell = watchIdleness(session);
  /** By id, the games that have had their turn. One whose moves are damaged must not hold up the others. */
  const tried = new Set<string>();
  const isFree = signal(true);

  async function review(record: StoredRecord): Promise<void> {
    const game = attempt(() => gameOfRecord(record));
    tried.add(record.id);
    if (!game) return;
    const findings = await runReview(engine, lifetime.signal, game, () => lifetime.until(spell));
    history.add(withReview(record, summarise(findings)));
  }

  async function doNext(signal: AbortSignal): Promise<void> {
    const { records } = await history.read().catch(() => ({ records: [] }));
    const record = dueForReview(records).find(({ id }) => !tried.has(id));
    if (!record || signal.aborted) return;
    isFree.value = false;
    await review(record).finally(() =>
      lifetime.after(REST_MS, () => {
        isFree.value = true;
      }),
    );
  }

  lifetime.watch((run) => {
    if (spell.value && isFree.value) new Task(run, doNext);
  });
}
