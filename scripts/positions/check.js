// What a position must be to become a lesson or a puzzle, and how hard it is.
import { isDeepStrictEqual } from "node:util";
import { Decision } from "../../dist/coach/choose/decision.js";
import { betterLine, costOf } from "../../dist/coach/explain/comparison.js";
import { oddsBetween } from "../../dist/coach/judge/worth.js";
import { methodAdvice } from "../../dist/coach/method/advice.js";
import { firstHabits, HABITS, habitsWithout } from "../../dist/coach/method/habits.js";
import { MOVES_IN_MIND } from "../../dist/coach/method/routine.js";
import { stepAtSpot } from "../../dist/coach/practice/spot.js";
import { bestMoves, reasonsOver, sideBySide } from "../../dist/coach/review/mistakes.js";
import { assess } from "../../dist/coach/review/retry.js";
import { viewOf } from "../../dist/game/view.js";
import { cardMovesIn, movedCard } from "../../dist/rules/moves.js";
import { parseMoves } from "../../dist/rules/notation.js";
import { isOwnReason } from "./own-reason.js";
import { choiceBy, LEAST_COST, workspace } from "./search.js";

const MOST_PLAYED_FIRST = 3;
const LEVEL = { least: 700, perRung: 100, perMove: 60 };

/** A choice that is about as good as the answer, and does not merely play its line in another order. */
function rivalOf(decision, { better }) {
  const ofTheLine = cardMovesIn([...better.moves, ...better.followUp]).map(movedCard);
  const best = decision.worth(better.moves);
  return decision.options.find(
    ({ card, moves }) => !ofTheLine.includes(card) && !oddsBetween(best, decision.worth(moves)).isClear,
  );
}

function situationOf({ deal, moves }) {
  const step = stepAtSpot({ deal, moves: parseMoves(moves) });
  return { step, decision: new Decision(workspace, viewOf(step)) };
}

/** The answer beside the tempting choice, if trying that choice fails for the very same reason. */
function comparisonAt({ step, decision, answer }, tempting) {
  if (decision.worth(answer).chance - decision.worth(tempting).chance < LEAST_COST) return null;
  const comparison = sideBySide(decision, answer, tempting);
  return isDeepStrictEqual(assess(workspace, step, tempting).comparison, comparison) ? comparison : null;
}

/** The lowest rung of the ladder from which on every player gets it right. */
function rungOf({ step, decision, answer }) {
  const fails = (rung) => {
    const choice = choiceBy(decision, firstHabits(rung));
    return String(choice) !== String(answer) && assess(workspace, step, choice).kind !== "sound";
  };
  return [...HABITS.keys()].findLastIndex(fails) + 1;
}

/**
 * The candidate with its answer and what was measured of it, or null if it will not do.
 * A rival choice would let a player dodge the question, so it is played, and the question asked after it.
 */
export function checked(candidate, playedFirst = 0) {
  const { habit, decoy, tip, moves } = candidate;
  const { step, decision } = situationOf(candidate);
  const { decisive = [] } = methodAdvice(decision.view) ?? {};
  if (habit ? !decisive.includes(habit) : decisive.includes(decoy)) return null;
  const answer = bestMoves(decision);
  if (!tip && String(answer) !== String(choiceBy(decision, HABITS))) return null;
  const tried = habit ? choiceBy(decision, habitsWithout(habit)) : parseMoves(candidate.tempting);
  if (tried.length === 0) return null;
  // The mistake may be made before the last move, by a draw.
  const tempting = assess(workspace, step, tried).comparison?.worse.moves;
  if (decoy && String(tempting) !== String(tried)) return null;
  const comparison = tempting && comparisonAt({ step, decision, answer }, tempting);
  if (!comparison || (tip && comparison.cause?.tip !== tip)) return null;
  const rival = rivalOf(decision, comparison);
  if (rival) {
    const later = { ...candidate, moves: `${moves} ${rival.moves.join(" ")}` };
    return habit && playedFirst < MOST_PLAYED_FIRST ? checked(later, playedFirst + 1) : null;
  }
  const lines = [betterLine(comparison), [...answer, ...comparison.better.followUp]];
  const length = Math.max(...lines.map((line) => cardMovesIn(line).length));
  if (length > MOVES_IN_MIND) return null;
  const rung = rungOf({ step, decision, answer });
  const reasons = reasonsOver(decision, comparison, habit ?? null);
  return {
    ...candidate,
    answer: answer.join(" "),
    tempting: tempting.join(" "),
    level: LEVEL.least + LEVEL.perRung * rung + LEVEL.perMove * Math.max(0, length - 1),
    cost: costOf(comparison),
    length,
    rung,
    decisive,
    reasons: reasons.map(({ code }) => code),
    cause: comparison.cause?.code,
    isOwnReason: Boolean(habit) && isOwnReason(habit, { comparison, reasons }),
    longestRun: Math.max(...step.position.columns.map(({ up }) => up.length)),
  };
}
