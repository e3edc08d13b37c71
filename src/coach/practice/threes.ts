// Count the threes: what taking one card does to the next pass, asked of a stock laid out with no marks.
import type { Card } from "../../rules/cards.ts";
import { deal } from "../../rules/deal.ts";
import type { Position } from "../../rules/position.ts";
import { mersenneTwister } from "../../rules/random.ts";
import { effectOfTaking, reachableCards } from "../../rules/talon.ts";
import type { Try } from "./tries.ts";

export const SIZES = [9, 12, 15, 18, 21, 24];
const KINDS = ["next-pass", "reach"] as const;
const LAST_STAGE = SIZES.length * KINDS.length - 1;

export interface Question {
  /** Which cards does the next pass show, once `card` is taken? Or which of the `choices` is taken to reach `card`? */
  readonly kind: (typeof KINDS)[number];
  readonly card: Card;
  /** Only its stock matters. Nothing has been drawn yet. */
  readonly position: Position;
  readonly choices: readonly Card[];
  readonly answer: readonly Card[];
  /** The card that leaves the stock, and the stock after that. */
  readonly taken: Card;
  readonly after: Position;
}

/** Each right answer leads one stage on, and each wrong one a stage back. At the top the two kinds take turns. */
export const stageAfter = (log: readonly Try[] = []): number =>
  log.reduce((stage, { isSolved }) => (isSolved && stage < LAST_STAGE ? stage + 1 : Math.max(0, stage - 1)), 0);

export const sizeAt = (stage: number): number => SIZES[Math.floor(stage / KINDS.length)] as number;

const inReach = (position: Position): Card[] => reachableCards(position).map(({ card }) => card);

export function questionAt(stage: number, number: number): Question {
  const random = mersenneTwister(number);
  const anyOf = <Each>(all: readonly Each[]) => all[random() % all.length] as Each;
  const opening = deal(number);
  const position = { ...opening, stock: opening.stock.slice(0, sizeAt(stage)) };
  const { stock } = position;
  // The last card has none after it to regroup.
  const taken = anyOf(inReach(position).slice(0, -1));
  const after = { ...position, stock: stock.filter((card) => card !== taken) };
  const facts = { position, taken, after };
  if (KINDS[stage % KINDS.length] === "next-pass")
    return { ...facts, kind: "next-pass", card: taken, choices: after.stock, answer: inReach(after) };

  const card = anyOf(inReach(after).filter((each) => !inReach(position).includes(each)));
  const isKey = (each: Card) =>
    inReach(position).includes(each) && effectOfTaking(position, [], each).gained.includes(card);
  const others = stock.filter((each) => each !== card && !isKey(each));
  // One wrong choice is in reach but comes too late, and another cannot be taken at all.
  const wrong = [true, false].map((is) => anyOf(others.filter((each) => inReach(position).includes(each) === is)));
  const choices = stock.filter((each) => each === taken || wrong.includes(each));
  return { ...facts, kind: "reach", card, choices, answer: [taken] };
}
