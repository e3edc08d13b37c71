// The coach's answers in the form promised to outside programs, through `--json` and the library alike.
import type { Hint } from "../coach/explain/hint.ts";
import { tipOf } from "../coach/explain/reasons.ts";
import type { Moment, Review } from "../coach/review/moments.ts";
import { describeHint, describeMoment, inWords } from "../messages/advice.ts";
import type { Messages } from "../messages/index.ts";
import type { Move } from "../rules/moves.ts";
import type { Verdict } from "../solver/solve.ts";

export interface HintReport {
  /** The advised next steps. Empty when the game is won or stuck. */
  moves: Move[];
  /** The tip behind them, from 1 to 9, or null when no tip explains them. */
  tip: number | null;
  reason: string;
  /** From 0 to 1: how often the coach goes on to win from what has been seen. */
  chance: number;
  /** The moves to play after `moves`, of which only the last turns a card up. It may be empty. */
  followUp: Move[];
}

export interface MomentReport {
  move: number;
  kind: "mistake" | "luck";
  better: Move[];
  /** The chance that it cost, from 0 to 1. */
  cost: number;
  /** The tip that the move broke, where that is why it was a mistake. */
  tip: number | null;
  reason: string;
  /** From the position before the move, a line to a goal that the move put out of reach. */
  contrast: { goal: string; line: Move[] } | null;
}

export interface ReviewReport {
  /** Of the last position. */
  verdict: Verdict;
  /** The move, from 1, that made the game unwinnable; 0 if it always was; null if it is not, or that is unproven. */
  lostAt: number | null;
  moments: MomentReport[];
  /** The `chance` at the start and after each move. */
  chances: number[];
  /** The numbers of the moves that were good and not obvious. */
  highlights: number[];
}

export const inOneLine = (messages: Messages, sentences: readonly string[]): string =>
  inWords(messages, sentences.join(messages.coach.space));

export function publicHint(messages: Messages, hint: Hint): HintReport {
  const [title, ...reasons] = describeHint(messages, hint);
  return {
    moves: [...hint.moves],
    tip: tipOf(hint.reason.theme),
    reason: inOneLine(messages, [title + messages.coach.stop.trimEnd(), ...reasons]),
    chance: hint.chance,
    followUp: [...hint.followUp],
  };
}

function publicMoment(messages: Messages, moment: Moment): MomentReport {
  const { better, cause, contrast } =
    moment.kind === "luck" ? { better: null, cause: null, contrast: null } : moment.comparison;
  return {
    move: moment.move,
    kind: moment.kind === "luck" ? "luck" : "mistake",
    better: [...(better?.moves ?? [])],
    cost: moment.cost,
    tip: tipOf(cause?.theme),
    reason: inOneLine(messages, describeMoment(messages, moment)),
    contrast: contrast && { goal: contrast.goal, line: [...contrast.line] },
  };
}

/** A highlight begins where an obvious move was passed over, and is numbered by the card that was played instead. */
const playedAt = (moment: Moment) =>
  moment.kind === "highlight" ? moment.move + moment.comparison.better.moves.length - 1 : moment.move;

export const publicReview = (messages: Messages, { verdict, lostAt, moments, chances }: Review): ReviewReport => ({
  verdict,
  lostAt,
  moments: moments.filter(({ kind }) => kind !== "highlight").map((moment) => publicMoment(messages, moment)),
  chances: [...chances],
  highlights: moments.filter(({ kind }) => kind === "highlight").map(playedAt),
});
