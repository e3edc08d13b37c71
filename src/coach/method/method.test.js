import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyGame, rearranged } from "../../../test/support.js";
import { currentStep } from "../../game/game.ts";
import { firstStep, nextStep, stepsFrom, stepsOf } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { deal } from "../../rules/deal.ts";
import {
  after,
  cardMovesIn,
  destinationOf,
  isSafeToSendUp,
  legalMoves,
  movedCard,
  movesOf,
  replay,
  safeMoves,
  sourceOf,
} from "../../rules/moves.ts";
import { faceDownCount, isWon, talonOf } from "../../rules/position.ts";
import { reachableCards } from "../../rules/talon.ts";
import { habitBrokenBy, methodAdvice } from "./advice.ts";
import { HABITS, habitsWithout } from "./habits.ts";
import { choose } from "./plans.ts";
import { methodPlayer, playThrough } from "./play.ts";
import { routineOf } from "./routine.ts";
import { Sketch } from "./sketch.ts";

/** Far more choices than any game has card moves and first draws. */
const MOST_CHOICES = 400;

const anyHabits = fc.oneof(fc.constant([...HABITS]), fc.subarray([...HABITS]));
const dealsUpTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const played = (number, habits = HABITS, draw = 3) => playThrough(deal(number, draw), methodPlayer(habits, draw));

/** Each step at which a player with these habits makes a choice, from the given one to the end of the game. */
function* choicesFrom(start, habits = HABITS) {
  for (let step = start, count = 0; ; count++) {
    expect(count).toBeLessThan(MOST_CHOICES);
    const advice = methodAdvice(viewOf(step), habits);
    if (!advice) return;
    yield { step, advice };
    step = advice.moves.reduce(nextStep, step);
  }
}

/** Checks every choice of any player, from any position of anyone's game. */
function forAnyChoice(check, numRuns = 25) {
  const property = fc.property(anyGame, anyHabits, (game, habits) => {
    for (const choice of choicesFrom(currentStep(game), habits)) check({ ...choice, habits });
  });
  fc.assert(property, { numRuns });
}

describe("from any position, with any habits", () => {
  test("the game ends, and every line is legal, holds at most four card moves and turns up no card before its last", () =>
    forAnyChoice(({ step: { position }, advice: { moves, line, card } }) => {
      replay(position, moves);
      replay(position, line);
      expect(cardMovesIn(line).length).toBeLessThanOrEqual(4);
      expect(faceDownCount(replay(position, line.slice(0, -1)))).toBe(faceDownCount(position));
      if (line.length === 0) return;
      expect(line.slice(0, moves.length)).toEqual(moves);
      expect(card).toBe(movedCard(line.at(-1)));
    }));

  test("the advice rests on seen cards alone", () =>
    forAnyChoice(({ step, advice, habits }) => {
      const other = rearranged(step);
      expect(methodAdvice(viewOf(other), habits)).toEqual(advice);
      replay(other.position, advice.line);
    }));

  test("a player never breaks a habit of their own", () =>
    forAnyChoice(({ step, advice: { moves }, habits }) => {
      const steps = stepsFrom(step, moves);
      for (const [index, move] of moves.entries()) expect(habitBrokenBy(viewOf(steps[index]), move, habits)).toBeNull();
    }));
});

describe("by the plain rules", () => {
  const choices = dealsUpTo(25).flatMap((number) => [...choicesFrom(firstStep(deal(number)))]);

  function choicesTo(...aims) {
    const found = choices.filter(({ advice }) => aims.includes(advice.aim));
    expect(found.length).toBeGreaterThan(0);
    return found.map(({ step, advice }) => ({ ...step, ...advice }));
  }

  const turnsUp = (position, move) => faceDownCount(after(position, move)) < faceDownCount(position);
  const depthOf = (position, move) => position.columns[sourceOf(position, movedCard(move)) - 1].down.length;

  test("safe cards go up before anything else, and no other goes up without a purpose", () => {
    for (const { position, moves } of choicesTo("send-up")) expect(safeMoves(position)).toContain(moves[0]);
    for (const { position } of choicesTo("turn-up", "look", "free", "take", "last-resort"))
      expect(safeMoves(position)).toEqual([]);
  });

  test("a card that one move turns up is turned up at once, in the deepest column", () => {
    const turnUpsIn = (position) => legalMoves(position).filter((move) => turnsUp(position, move));
    for (const { position, moves } of choicesTo("turn-up"))
      expect(depthOf(position, moves[0])).toBe(Math.max(...turnUpsIn(position).map((move) => depthOf(position, move))));
    for (const { position } of choicesTo("look", "free", "take")) expect(turnUpsIn(position)).toEqual([]);
  });

  test("no card is taken from the stock until all of it has been seen", () => {
    for (const { unseen } of choicesTo("free", "take")) expect(unseen).toBe(0);
    for (const { unseen } of choicesTo("look")) expect(unseen).toBeGreaterThan(0);
  });

  test("a line to free a card turns one up, and a line to take a card takes one", () => {
    for (const { position, line } of choicesTo("free"))
      expect(faceDownCount(replay(position, line))).toBe(faceDownCount(position) - 1);
    for (const { position, line, card } of choicesTo("take"))
      expect(talonOf(replay(position, line))).toEqual(talonOf(position).filter((each) => each !== card));
  });

  test("the cards that a plan counts as kept are the playable ones that the next pass shows", () => {
    for (const { line, ...step } of choicesTo("take")) {
      const { position } = step;
      const [{ kept }] = choose(new Sketch(viewOf(step)), routineOf(HABITS, 3)).plans;
      const end = replay(position, line);
      const isPlayable = ({ card, position: shown }) => movesOf(shown, card).some((move) => !isAceToColumn(move));
      const nextPass = reachableCards({ ...end, stock: talonOf(end), waste: [] });
      expect(kept.map(({ card }) => card.name).reverse()).toEqual(nextPass.filter(isPlayable).map(({ card }) => card));
    }
  });

  const isAceToColumn = (move) => move[0] === "A" && destinationOf(move) !== "F";

  test("only an unsafe card is borrowed", () => {
    const borrowings = choicesTo("free", "take").filter(
      ({ position, moves: [move] }) => move !== "D" && sourceOf(position, movedCard(move)) === "F",
    );
    expect(borrowings.length).toBeGreaterThan(0);
    for (const { position, moves } of borrowings) expect(isSafeToSendUp(position, movedCard(moves[0]))).toBe(false);
  });

  test.each(HABITS)("%s is named at some choices, and where it is decisive a player without it goes wrong", (habit) => {
    expect(choices.some(({ advice }) => advice.habit === habit)).toBe(true);
    const decided = choices.filter(({ advice }) => advice.decisive.includes(habit));
    expect(decided.length).toBeGreaterThan(0);
    for (const { step, advice } of decided)
      expect(methodAdvice(viewOf(step), habitsWithout(habit))?.line).not.toEqual(advice.line);
  });
});

describe("a broken habit", () => {
  const brokenIn = (number, habits) => {
    const { moves } = played(number, habits);
    const steps = stepsOf(deal(number), moves);
    return moves.flatMap((move, index) => habitBrokenBy(viewOf(steps[index]), move) ?? []);
  };

  test.each(HABITS)("a player without %s is told of it more often than of any other", (habit) => {
    const told = dealsUpTo(20).flatMap((number) => brokenIn(number, habitsWithout(habit)));
    const times = (each) => told.filter((broken) => broken === each).length;
    expect(times(habit)).toBeGreaterThan(Math.max(...habitsWithout(habit).map(times)));
  });

  test("a King may go to any empty column, and a draw that loses nothing is no fault", () => {
    const choices = dealsUpTo(60).flatMap((number) => [...choicesFrom(firstStep(deal(number)))]);
    const kingMoves = choices.flatMap(({ step, advice: { moves } }) => {
      if (moves[0][0] !== "K" || destinationOf(moves[0]) === "F") return [];
      const others = movesOf(step.position, movedCard(moves[0])).filter((move) => move !== moves[0]);
      return others.filter((move) => destinationOf(move) !== "F").map((move) => ({ step, move }));
    });
    expect(kingMoves.length).toBeGreaterThan(0);
    for (const { step, move } of kingMoves) expect(habitBrokenBy(viewOf(step), move)).toBeNull();
    for (const { step } of choices.filter(({ step, advice }) => advice.aim === "turn-up" && step.unseen > 0))
      expect(habitBrokenBy(viewOf(step), "D")).toBeNull();
  });
});

test("a game is said to be won only if its moves win it", () => {
  for (const number of dealsUpTo(20)) {
    const { won, moves } = played(number);
    expect(isWon(replay(deal(number), moves))).toBe(won);
  }
});
