// The coach's answers in the form promised to outside programs, through `--json` and the library alike.
import type { Hint } from "../coach/explain/hint.ts";
import type { Habit } from "../coach/method/habits.ts";
import type { Choice, Moment, Review } from "../coach/review/moments.ts";
import {
  describeAdvice,
  describeMoment,
  describeMoves,
  describeReasons,
  describeWayOn,
  describeWeight,
  inWords,
} from "../messages/advice.ts";
import type { Messages } from "../messages/index.ts";
import type { Move } from "../rules/moves.ts";
import type { Verdict } from "../solver/solve.ts";

export interface HintReport {
  /** The advised next steps. Empty when the game is won or stuck. */
  moves: Move[];
  /** The tip behind them, from 1 to 9, or null when no tip explains them. */
  tip: number | null;
  /** The habit of the method that the advice follows, or null when it is an exception or no habit speaks. */
  habit: Habit | null;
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
  /** The one thing to do differently, and the move that shows it best. Null if the play was sound. */
  advice: { habit: Habit | null; move: number; reason: string } | null;
  /** For each habit, the numbers of the moves at which it decided the choice. */
  habits: { habit: Habit; kept: number[]; broken: number[] }[];
}

export const inOneLine = (messages: Messages, sentences: readonly string[]): string =>
  inWords(messages, sentences.join(messages.coach.space));

export function publicHint(messages: Messages, hint: Hint): HintReport {
  return {
    moves: [...hint.moves],
    tip: hint.tip,
    habit: hint.habit,
    reason: inOneLine(messages, describeReasons(messages, hint)),
    chance: hint.chance,
    followUp: [...hint.followUp],
  };
}

function publicMoment(messages: Messages, moment: Moment): MomentReport {
  const { better, cause, contrast } =
    moment.kind === "mistake" ? moment.comparison : { better: null, cause: null, contrast: null };
  return {
    move: moment.move,
    kind: moment.kind === "mistake" ? "mistake" : "luck",
    better: [...(better?.moves ?? [])],
    cost: moment.cost,
    tip: cause?.tip ?? null,
    reason: inOneLine(messages, describeMoment(messages, moment)),
    contrast: contrast && { goal: contrast.goal, line: [...contrast.line] },
  };
}

/** A highlight begins where an obvious move was passed over, and is numbered by the card that was played instead. */
const playedAt = (moment: Moment) =>
  moment.kind === "highlight" ? moment.move + moment.comparison.better.moves.length - 1 : moment.move;

function publicAdvice(messages: Messages, found: Review): ReviewReport["advice"] {
  const { advice, moments } = found;
  if (!advice) return null;
  const { review } = messages;
  const describeMove = (moment: Choice) => [
    review.youPlayed(describeMoves(messages, moment.comparison.position, moment.comparison.worse.moves)),
    ...describeMoment(messages, moment),
    ...describeWeight(messages, found, moment),
  ];
  const sentences = [
    describeAdvice(messages, found) + review.stop,
    ...(advice.wayOn
      ? describeWayOn(messages, found)
      : describeMove(moments.find(({ move }) => move === advice.move) as Choice)),
  ];
  return { habit: advice.habit, move: advice.move, reason: inOneLine(messages, sentences) };
}

export function publicReview(messages: Messages, found: Review): ReviewReport {
  const { verdict, lostAt, moments, chances, habits } = found;
  // Outside programs know two kinds. A slip that lost the game was no clear mistake, so to them it is luck.
  const isListed = ({ kind, move }: Moment) => kind === "mistake" || kind === "luck" || move === lostAt;
  return {
    verdict,
    lostAt,
    moments: moments.filter(isListed).map((moment) => publicMoment(messages, moment)),
    chances: [...chances],
    highlights: moments.filter(({ kind }) => kind === "highlight").map(playedAt),
    advice: publicAdvice(messages, found),
    habits: habits.map(({ habit, kept, broken }) => ({ habit, kept: [...kept], broken: [...broken] })),
  };
}
