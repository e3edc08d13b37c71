import { viewAfter } from "../../game/view.ts";
import { destinationOf, type Move, movedCard } from "../../rules/moves.ts";
import { faceDownCount } from "../../rules/position.ts";
import { nextMoves } from "../choose/next-moves.ts";
import { Decision } from "../judge/decision.ts";
import { lead, type Price, pricesOf } from "../judge/prices.ts";
import { type Candidate, DRAW, STAY } from "../judge/sampler.ts";
import type { Odds } from "./comparison.ts";
import { turnsCardUp } from "./goals.ts";

/** A difference is clear when it is at least this much, and at least this many standard errors. */
export const CLEARLY = { by: 0.08, errors: 3 };

/** The hints that would follow these moves, up to the next card turned up. Following them is following the coach. */
export function followUpOf({ workspace, position, view, unseen }: Decision, moves: readonly Move[]): Move[] {
  if (unseen > 0 || faceDownCount(position) === 0) return [];
  const line = [...moves];
  while (!turnsCardUp(position, line)) {
    const next = nextMoves(new Decision(workspace, viewAfter(view, line))).moves;
    if (next.length === 0) return [];
    line.push(...next);
  }
  return line.slice(moves.length);
}

/** What a choice amounts to for the sampler. */
export function candidateOf({ options, sampler, position }: Decision, moves: readonly Move[]): Candidate {
  const last = moves.at(-1) as Move;
  if (last === "D") return position.stock.length > 0 ? DRAW : STAY;
  const listed = options.find(({ plan }) => plan.moves.join() === moves.join());
  if (listed) return listed.candidate;
  const isDirect = moves.slice(0, -1).every((move) => move === "D");
  return (isDirect ? sampler.candidateFor(movedCard(last), destinationOf(last) === "F") : null) ?? STAY;
}

export function oddsOf(decision: Decision, better: Price, worse: Price): Odds {
  const { by, error } = lead(decision, better, worse);
  return {
    better: better.chance,
    worse: worse.chance,
    error,
    isClear: by >= CLEARLY.by && by > CLEARLY.errors * error,
  };
}

/** The chances after two choices, on common layouts. */
export function oddsBetween(decision: Decision, better: Candidate, worse: Candidate, layouts?: number) {
  return oddsOf(decision, ...(pricesOf(decision, [better, worse], layouts) as [Price, Price]));
}
