// Why the coach makes its moves. A view holds no hidden card, so it cannot peek, and the same view always gets the same hint.

import type { View } from "../../game/view.ts";
import type { Card } from "../../rules/cards.ts";
import { after, cardMovesIn, type Move, movedCard } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { methodSteps } from "../choose/by-method.ts";
import { Decision } from "../choose/decision.ts";
import { coachLine, type Line } from "../choose/next-moves.ts";
import { optionOf } from "../choose/option.ts";
import { drawnTo } from "../choose/rehearsal.ts";
import { deadColumnIn } from "../judge/dead-column.ts";
import { oddsBetween } from "../judge/worth.ts";
import { methodAdvice, methodLines } from "../method/advice.ts";
import { type Habit, habitsWithout } from "../method/habits.ts";
import type { Workspace } from "../workspace.ts";
import { type Comparison, comparisonOf } from "./comparison.ts";
import { factShowing } from "./edge.ts";
import { turnsCardUp } from "./goals.ts";
import { obviousMoves } from "./obvious.ts";
import { asideIn, purposeOf } from "./purpose.ts";
import type { Cause, Reason, TipNumber } from "./reasons.ts";
import { tipsFor } from "./tips.ts";
import { type Variation, wholeLine } from "./variation.ts";

/** Below this chance, the coach says that it sees no win. */
const LONG_SHOT = 0.005;

interface Explanation {
  /** The habit that the advice follows. Null for an exception, and where there is no choice or no hope. */
  readonly habit: Habit | null;
  /** Where it goes against the method, the card that the method would play, or null for a draw. */
  readonly usual?: Card | null;
  /** What the line is for, and how its moves serve that. */
  readonly reasons: readonly Reason[];
  /** What the line has over another: by its habit, or in an exception, over the method's. */
  readonly edge?: Reason;
  /** The one obstacle that is worth saying: what another move would lose. */
  readonly instead: Comparison | null;
}

export interface Hint extends Variation, Explanation {
  /** Its hidden cards are made up. */
  readonly position: Position;
  readonly chance: number;
  readonly tip: TipNumber | null;
  /** What later moves of the line are for, which its aim does not need. */
  readonly aside: Reason | null;
}

const present = <Value>(...values: (Value | false | undefined)[]): Value[] =>
  values.filter((value): value is Value => Boolean(value));

/** For a draw, with why the move that tempts most should wait. */
export function reasonsToLook(decision: Decision): Reason[] {
  const { position, unseen } = decision;
  const [obvious] = obviousMoves(decision);
  const look: Reason = { code: "look", unseen };
  if (!obvious) return [look];
  const { card, from, to } = obvious;
  if (from !== "waste" && to === "F") return [look, { code: "may-be-needed", card }];
  if (from !== "waste") {
    const isFine = !oddsBetween(decision.worth(["D"]), decision.worth(obvious.moves)).isClear;
    return [look, { code: isFine ? "can-wait" : "place-may-be-needed", card }];
  }
  return present<Reason>(look, drawnTo(after(position, "D"), card) && { code: "comes-round", card });
}

/** The last habit that decides the method's choice and shows in the coach's own line, with the fact that shows it. */
function habitShownBy({ view, position }: Decision, { moves, followUp }: Line): { habit: Habit; fact?: Reason } {
  const { decisive = [], aim } = methodAdvice(view) ?? {};
  const line = aim === "take" ? moves : [...moves, ...followUp];
  for (const habit of [...decisive].reverse()) {
    const fact = factShowing(habit, position, line, methodLines(view, habitsWithout(habit))[0] ?? []);
    if (fact) return { habit, fact };
  }
  return { habit: "work-backwards" };
}

const against = (decision: Decision, line: Line, moves: readonly Move[]): Comparison =>
  comparisonOf(decision, line, { moves, followUp: [] });

function byHabit(decision: Decision, line: Line): Explanation {
  const purpose = purposeOf(decision, line);
  const { habit, fact } = habitShownBy(decision, line);
  if (fact) {
    // The cards that are kept for the next pass are named once, and so is a split or a borrowed card.
    const unsaid = (reason: Reason): Reason =>
      reason.code === "leaves-next" && fact.code === "keeps-playable"
        ? { code: "thins-stock", card: reason.card }
        : reason;
    const isSaid = purpose.some(({ code }) => code === fact.code);
    return { habit, reasons: purpose.map(unsaid), edge: isSaid ? undefined : fact, instead: null };
  }
  const [obvious] = obviousMoves(decision);
  const isPassedOver = obvious && !cardMovesIn(wholeLine(line)).map(movedCard).includes(obvious.card);
  const instead = isPassedOver ? against(decision, line, obvious.moves) : null;
  return { habit, reasons: purpose, instead: instead?.cause && instead.odds.isClear ? instead : null };
}

const isTwinsPlace = ({ code }: Cause) => code === "takes-place" || code === "blocks-column" || code === "worse-king";

/** An exception says what it gains over the method's move: something that the other loses, or else a better chance. */
function asException(decision: Decision, line: Line): Explanation {
  const { position, view } = decision;
  const reasons = purposeOf(decision, line);
  const [[usual], [usualLine]] = [methodSteps(decision), methodLines(view)];
  // Where both play the same card, they differ by too little to put in a sentence.
  const isAlike =
    usual && usual.at(-1) !== "D" && optionOf(position, usual).card === optionOf(position, line.moves).card;
  if (!usual || !usualLine || isAlike) return { habit: null, reasons, instead: null };
  const instead = against(decision, line, usual);
  const whole = wholeLine(line);
  const edgeBy = (habit: Habit) => factShowing(habit, position, whole, usualLine);
  const card = usual.at(-1) === "D" ? null : optionOf(position, usual).card;
  // That one twin takes the other's place is as true the other way round, so what the line keeps says more.
  const isLossTold = instead.cause ? !isTwinsPlace(instead.cause) : instead.contrast;
  const isLonger = cardMovesIn(whole).length > cardMovesIn(usualLine).length;
  const mayHaveEdge = card && !isLossTold && decision.unseen === 0;
  const edge = mayHaveEdge ? (edgeBy("keep-two") ?? (isLonger ? edgeBy("dig-deep") : undefined)) : undefined;
  return { habit: null, usual: card, reasons, edge, instead: edge ? null : instead };
}

function explain(decision: Decision, line: Line): Explanation {
  const { moves, basis } = line;
  const only = (habit: Habit | null, ...reasons: Reason[]) => ({ habit, reasons, instead: null });
  if (basis === "stuck" || basis === "won") return only(null, { code: basis });
  const dead = deadColumnIn(decision.view);
  if (dead) return only(null, { code: "dead-column", ...dead });
  if (basis === "only-move") return only(null, { code: basis });
  if (moves.at(-1) === "D") return only(basis === "habit" ? "look-first" : null, ...reasonsToLook(decision));
  const { card } = optionOf(decision.position, moves);
  if (basis === "safe" || (basis === "habit" && methodAdvice(decision.view)?.aim === "send-up"))
    return only("safe-cards", { code: "safe", card });

  const explanation = basis === "habit" ? byHabit(decision, line) : asException(decision, line);
  const { habit, reasons, edge, instead } = explanation;
  if (decision.worth().chance < LONG_SHOT) return only(habit, ...reasons.slice(0, 2), { code: "long-shot" });
  const isEarlyDig = decision.unseen > 0 && reasons.length === 1 && turnsCardUp(decision.position, moves);
  return isEarlyDig && habit && !edge && !instead ? only(habit, ...reasons, { code: "before-looking" }) : explanation;
}

function tipFor(decision: Decision, { moves, basis }: Line): TipNumber | null {
  if (cardMovesIn(moves).length === 0) return null;
  const option = optionOf(decision.position, moves);
  const tips = tipsFor(option, decision.situationOf(option));
  if (basis === "safe") return tips.includes(2) ? 2 : 3;
  return decision.unseen > 0 && tips.includes(1) ? 1 : (tips[0] ?? null);
}

export function hint(workspace: Workspace, view: View): Hint {
  const decision = new Decision(workspace, view);
  const line = coachLine(decision);
  const { moves, followUp, basis } = line;
  const explanation = explain(decision, line);
  const hasAim = explanation.reasons[0]?.code.startsWith("free");
  return {
    ...explanation,
    moves,
    followUp: basis === "safe" ? [] : followUp,
    position: decision.position,
    chance: decision.worth().chance,
    tip: tipFor(decision, line),
    aside: (hasAim && followUp.length > 0 && asideIn(decision.position, moves, followUp)) || null,
  };
}

/** Every other real choice beside the hint, the likeliest to win first. */
export function otherMoves(workspace: Workspace, view: View): Comparison[] {
  const decision = new Decision(workspace, view);
  const line = coachLine(decision);
  if (line.moves.length === 0) return [];
  const draw: Move[][] = decision.unseen > 0 ? [["D"]] : [];
  return [...decision.options.map((option) => option.moves), ...draw]
    .filter((other) => other.join() !== line.moves.join())
    .map((other) => against(decision, line, other))
    .sort((a, b) => b.odds.worse - a.odds.worse);
}
