// What is done while the player is doing nothing: finding the next puzzle, and reviewing finished games.
import { isOpen } from "../../../game/game.ts";
import { trailOf } from "../../../game/step.ts";
import { deal } from "../../../rules/deal.ts";
import { InputError } from "../../../rules/errors.ts";
import { replay } from "../../../rules/moves.ts";
import { parseMoves } from "../../../rules/notation.ts";
import type { StoredRecord } from "../../storage/formats.ts";
import { Task } from "../lifetime.ts";
import type { Session } from "../session.ts";

const IDLE_MS = { playing: 4000, otherwise: 800 };
/** A long imported history is not worth the battery. */
const LATEST_GAMES = 200;

const isAwaited = (task: Task<unknown> | null) => task !== null && task.result.value === null && !task.hasFailed.value;

function isBusy({ mode, sheet }: Session): boolean {
  const tasks = [
    mode.hints.task.value,
    mode.hints.others.value,
    mode.kind === "review" ? mode.task : null,
    mode.kind === "exercise" ? mode.assessment.value : null,
    "analysis" in mode ? mode.analysis.verdict.value : null,
  ];
  return tasks.some(isAwaited) || sheet.value?.name === "finding" || !mode.hand.isFree.value;
}

/** Null for a record whose moves have been damaged, which must not hold up the others. */
function playOf({ deal: number, draw, moves: text }: StoredRecord) {
  try {
    const [opening, moves] = [deal(number, draw), parseMoves(text)];
    replay(opening, moves);
    return trailOf(opening, moves);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** It has a worker of its own, which is ended by any move, any question to the coach, and the page being hidden. */
export function workWhenIdle(session: Session): void {
  const { history, practice, engine } = session;
  let reviewedAt = -1;

  async function work(signal: AbortSignal): Promise<void> {
    const revision = history.revision.peek();
    if (revision === reviewedAt && !practice.needsPuzzle) return;
    const { records } = await history.read().catch(() => ({ records: [] }));
    const due = records.slice(-LATEST_GAMES).filter(({ review }) => !review);
    const reviewAll = (some: readonly StoredRecord[]) =>
      engine.long(signal, async (tasks) => {
        for (const record of some) {
          const play = playOf(record);
          const review = play && (await tasks.summarise(play));
          if (signal.aborted) return;
          if (review) history.add({ ...record, review });
        }
      });
    // The game just finished comes before the puzzles, and a backlog after them.
    const latest = due.splice(-1);
    if (latest.length > 0) await reviewAll(latest);
    while (practice.needsPuzzle) await practice.prepare(records, signal);
    if (due.length > 0) await reviewAll(due.reverse());
    reviewedAt = revision;
  }

  session.lifetime.watch((run) => {
    if (!session.isVisible.value || isBusy(session)) return;
    const { mode } = session;
    // Reading the game is what starts the wait afresh with every move.
    const isPlaying = isOpen(mode.play.game.value) && mode.kind !== "exercise" && !session.sheet.value;
    run.after(IDLE_MS[isPlaying ? "playing" : "otherwise"], () => new Task(run, work));
  });
}
