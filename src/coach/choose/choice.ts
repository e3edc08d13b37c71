import type { Move } from "../../rules/moves.ts";
import type { Decision } from "./decision.ts";
import type { Option } from "./option.ts";

/** What a choice rests on: there is no other, it is proven to win, it has the best chance, or next to nothing wins. */
export type Basis = "only-move" | "keeps-win" | "tested" | "long-shot";

/** How a player decides what the shared steps of next-moves.ts leave open. */
export interface Chooser {
  /** Whether to turn a card up by these moves before the stock has been seen. */
  digsAtOnce(decision: Decision, moves: readonly Move[]): boolean;
  /** An option's moves, or a draw. There is at least one option. */
  pick(decision: Decision): { moves: readonly Move[]; basis: Basis };
}

/** A move that keeps this share of the chance is as good as the best, so the easier of the two is played. */
const AS_GOOD = 0.997;
/** Turning a card up before the stock has been seen may cost this much of the chance, as it saves a pass. */
const DIGGING_AT_ONCE_MAY_COST = 0.02;
const LONG_SHOT = 0.005;

/** Each click on the way to the easiest move only makes it easier still, so hints cannot dither between two. */
const easiestFirst = (a: Option, b: Option): number =>
  Math.sign(b.digs) - Math.sign(a.digs) || a.moves.length - b.moves.length;

/** The easiest move of the judge's best way that gives nothing away. */
const pick: Chooser["pick"] = (decision) => {
  const { unseen, options } = decision;
  const [only, other] = options;
  if (only && !other && unseen === 0) return { moves: only.moves, basis: "only-move" };

  const { chance, error, way } = decision.worth();
  const basis = chance < LONG_SHOT ? "long-shot" : error === 0 ? "keeps-win" : "tested";
  const onTheWay = options.filter(({ card }) => way.length === 0 || way.includes(card)).sort(easiestFirst);
  const choices = [...onTheWay.map(({ moves }) => moves), ...(unseen > 0 ? [["D"] as const] : [])];
  const chanceAfter = (moves: readonly Move[]) => decision.worth(moves).chance;
  const moves =
    choices.find((each) => chanceAfter(each) >= AS_GOOD * chance) ??
    choices.reduce((best, each) => (chanceAfter(each) > chanceAfter(best) ? each : best));
  return { moves, basis };
};

/** The coach's own way to choose. */
export const byWorth: Chooser = {
  digsAtOnce: (decision, moves) => decision.worth().chance - decision.worth(moves).chance <= DIGGING_AT_ONCE_MAY_COST,
  pick,
};
