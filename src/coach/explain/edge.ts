// What one line has over another, in the terms of a habit.
import { cardMovesIn, type Move, movedCard } from "../../rules/moves.ts";
import { type Position, talonOf } from "../../rules/position.ts";
import { optionOf } from "../choose/option.ts";
import type { Habit } from "../method/habits.ts";
import { CARDS_TO_KEEP } from "../method/routine.ts";
import { keptAfter, preparationIn } from "./purpose.ts";
import type { Reason } from "./reasons.ts";

/** The line ends with a card move, and so does its rival where that is read. */
type Edge = (start: Position, line: readonly Move[], rival: readonly Move[]) => Reason | undefined;

/** In draw one every card is in reach. The whole stock must have been seen. */
const keepsMore: Edge = (start, line, rival) => {
  if (start.draw === 1) return undefined;
  const [cards, rivals] = [keptAfter(start, line).slice(0, CARDS_TO_KEEP), keptAfter(start, rival)];
  return cards.length > rivals.length ? { code: "keeps-playable", cards } : undefined;
};

const digsDeeper: Edge = (start, line, rival) => {
  const [{ card, digs }, other] = [optionOf(start, line), optionOf(start, rival)];
  const isDeeper = other.digs > 0 && digs > other.digs;
  return isDeeper ? { code: "deeper", card, faceDown: digs, rival: other.card } : undefined;
};

const takesLater: Edge = (start, line, rival) => {
  const talon = talonOf(start);
  const [card, other] = [line, rival].map((each) =>
    cardMovesIn(each)
      .map(movedCard)
      .find((moved) => talon.includes(moved)),
  );
  if (!other) return undefined;
  if (!card) return { code: "spares-stock" };
  return talon.indexOf(card) > talon.indexOf(other) ? { code: "further-back", card, rival: other } : undefined;
};

const preparesBy =
  (code: Reason["code"]): Edge =>
  (start, line) => {
    const preparation = preparationIn(start, line);
    return preparation?.code === code ? preparation : undefined;
  };

const EDGES: Partial<Record<Habit, Edge>> = {
  "split-runs": preparesBy("split"),
  borrow: preparesBy("borrow"),
  "keep-two": keepsMore,
  "dig-deep": digsDeeper,
  "from-the-back": takesLater,
};

/** The fact by which a line keeps a habit better than its rival does, if there is one. */
export function factShowing(habit: Habit, start: Position, line: readonly Move[], rival: readonly Move[]) {
  const isPlan = (moves: readonly Move[]) => (moves.at(-1) ?? "D") !== "D";
  const needsRival = habit !== "split-runs" && habit !== "borrow";
  return isPlan(line) && (isPlan(rival) || !needsRival) ? EDGES[habit]?.(start, line, rival) : undefined;
}
