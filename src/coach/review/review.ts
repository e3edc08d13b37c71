import type { Trail } from "../../game/step.ts";
import { isWon, type Position } from "../../rules/position.ts";
import { fateOf } from "../../solver/lost-at.ts";
import { CLEARLY } from "../judge/worth.ts";
import { HABITS } from "../method/habits.ts";
import type { Workspace } from "../workspace.ts";
import { type Advice, adviceFrom, type HabitTally } from "./advice.ts";
import { cardsWaitedFor } from "./luck.ts";
import { type Choice, fewThatMattered, type Moment, type Review } from "./moments.ts";
import { Reviewer } from "./reviewer.ts";

const NODES_PER_VERDICT = 5_000_000;
/** The graph is handed out as it grows, by this much at a time. */
const MOVES_PER_STROKE = 12;

/** Every mistake among legal moves, in the order of play. */
export function mistakesIn(workspace: Workspace, trail: Trail): Choice[] {
  const reviewer = new Reviewer(workspace, trail);
  return trail.moves.flatMap((_, index) => reviewer.mistakeAt(index) ?? []);
}

/** Reviews legal moves, yielding the review so far as it grows. Those likeliest to matter are judged first. */
export function* reviewing(workspace: Workspace, trail: Trail): Generator<Review, Review> {
  const reviewer = new Reviewer(workspace, trail);
  const { moves } = trail;
  const positions = reviewer.steps.map(({ position }) => position);
  const fate = fateOf(workspace.solver, positions, { nodes: NODES_PER_VERDICT });
  const chances = [reviewer.chanceAt(0)];
  const last = positions.at(-1) as Position;
  let found: Moment[] = [];
  let advice: Advice | null = null;
  let habits: HabitTally[] = [];
  const soFar = (): Review => ({
    ...fate,
    chances: [...chances],
    moments: fewThatMattered(found, [fate.lostAt, advice?.move]),
    mistakes: found.filter((moment): moment is Choice => moment.kind === "mistake").sort((a, b) => a.move - b.move),
    advice,
    habits,
    waitedFor: cardsWaitedFor(last),
  });
  function* keep(moment: Moment | null) {
    if (!moment) return;
    found.push(moment);
    yield soFar();
  }
  const unjudged = new Set(moves.keys());
  function* judge(index: number) {
    if (unjudged.delete(index)) yield* keep(reviewer.mistakeAt(index) ?? reviewer.luckAt(index, fate.lostAt));
  }

  if (fate.lostAt) yield* judge(fate.lostAt - 1);
  for (const index of moves.keys()) {
    chances.push(reviewer.chanceAt(index + 1));
    if (reviewer.fallAt(index) >= CLEARLY.by) yield* judge(index);
    if (chances.length % MOVES_PER_STROKE === 0) yield soFar();
  }
  yield soFar();
  for (const index of [...unjudged].sort((a, b) => reviewer.fallAt(b) - reviewer.fallAt(a))) yield* judge(index);

  const slips = moves.flatMap((_, index) => {
    const slip = reviewer.slipAt(index);
    return slip ? [{ ...slip, move: index + 1 }] : [];
  });
  const kept = moves.map((_, index) => reviewer.habitsKeptAt(index));
  habits = HABITS.map((habit) => ({
    habit,
    kept: kept.flatMap((some, index) => (some.includes(habit) ? [index + 1] : [])),
    broken: slips.filter((slip) => slip.habit === habit).map(({ move }) => move),
  }));
  const { mistakes } = soFar();
  advice = adviceFrom(reviewer.withCostOfStopping(slips), mistakes, isWon(last), (slip) => reviewer.momentOf(slip));
  // A move that broke a habit is not put down to luck, where it is the advice's move or the one that lost the game.
  for (const slip of slips.filter(({ move }) => move === advice?.move || move === fate.lostAt)) {
    if (mistakes.some(({ move }) => move === slip.move)) continue;
    found = [...found.filter(({ move }) => move !== slip.move), reviewer.momentOf(slip)];
  }
  yield soFar();

  // Drawing past several obvious moves on the way to one card is one good choice, and one that lost the game is none.
  const isTaken = (index: number) => {
    const end = moves.findIndex((move, at) => at >= index && move !== "D") + 1;
    return found.some(
      ({ move, ...moment }) =>
        (move > index && move <= Math.max(end, index + 1)) ||
        (moment.kind === "highlight" && move + moment.comparison.better.moves.length - 1 === end),
    );
  };
  for (const index of moves.keys()) if (!isTaken(index)) yield* keep(reviewer.highlightAt(index));
  return soFar();
}

export function review(workspace: Workspace, trail: Trail): Review {
  const steps = reviewing(workspace, trail);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
