// Puts the coach's findings into sentences, the same way in every language.
import { betterLine, type Comparison } from "../coach/explain/comparison.ts";
import { faultBy } from "../coach/explain/fault.ts";
import type { Hint } from "../coach/explain/hint.ts";
import type { Reason } from "../coach/explain/reasons.ts";
import type { Variation } from "../coach/explain/variation.ts";
import { isAboutEqual } from "../coach/judge/worth.ts";
import type { Habit } from "../coach/method/habits.ts";
import { type Choice, isFault, isPastHope, type Luck, type Moment, type Review } from "../coach/review/moments.ts";
import type { Card } from "../rules/cards.ts";
import {
  after,
  type ColumnNumber,
  columnAt,
  destinationOf,
  type Move,
  movedCard,
  replay,
  sourceOf,
} from "../rules/moves.ts";
import { faceDownCount, isWon, type Position } from "../rules/position.ts";
import { word } from "./coded-wording.ts";
import type { Messages } from "./en/index.ts";
import { type Cited, partsOf, type StepFacts } from "./sentence.ts";

const SMALL_COST = 0.05;
const MOST_SPELT_OUT = { steps: 3, cards: 4 };

/** A sentence for a terminal or a screen reader, with each card named in words. */
export function inWords({ coach }: Messages, sentence: string): string {
  const words = partsOf(sentence).map((part) =>
    typeof part === "string" ? part : "card" in part ? coach.cardInWords(part.card) : coach.citedInWords(part.cited),
  );
  return coach.tidy(words.join(""));
}

function stepsOf(start: Position, moves: readonly Move[]): StepFacts[] {
  const steps: StepFacts[] = [];
  let position = start;
  for (const move of moves) {
    const last = steps.at(-1);
    if (move !== "D") steps.push(cardStep(position, movedCard(move), destinationOf(move)));
    else if (last?.kind === "draw") steps.splice(-1, 1, { kind: "draw", times: last.times + 1 });
    else steps.push({ kind: "draw", times: 1 });
    position = after(position, move);
  }
  return steps;
}

function cardStep(position: Position, card: Card, to: ColumnNumber | "F"): StepFacts {
  if (to === "F") return { kind: "up", card };
  const parent = columnAt(position, to).up.at(-1);
  if (!parent) return { kind: "to-empty", card };
  return { kind: sourceOf(position, card) === "F" ? "back-on" : "on", card, parent };
}

/** What to do: "Draw twice, then put {JD} on {QC}". */
export function describeMoves({ coach }: Messages, position: Position, moves: readonly Move[]): string {
  const steps = stepsOf(position, moves);
  const isLong = steps.length > MOST_SPELT_OUT.steps;
  return coach.steps(isLong ? [steps[0] as StepFacts, steps.at(-1) as StepFacts] : steps, isLong);
}

const cardsIn = (moves: readonly Move[]) => [...new Set(moves.filter((move) => move !== "D").map(movedCard))];

/** Where a follow-up leads. Its last move turns a card up. */
function describeFollowUp(
  { coach }: Messages,
  start: Position,
  moves: readonly Move[],
  followUp: readonly Move[],
): string[] {
  const last = stepsOf(replay(start, moves), followUp).at(-1);
  if (!last || last.kind === "draw") return [];
  const cards = cardsIn(followUp).filter((card) => card !== last.card);
  return [coach.followUp(cards.length > MOST_SPELT_OUT.cards ? cards.length : cards, last)];
}

/** What comes of a choice before luck has its say. */
export function describeVariation(
  messages: Messages,
  { position, unseenStock }: Comparison,
  { moves, followUp }: Variation,
): string[] {
  const turnsUp = faceDownCount(replay(position, [...moves, ...followUp])) < faceDownCount(position);
  if (turnsUp)
    return followUp.length > 0 ? describeFollowUp(messages, position, moves, followUp) : [messages.coach.turnsUpAtOnce];
  const cards = cardsIn(followUp);
  if (cards.length > 0) return [messages.coach.thenPlayable(cards.slice(0, -1), cards.at(-1) as Card)];
  return unseenStock === 0 && faceDownCount(position) > 0 ? [messages.coach.turnsNothingUp] : [];
}

export const citing = (sentence: string, cited: Cited | null) => (cited ? `${sentence} [${cited}]` : sentence);

/** What the better choice does to the stock. */
export const describeShift = ({ coach }: Messages, { shift }: Comparison): string[] =>
  shift ? [coach.reasons["brings-into-reach"]({ card: shift.taken, reached: shift.reached })] : [];

/** Why the worse choice is worse: what it loses, or else how the odds stand. */
export function describeDifference(
  { coach }: Messages,
  { position, contrast, cause, odds, better, worse }: Comparison,
): string[] {
  const [card = null] = cardsIn(worse.moves.slice(-1));
  const column = contrast && /^column-(\d)$/.exec(contrast.goal)?.[1];
  const head = column ? columnAt(position, Number(column) as ColumnNumber).up[0] : undefined;
  if (cause) return [citing(word(coach.causes(card), cause), cause.tip)];
  const isForGood = faceDownCount(position) === 0;
  if (contrast) return [head ? coach.losesColumn(card, head) : coach.losesCard(card, contrast.goal as Card, isForGood)];
  if (!isAboutEqual(odds)) return [coach.worseOdds(card, odds.worse, odds.better)];
  return [
    card && cardsIn(better.followUp.slice(0, -1)).includes(card) ? coach.comesLater(card) : coach.closeCall(card),
  ];
}

const withoutTip = ({ cause, ...rest }: Comparison): Comparison => ({
  ...rest,
  cause: cause && { ...cause, tip: null },
});

/** The same, in a habit's own terms where it has any. No tip is cited, to vie with the habit. */
export function describeFlaw(messages: Messages, comparison: Comparison, habit: Habit | null): string[] {
  const fault = faultBy(habit, comparison);
  if (fault) return [word(messages.coach.faults, fault)];
  return describeDifference(messages, habit ? withoutTip(comparison) : comparison);
}

const describeGrounds = ({ coach }: Messages, reasons: readonly Reason[]): string[] =>
  reasons.map((reason) => word(coach.reasons, reason));

/** What a hint's line has over another, or what the move that it passes over would lose. */
function describeObstacle(messages: Messages, { edge, instead, usual }: Hint): string[] {
  if (!instead) return describeGrounds(messages, edge ? [edge] : []);
  const { cause, contrast, odds } = instead;
  if (usual === undefined || cause || contrast) return describeDifference(messages, withoutTip(instead));
  return [
    isAboutEqual(odds)
      ? messages.coach.usualIsFine(usual)
      : messages.coach.usualWinsLess(usual, odds.worse, odds.better),
  ];
}

const MOST_SENTENCES = 3;

/** Why the hint's moves: their purpose, and then at most one obstacle. */
export function describeReasons(messages: Messages, hint: Hint): string[] {
  const obstacle = describeObstacle(messages, hint);
  const purpose = describeGrounds(messages, [...hint.reasons, ...(hint.aside ? [hint.aside] : [])]);
  return [...purpose.slice(0, MOST_SENTENCES - obstacle.length), ...obstacle];
}

/** The same where there is room for more: every link, what an exception departs from, and what the other moves are for. */
export function describeAtLength(messages: Messages, hint: Hint): string[] {
  const { coach } = messages;
  const { usual, edge, instead, reasons, aside } = hint;
  const isGainTold = usual !== undefined && (edge || instead?.cause || instead?.contrast);
  const departure = isGainTold ? [edge?.code === "deeper" ? coach.quicker(edge.rival) : coach.exception(usual)] : [];
  const obstacle = describeObstacle(messages, hint).map((said) => [...departure, said].join(coach.space));
  return [...describeGrounds(messages, reasons), ...obstacle, ...describeGrounds(messages, aside ? [aside] : [])];
}

/** A hint's title, and its reasons, which cite its habit. */
export function describeHint(messages: Messages, hint: Hint): [title: string, reasons: string] {
  const { coach } = messages;
  const { position, moves, habit } = hint;
  const title =
    moves.length > 0 ? describeMoves(messages, position, moves) : coach.over[isWon(position) ? "won" : "stuck"];
  return [title, citing(describeAtLength(messages, hint).join(coach.space), habit)];
}

export function describeLuck({ review }: Messages, { shown, swap }: Luck): string[] {
  return [
    review.wasSound,
    ...(swap ? [review.swap(swap.wanted, swap.found)] : [shown ? review.badCard(shown) : review.badLayout]),
  ];
}

/** What the worse choice loses. A slip often loses nothing for certain. */
function describeLoss(messages: Messages, { kind, comparison, habit }: Choice): string[] {
  const isNamed = comparison.cause || comparison.contrast || faultBy(habit, comparison);
  const played = comparison.worse.moves.at(-1) as Move;
  const isTooSoon = kind !== "highlight" && played !== "D" && betterLine(comparison).includes(played);
  return [
    ...(isTooSoon ? [messages.review.tooSoon(movedCard(played))] : []),
    ...(kind === "slip" && !isNamed ? [] : describeFlaw(messages, comparison, habit)),
  ];
}

/** What the worse choice loses, and what the better one is for. */
export const describeFault = (messages: Messages, moment: Choice): string[] => [
  [...describeLoss(messages, moment), ...describeGrounds(messages, moment.reasons)].join(messages.coach.space),
];

/** All that there is to say of a moment. */
export function describeMoment(messages: Messages, moment: Moment): string[] {
  if (moment.kind === "luck") return describeLuck(messages, moment);
  const { position, better } = moment.comparison;
  const choice = messages.review[moment.kind === "highlight" ? "youFound" : "betterIs"](
    describeMoves(messages, position, better.moves),
  );
  if (moment.kind === "highlight") return [choice, ...describeLoss(messages, moment)];
  return [...describeLoss(messages, moment), choice, ...describeGrounds(messages, moment.reasons)];
}

/** The one thing to do differently, as a heading. */
export function describeAdvice({ review, habits }: Messages, { advice, moments }: Review): string | null {
  const moment = moments.find(({ move }) => move === advice?.move);
  if (advice?.habit) return review.nextTime(habits[advice.habit].nextTime);
  if (!isFault(moment)) return null;
  const { worse, cause, contrast } = moment.comparison;
  if (cause?.code === "too-soon") return review.nextTime(habits["look-first"].nextTime);
  const lesson = worse.moves.at(-1) === "D" ? "draw" : cause || contrast ? "loss" : "odds";
  return review.nextTime(review.lessons[lesson]);
}

/** For a game that stopped with a way on. */
export const describeWayOn = (messages: Messages, { advice }: Review): string[] =>
  advice?.wayOn ? [messages.review.notStuck, ...describeGrounds(messages, [advice.wayOn])] : [];

/** What a moment means for the whole game: how often its habit was broken, and whether it lost the game. */
export function describeWeight({ review }: Messages, findings: Review, moment: Moment): string[] {
  const [{ advice, lostAt }, { kind, move, cost }] = [findings, moment];
  const times = advice?.move === move && !advice.wayOn ? advice.times : 0;
  const isSmall = kind === "slip" && times === 1 && cost < SMALL_COST;
  const isHarmless = isFault(moment) && isPastHope(findings, moment);
  const meaning = move === lostAt ? review.lostHere : isHarmless ? review.pastHope : isSmall && review.addsUp;
  return [...(times > 1 ? [review.brokenTimes(times)] : []), ...(meaning ? [meaning] : [])];
}

/** The game in one line, which names no move. */
export function describeFate({ review }: Messages, findings: Review, isWon: boolean): string {
  const { verdict, lostAt, mistakes, advice } = findings;
  if (isWon) return review.won(mistakes.length);
  if (lostAt === 0) return review.neverWinnable;
  if (lostAt !== null) return advice ? review.wasWinnable : review.soundPlay;
  return { winnable: review.stillWinnable, unwinnable: review.unwinnable, unknown: review.undecided }[verdict];
}

/** For a lost game with nothing to do differently: that the play was sound, and the cards that decided it. */
export function describeSoundPlay(
  { review }: Messages,
  { advice, verdict, lostAt, moments, waitedFor }: Review,
): string[] {
  if (advice || verdict !== "unwinnable") return [];
  const isDecidedByLuck = moments.some((moment) => moment.move === lostAt && moment.kind === "luck" && moment.swap);
  return [...(lostAt === 0 ? [review.noFault] : []), ...(isDecidedByLuck ? [] : [review.blocked(waitedFor)])];
}
