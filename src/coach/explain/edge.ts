// What one line has over another, by the three habits that choose among plans.
import { cardMovesIn, type Move, movedCard } from "../../rules/moves.ts";
import { type Position, talonOf } from "../../rules/position.ts";
import { optionOf } from "../choose/option.ts";
import type { Habit } from "../method/habits.ts";
import { keptAfter } from "./purpose.ts";
import type { Reason } from "./reasons.ts";

/** Both lines end with a card move. */
type Edge = (start: Position, line: readonly Move[], rival: readonly Move[]) => Reason | undefined;

const CARDS_WORTH_KEEPING = 2;

const keepsMore: Edge = (start, line, rival) => {
  const [cards, rivals] = [keptAfter(start, line).slice(0, CARDS_WORTH_KEEPING), keptAfter(start, rival)];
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

export const EDGES: Partial<Record<Habit, Edge>> = {
  "keep-two": keepsMore,
  "dig-deep": digsDeeper,
  "from-the-back": takesLater,
};
