// Positions from real deals in which, from the seen cards alone, one choice is clearly best.
import type { Mistake } from "../../game/progress.ts";
import { firstStep, nextStep, type Step, type Trail } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { deal, LAST_DEAL } from "../../rules/deal.ts";
import { cardMovesIn, type Move, movedCard } from "../../rules/moves.ts";
import { faceDownCount } from "../../rules/position.ts";
import { nextMoves } from "../choose/next-moves.ts";
import { byTips } from "../choose/tips-player.ts";
import { betterLine } from "../explain/comparison.ts";
import { candidateOf, oddsOf } from "../explain/futures.ts";
import { obviousMoves } from "../explain/hint.ts";
import type { Theme } from "../explain/reasons.ts";
import { Decision } from "../judge/decision.ts";
import { type Price, pricesOf } from "../judge/prices.ts";
import { mean } from "../judge/race.ts";
import { assess, clearlyBetterThan, costOf, type Priced } from "../review/mistakes.ts";
import type { Choice } from "../review/moments.ts";
import type { Workspace } from "../workspace.ts";
import type { Spot } from "./spot.ts";

/** Well above a bare mistake, so that no luck of the sample makes a puzzle. */
const LEAST_COST = 0.15;
const LEAST_ERRORS = 5;
const LEAST_FACE_DOWN = 5;
/** A longer line is more than anyone can be asked to see. */
const MOST_CARD_MOVES = 6;
const LAYOUTS = { screening: 24, others: 96 };
/** How many deals are tried for a wanted theme before any other will do. */
const PATIENCE = 25;

export interface Puzzle {
  readonly step: Step;
  readonly answer: Priced;
}

/** What an answer teaches: the cause of the tempting choice's loss, and what the best one does to the stock. */
export const themesOf = ({ cause, shift }: Priced): Theme[] =>
  [cause?.theme, shift?.theme].filter((theme) => theme != null);

/** Whether every other choice is clearly worse too, but for those that only play the same line in another order. */
function standsAlone(decision: Decision, { better, worse }: Priced): boolean {
  const accountedFor = [
    ...cardMovesIn([...better.moves, ...better.followUp]),
    ...cardMovesIn(worse.moves).slice(-1),
  ].map(movedCard);
  const others = decision.options
    .filter(({ plan }) => !accountedFor.includes(plan.card))
    .map(({ candidate }) => candidate);
  if (others.length === 0) return true;
  const [best, ...prices] = pricesOf(decision, [candidateOf(decision, better.moves), ...others], LAYOUTS.others);
  return prices.every((price) => oddsOf(decision, best as Price, price).isClear);
}

/** A quick look, with the policy's likeliest line standing in for the coach's. */
function looksCostly(decision: Decision, tempting: readonly Move[]): boolean {
  const { sampler, options } = decision;
  const played = candidateOf(decision, tempting);
  const rivals = options.map(({ candidate }) => candidate).filter((candidate) => candidate !== played);
  const [likeliest] = rivals.length > 0 ? sampler.stretches(rivals) : [];
  if (!likeliest) return false;
  const [better = [], worse = []] = sampler.resultsOf([likeliest.line, [played]], LAYOUTS.screening);
  return mean(better) - mean(worse) >= LEAST_COST;
}

/** The answer to the tempting choice, if the two make a puzzle. */
export function puzzleAt(decision: Decision, tempting: readonly Move[]): Priced | null {
  const answer = looksCostly(decision, tempting) ? clearlyBetterThan(decision, tempting) : null;
  if (!answer?.cause || costOf(answer) < Math.max(LEAST_COST, LEAST_ERRORS * answer.odds.error)) return null;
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
    const next = nextMoves(decision, byTips);
    if (next.moves.length === 0) return;
    if (step.unseen === 0 && next.basis !== "safe") yield { decision, step, moves: [...moves], byTips: next.moves };
    moves.push(...next.moves);
    step = next.moves.reduce(nextStep, step);
  }
}

/** That one twin takes the other's place is just as true the other way round, so a contrast must say more. */
const isTelling = ({ contrast, cause }: Priced): boolean =>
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

/** The coach's answer at a spot, worked out afresh. Null if it no longer finds the tempting choice clearly worse. */
export function answerAt(workspace: Workspace, step: Step, tempting: readonly Move[]): Priced | null {
  return clearlyBetterThan(new Decision(workspace, viewOf(step)), tempting);
}

/** What is kept of a game's mistakes. */
export function summarise(workspace: Workspace, { steps }: Trail, mistakes: readonly Choice[]): Mistake<Theme>[] {
  return mistakes.map(({ move, cost, comparison }) => ({
    move,
    cost: Math.round((1000 * cost) / comparison.odds.better) / 1000,
    theme: themesOf(comparison)[0] ?? null,
    isPuzzle:
      Boolean(comparison.cause ?? comparison.contrast) &&
      assess(workspace, steps[move - 1] as Step, comparison.worse.moves).kind === "mistake",
  }));
}
