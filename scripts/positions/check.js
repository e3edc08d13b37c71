// What a position must be to become a lesson or a puzzle, and how hard it is.
import { isDeepStrictEqual } from "node:util";
import { Decision } from "../../dist/coach/choose/decision.js";
import { followUpOf } from "../../dist/coach/choose/next-moves.js";
import { optionOf } from "../../dist/coach/choose/option.js";
import { betterLine, costOf } from "../../dist/coach/explain/comparison.js";
import { hint } from "../../dist/coach/explain/hint.js";
import { keptAfter } from "../../dist/coach/explain/purpose.js";
import { oddsBetween } from "../../dist/coach/judge/worth.js";
import { methodAdvice } from "../../dist/coach/method/advice.js";
import { firstHabits, HABITS, habitsWithout } from "../../dist/coach/method/habits.js";
import { borrowings, movesFound, splits } from "../../dist/coach/method/moves.js";
import { Sketch } from "../../dist/coach/method/sketch.js";
import { stepAtSpot } from "../../dist/coach/practice/spot.js";
import { bestMoves, sideBySide } from "../../dist/coach/review/mistakes.js";
import { assess } from "../../dist/coach/review/retry.js";
import { viewOf } from "../../dist/game/view.js";
import { rankOf } from "../../dist/rules/cards.js";
import { cardMovesIn, isLegal, movedCard } from "../../dist/rules/moves.js";
import { parseMoves } from "../../dist/rules/notation.js";
import { talonOf } from "../../dist/rules/position.js";
import { choiceBy, workspace } from "./search.js";

/** Above a bare mistake, so that no error of the judge makes a puzzle. */
const LEAST_COST = 0.09;
/** A longer line is more than anyone can be asked to see. */
const MOST_CARD_MOVES = 6;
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
  const { habit, tip, moves } = candidate;
  const { step, decision } = situationOf(candidate);
  const { decisive = [] } = methodAdvice(decision.view) ?? {};
  if (habit && !decisive.includes(habit)) return null;
  const answer = bestMoves(decision);
  if (habit && String(answer) !== String(choiceBy(decision, HABITS))) return null;
  const tried = habit ? choiceBy(decision, habitsWithout(habit)) : parseMoves(candidate.tempting);
  if (tip && !isLegal(step.position, tried[0])) return null;
  // The mistake may be made before the last move, by a draw.
  const tempting = assess(workspace, step, tried).comparison?.worse.moves;
  const comparison = tempting && comparisonAt({ step, decision, answer }, tempting);
  if (!comparison || (tip && comparison.cause?.tip !== tip)) return null;
  const rival = rivalOf(decision, comparison);
  if (rival) {
    const later = { ...candidate, moves: `${moves} ${rival.moves.join(" ")}` };
    return playedFirst < MOST_PLAYED_FIRST ? checked(later, playedFirst + 1) : null;
  }
  const lines = [betterLine(comparison), [...answer, ...comparison.better.followUp]];
  const length = Math.max(...lines.map((line) => cardMovesIn(line).length));
  if (length > MOST_CARD_MOVES) return null;
  const rung = rungOf({ step, decision, answer });
  return {
    ...candidate,
    answer: answer.join(" "),
    tempting: tempting.join(" "),
    level: LEVEL.least + LEVEL.perRung * rung + LEVEL.perMove * Math.max(0, length - 1),
    cost: costOf(comparison),
    length,
    rung,
    decisive,
    cause: comparison.cause?.code,
    named: hint(workspace, decision.view).habit,
  };
}

const depthDug = (decision, { moves }) => optionOf(decision.position, [...moves, ...followUpOf(decision, moves)]).digs;
const placeInStock = ({ position }, { card }) => talonOf(position).indexOf(card);

const hasMoveOf =
  (finder) =>
  (answer, { view }) =>
    answer.preparation.length === 0 && movesFound(new Sketch(view), [finder]).length > 0;

/** For some habits, whether something on the table calls them to mind, though it does not decide. */
const DISTRACTIONS = {
  "safe-cards": ({ to, card }) => to === "F" && rankOf(card) > 2,
  "split-runs": hasMoveOf(splits),
  borrow: hasMoveOf(borrowings((sketch, card) => sketch.isSafe(card))),
  "dig-deep"(answer, decision) {
    const depth = depthDug(decision, answer);
    return depth > 0 && decision.position.columns.some(({ down }) => down.length >= depth + 3);
  },
};

/** For the other habits, whether a choice is what the habit's name alone would suggest, though the answer is another. */
const LURES = {
  "work-backwards": (option, answer) => answer.digs > 0 && answer.moves.length === 1 && option.from === "waste",
  "keep-two": (option, answer, { position }) =>
    answer.digs > 0 && keptAfter(position, option.moves).length > keptAfter(position, answer.moves).length,
  "from-the-back": (option, answer, decision) =>
    answer.from === "waste" && placeInStock(decision, option) > placeInStock(decision, answer),
};

/** Another habit's position, as one where this habit tempts and does not apply. */
export function asDecoy(found, habit) {
  if (found.decisive.includes(habit) || found.answer === "D") return null;
  const [{ step, decision }, answer] = [situationOf(found), parseMoves(found.answer)];
  const best = optionOf(decision.position, answer);
  if (habit in DISTRACTIONS) return DISTRACTIONS[habit](best, decision) ? found : null;
  const isLure = (option) => option.card !== best.card && LURES[habit](option, best, decision);
  // Once the stock has been seen, to look through it again may let a card go.
  const lures = habit === "look-first" ? [["D"]] : decision.options.filter(isLure).map(({ moves }) => moves);
  const lure = lures.find((moves) => comparisonAt({ step, decision, answer }, moves));
  return lure ? { ...found, tempting: lure.join(" ") } : null;
}
