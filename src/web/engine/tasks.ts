import { autoplay } from "../../coach/choose/autoplay.ts";
import { findDeal } from "../../coach/choose/difficulty.ts";
import { hint, otherMoves } from "../../coach/explain/hint.ts";
import { solutionAt } from "../../coach/practice/solution.ts";
import { countedOnce } from "../../coach/review/kept.ts";
import type { Review } from "../../coach/review/moments.ts";
import { assess } from "../../coach/review/retry.ts";
import { reviewing } from "../../coach/review/review.ts";
import { Workspace } from "../../coach/workspace.ts";
import type { Trail } from "../../game/step.ts";
import type { Position } from "../../rules/position.ts";
import { dailyDeal } from "../../solver/daily.ts";
import { fateOf } from "../../solver/lost-at.ts";
import { readBackup } from "../storage/backup.ts";

function* reviewingForProgress(workspace: Workspace, trail: Trail): Generator<Review, Review> {
  const found = yield* reviewing(workspace, trail);
  return { ...found, habits: countedOnce(trail, found.habits) };
}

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
    solutionAt: solutionAt.bind(null, workspace),
    methodPlays: (opening: Position) => autoplay(workspace, opening, "method"),
    coachPlays: (opening: Position) => autoplay(workspace, opening),
    /** A review comes in instalments, to a worker that has no other job. */
    beginReview(trail: Trail): void {
      review = reviewingForProgress(workspace, trail);
    },
    continueReview: () => review.next(),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
