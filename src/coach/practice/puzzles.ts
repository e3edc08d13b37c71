// Positions from real deals in which, from the seen cards alone, one choice is clearly best.
import type { Mistake } from "../../game/progress.ts";
import { firstStep, nextStep, type Step } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { deal, LAST_DEAL } from "../../rules/deal.ts";
import { cardMovesIn, type Move, movedCard } from "../../rules/moves.ts";
import { faceDownCount } from "../../rules/position.ts";
import { Decision } from "../choose/decision.ts";
import { forcedMoves } from "../choose/forced.ts";
import { movesByTips } from "../choose/tips-player.ts";
import { betterLine, type Comparison, costOf } from "../explain/comparison.ts";
import { obviousMoves } from "../explain/obvious.ts";
import type { Theme } from "../explain/reasons.ts";
import { oddsBetween } from "../judge/worth.ts";
import { bestMoves, mistakeIn, sideBySide } from "../review/mistakes.ts";
import type { Choice } from "../review/moments.ts";
import { assess } from "../review/retry.ts";
import type { Workspace } from "../workspace.ts";
import type { Spot } from "./spot.ts";

/** Well above a bare mistake, so that no error of the judge makes a puzzle. */
const LEAST_COST = 0.15;
const LEAST_FACE_DOWN = 5;
/** A longer line is more than anyone can be asked to see. */
const MOST_CARD_MOVES = 6;
/** How many deals are tried for a wanted theme before any other will do. */
const PATIENCE = 25;

export interface Puzzle {
  readonly step: Step;
  readonly answer: Comparison;
}

/** What an answer teaches: the cause of the tempting choice's loss, and what the best one does to the stock. */
export const themesOf = ({ cause, shift }: Comparison): Theme[] =>
  [cause?.theme, shift?.theme].filter((theme) => theme != null);

/** Whether every other choice is clearly worse too, but for those that only play the same line in another order. */
function standsAlone(decision: Decision, { better, worse }: Comparison): boolean {
  const accountedFor = [
    ...cardMovesIn([...better.moves, ...better.followUp]),
    ...cardMovesIn(worse.moves).slice(-1),
  ].map(movedCard);
  const best = decision.worth(better.moves);
  return decision.options.every(
    ({ card, moves }) => accountedFor.includes(card) || oddsBetween(best, decision.worth(moves)).isClear,
  );
}

/** The answer to the tempting choice, if the two make a puzzle. */
export function puzzleAt(decision: Decision, tempting: readonly Move[]): Comparison | null {
  if (decision.worth().chance - decision.worth(tempting).chance < LEAST_COST) return null;
  const answer = mistakeIn(decision, tempting);
  if (!answer?.cause || costOf(answer) < LEAST_COST) return null;
  const isShort = [betterLine(answer), [...answer.better.moves, ...answer.better.followUp]].every(
    (line) => cardMovesIn(line).length <= MOST_CARD_MOVES,
  );
  return isShort && standsAlone(decision, answer) ? answer : null;
}

/** The real choices of a game played by the nine tips, in its middle, once the stock has been seen. */
export function* choicesIn(workspace: Workspace, number: number) {
  const moves: Move[] = [];
  for (let step = firstStep(deal(number)); faceDownCount(step.position) >= LEAST_FACE_DOWN; ) {
    const decision = new Decision(workspace, viewOf(step));
    const next = movesByTips(decision);
    if (next.length === 0) return;
    if (step.unseen === 0 && !forcedMoves(decision)) yield { decision, step, moves: [...moves], byTips: next };
    moves.push(...next);
    step = next.reduce(nextStep, step);
  }
}

/** Whether the contrast teaches something. That one twin takes the other's place does not, as either would. */
const isTelling = ({ contrast, cause }: Comparison): boolean =>
  contrast !== null && !(cause?.code === "takes-place" && contrast.goal === cause.blocked);

/** The first puzzle from this deal on, with a contrast to show for it. It prefers the wanted theme, for a while. */
export function findPuzzle(workspace: Workspace, from: number, wanted: Theme | null = null): Spot & Puzzle {
  let fallback: (Spot & Puzzle) | null = null;
  for (let tried = 0; ; tried++) {
    if (fallback && tried >= PATIENCE) return fallback;
    const number = ((from + tried - 1) % LAST_DEAL) + 1;
    for (const { decision, step, moves, byTips: chosen } of choicesIn(workspace, number)) {
      const tempting = obviousMoves(decision)[0]?.moves ?? chosen;
      const answer = puzzleAt(decision, tempting);
      if (!answer || !isTelling(answer) || assess(workspace, step, tempting).kind !== "mistake") continue;
      const found = { deal: number, draw: 3 as const, moves, tempting, step, answer };
      if (!wanted || themesOf(answer).includes(wanted)) return found;
      fallback ??= found;
    }
  }
}

/** The coach's choice beside the tempting one. */
export function answerAt(workspace: Workspace, step: Step, tempting: readonly Move[]): Comparison {
  const decision = new Decision(workspace, viewOf(step));
  return sideBySide(decision, bestMoves(decision), tempting);
}

/** What is kept of a game's mistakes. */
export function summarise(mistakes: readonly Choice[]): Mistake<Theme>[] {
  return mistakes.map(({ move, cost, comparison }) => ({
    move,
    cost: Math.round((1000 * cost) / comparison.odds.better) / 1000,
    theme: themesOf(comparison)[0] ?? null,
    isPuzzle: Boolean(comparison.cause ?? comparison.contrast),
  }));
}
