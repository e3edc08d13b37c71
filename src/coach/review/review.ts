import type { Step, Trail } from "../../game/step.ts";
import { hiddenCardsOf, viewOf } from "../../game/view.ts";
import type { Move } from "../../rules/moves.ts";
import { fateOf } from "../../solver/lost-at.ts";
import { Decision } from "../choose/decision.ts";
import { costOf } from "../explain/comparison.ts";
import { CLEARLY } from "../judge/worth.ts";
import type { Workspace } from "../workspace.ts";
import { decidingSwap } from "./luck.ts";
import { highlightIn, mistakeIn } from "./mistakes.ts";
import { type Choice, fewThatMattered, type Luck, type Moment, type Review } from "./moments.ts";

const NODES_PER_VERDICT = 5_000_000;
/** A card that turns up is bad luck when the chance falls by this much. */
const UNLUCKY_FALL = 0.25;
/** The graph is handed out as it grows, by this much at a time. */
const MOVES_PER_STROKE = 12;

const hiddenAt = ({ position, unseen }: Step) => hiddenCardsOf(position, unseen);
const shownBy = (before: Step, now: Step) => hiddenAt(before).findLast((card) => !hiddenAt(now).includes(card)) ?? null;

/** What can be told of each move of a game. */
class Reviewer {
  readonly #workspace: Workspace;
  readonly #trail: Trail;
  readonly #decisions: Decision[] = [];
  readonly #chances: number[] = [];

  constructor(workspace: Workspace, trail: Trail) {
    this.#workspace = workspace;
    this.#trail = trail;
  }

  get steps(): readonly Step[] {
    return this.#trail.steps;
  }

  /** After this many moves. Each is worked out when it is first needed, as the whole graph takes a while. */
  chanceAt(index: number): number {
    this.#chances[index] ??= this.#decisionAt(index).worth().chance;
    return this.#chances[index];
  }

  fallAt(index: number): number {
    return this.chanceAt(index) - this.chanceAt(index + 1);
  }

  /** Where there is next to no chance, none can be lost or saved. */
  matters(index: number): boolean {
    return this.chanceAt(index) >= CLEARLY.by / 2;
  }

  mistakeAt(index: number): Choice | null {
    const move = this.#trail.moves[index] as Move;
    const decision = this.#decisionAt(index);
    const comparison = this.matters(index) && decision.isIrreversible(move) ? mistakeIn(decision, [move]) : null;
    return comparison && { kind: "mistake", move: index + 1, cost: costOf(comparison), comparison };
  }

  highlightAt(index: number): Choice | null {
    const comparison = this.matters(index)
      ? highlightIn(this.#decisionAt(index), this.#trail.moves.slice(index))
      : null;
    return comparison && { kind: "highlight", move: index + 1, cost: costOf(comparison), comparison };
  }

  /** For a move that was no mistake. */
  luckAt(index: number, lostAt: number | null): Luck | null {
    const [before, ...later] = this.steps.slice(index) as [Step, Step];
    const [move, fall, shown] = [index + 1, this.fallAt(index), shownBy(before, later[0])];
    const isUnlucky = shown
      ? move === lostAt || (fall >= UNLUCKY_FALL && move < (lostAt ?? 0))
      : move === lostAt && fall < CLEARLY.by;
    if (!isUnlucky) return null;
    const swap = move === lostAt ? decidingSwap(this.#workspace.solver, before, later) : null;
    return { kind: "luck", move, cost: Math.max(0, fall), shown, swap };
  }

  #decisionAt(index: number): Decision {
    this.#decisions[index] ??= new Decision(this.#workspace, viewOf(this.steps[index] as Step));
    return this.#decisions[index];
  }
}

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
  const found: Moment[] = [];
  const soFar = (): Review => ({
    ...fate,
    chances: [...chances],
    moments: fewThatMattered(found, fate.lostAt),
    mistakes: found.filter((moment): moment is Choice => moment.kind === "mistake").sort((a, b) => a.move - b.move),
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
