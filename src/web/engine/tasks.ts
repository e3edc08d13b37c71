import { autoplay } from "../../coach/choose/autoplay.ts";
import { findDeal } from "../../coach/choose/difficulty.ts";
import { hint, otherMoves } from "../../coach/explain/hint.ts";
import type { Theme } from "../../coach/explain/reasons.ts";
import { answerAt, findPuzzle, summarise } from "../../coach/practice/puzzles.ts";
import type { Spot } from "../../coach/practice/spot.ts";
import type { Review } from "../../coach/review/moments.ts";
import { assess } from "../../coach/review/retry.ts";
import { reviewing } from "../../coach/review/review.ts";
import { Workspace } from "../../coach/workspace.ts";
import type { Trail } from "../../game/step.ts";
import type { Position } from "../../rules/position.ts";
import { dailyDeal } from "../../solver/daily.ts";
import { fateOf } from "../../solver/lost-at.ts";
import { readBackup } from "../storage/backup.ts";

/** All that one worker can be asked. None is loaded on demand: WebKit would run the worker's own code a second time for it. */
export function createTasks() {
  const workspace = new Workspace();
  const { solver } = workspace;
  let review: Generator<Review, Review>;
  return {
    readBackup,
    solve: solver.solve.bind(solver),
    fateOf: fateOf.bind(null, solver),
    dailyDeal: dailyDeal.bind(null, solver),
    findDeal: findDeal.bind(null, workspace),
    hint: hint.bind(null, workspace),
    otherMoves: otherMoves.bind(null, workspace),
    assess: assess.bind(null, workspace),
    answerAt: answerAt.bind(null, workspace),
    coachPlays: (opening: Position) => autoplay(workspace, opening),
    findPuzzle(from: number, wanted: Theme | null): Spot {
      const { deal, draw, moves, tempting } = findPuzzle(workspace, from, wanted);
      return { deal, draw, moves, tempting };
    },
    /** What is kept of a game's mistakes. */
    summarise,
    /** A review comes in instalments, to a worker that has no other job. */
    beginReview(trail: Trail): void {
      review = reviewing(workspace, trail);
    },
    continueReview: () => review.next(),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
