import { beginsWith } from "../../game/game.ts";
import type { Step, Trail } from "../../game/step.ts";
import { hiddenCardsOf, viewOf } from "../../game/view.ts";
import type { Move } from "../../rules/moves.ts";
import { Decision } from "../choose/decision.ts";
import { nextMoves } from "../choose/next-moves.ts";
import { costOf } from "../explain/comparison.ts";
import { CLEARLY } from "../judge/worth.ts";
import type { Habit } from "../method/habits.ts";
import type { Workspace } from "../workspace.ts";
import { type NumberedSlip, type Slip, slipBeside, slipIn, slipInStopping } from "./habits.ts";
import { habitsKeptBy, preparationKeptBy } from "./kept.ts";
import { decidingSwap } from "./luck.ts";
import { highlightIn, mistakeIn, reasonsOver } from "./mistakes.ts";
import type { Choice, Luck } from "./moments.ts";

/** A card that turns up is bad luck when the chance falls by this much. */
const UNLUCKY_FALL = 0.25;

const hiddenAt = ({ position, unseen }: Step) => hiddenCardsOf(position, unseen);
const shownBy = (before: Step, now: Step) => hiddenAt(before).findLast((card) => !hiddenAt(now).includes(card)) ?? null;

/** What can be told of each move of a game. */
export class Reviewer {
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
    if (!comparison) return null;
    const habit = this.slipAt(index)?.habit ?? null;
    return {
      kind: "mistake",
      move: index + 1,
      cost: costOf(comparison),
      comparison,
      habit,
      reasons: reasonsOver(decision, comparison, habit),
    };
  }

  slipAt(index: number): Slip | null {
    const slip = this.matters(index) && slipIn(this.#decisionAt(index), this.#trail.moves[index] as Move);
    return slip && !this.#followsEarlierHint(index) ? slip : null;
  }

  /**
   * The slips, with what it cost to stop where the game could have gone on. If the card to borrow back had been sent up
   * against the habit, that slip bears the cost.
   */
  withCostOfStopping(slips: readonly NumberedSlip[]): readonly NumberedSlip[] {
    const { moves } = this.#trail;
    const stop = moves.length > 0 && this.matters(moves.length) && slipInStopping(this.#decisionAt(moves.length));
    if (!stop) return slips;
    const sentUp = stop.wayOn?.code === "borrow" && `${stop.wayOn.card}-F`;
    const cause = slips.findLast(({ habit, move }) => habit === "safe-cards" && moves[move - 1] === sentUp);
    if (!cause) return [...slips, { ...stop, move: moves.length }];
    return slips.map((slip) => (slip === cause ? { ...cause, cost: cause.cost + stop.cost } : slip));
  }

  momentOf({ move, habit, cost }: NumberedSlip): Choice {
    const decision = this.#decisionAt(move - 1);
    const comparison = slipBeside(decision, this.#trail.moves[move - 1] as Move, habit);
    return { kind: "slip", move, cost, comparison, habit, reasons: reasonsOver(decision, comparison, habit) };
  }

  habitsKeptAt(index: number): readonly Habit[] {
    const [decision, played] = [this.#decisionAt(index), this.#trail.moves.slice(index)];
    const prepared = preparationKeptBy(this.steps[index] as Step, played);
    return [...habitsKeptBy(decision, played[0] as Move), ...(prepared && !this.slipAt(index) ? [prepared] : [])];
  }

  highlightAt(index: number): Choice | null {
    const comparison = this.matters(index)
      ? highlightIn(this.#decisionAt(index), this.#trail.moves.slice(index))
      : null;
    return (
      comparison && {
        kind: "highlight",
        move: index + 1,
        cost: costOf(comparison),
        comparison,
        habit: null,
        reasons: [],
      }
    );
  }

  /** For a move that was no mistake. The move that lost the game always has something said of it. */
  luckAt(index: number, lostAt: number | null): Luck | null {
    const [before, ...later] = this.steps.slice(index) as [Step, Step];
    const [move, fall, shown] = [index + 1, this.fallAt(index), shownBy(before, later[0])];
    const isUnlucky = move === lostAt || (shown && lostAt !== null && fall >= UNLUCKY_FALL);
    if (!isUnlucky) return null;
    const swap = move === lostAt ? decidingSwap(this.#workspace.solver, before, later) : null;
    return { kind: "luck", move, cost: Math.max(0, fall), shown, swap };
  }

  /** Whether the move is among those of a hint that began with reversible moves before it. */
  #followsEarlierHint(index: number): boolean {
    const { moves } = this.#trail;
    for (let from = index - 1; from >= 0; from--) {
      const [move, decision] = [moves[from] as Move, this.#decisionAt(from)];
      if (move !== "D" && decision.isIrreversible(move)) break;
      const advised = moves[from - 1] === "D" ? [] : nextMoves(decision).moves;
      if (from + advised.length > index && beginsWith(moves.slice(from), advised)) return true;
    }
    return false;
  }

  #decisionAt(index: number): Decision {
    this.#decisions[index] ??= new Decision(this.#workspace, viewOf(this.steps[index] as Step));
    return this.#decisions[index];
  }
}
