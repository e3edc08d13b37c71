// What a line is for, and what each of its moves does for that, found by playing the line without it.
import { type Card, suitOf } from "../../rules/cards.ts";
import {
  type CardMove,
  cardMovesIn,
  columnAt,
  destinationOf,
  isSafeToSendUp,
  type Move,
  movedCard,
  movesOf,
  replay,
} from "../../rules/moves.ts";
import { type Position, talonOf } from "../../rules/position.ts";
import { reachableCards } from "../../rules/talon.ts";
import { type Option, optionOf } from "../choose/option.ts";
import { drawnTo, rehearse } from "../choose/rehearsal.ts";
import type { Reason } from "./reasons.ts";

/** Each card move of a line, with the position before it. */
const optionsAlong = (start: Position, line: readonly Move[]): Option[] =>
  line.flatMap((move, index) => (move === "D" ? [] : [optionOf(start, line.slice(0, index + 1))]));

const parentFor = ({ to, before }: Option): Card | undefined =>
  to === "F" ? undefined : columnAt(before, to).up.at(-1);

/** For a line that turns a card up with its last move. */
export function aimOf(start: Position, line: readonly Move[]): Reason {
  const last = optionOf(start, line);
  const { card: target, to } = last;
  const parent = parentFor(last);
  if (last.preparation.length === 0) return { code: "turns-up", target };
  return parent ? { code: "free-with", target, parent } : { code: to === "F" ? "free-up" : "free-king", target };
}

/** The first card of a line that is borrowed back, or moved aside so that the one under it can go up. */
export function preparationIn(start: Position, line: readonly Move[]): Reason | undefined {
  const options = optionsAlong(start, line);
  const explained = options.map(({ card, from, to, before }, index): Reason | undefined => {
    const later = options.slice(index + 1);
    const child = from === "F" && later.find((each) => parentFor(each) === card)?.card;
    if (child) return { code: "borrow", card, child };
    const run = typeof from === "number" && to !== "F" ? columnAt(before, from).up : [];
    const under = run[run.indexOf(card) - 1];
    const goesUp = later.some((each) => each.card === under && each.to === "F");
    return under && goesUp ? { code: "split", card, under } : undefined;
  });
  return explained.find(Boolean);
}

/** How taking a stock card, as the last of `moves` does, serves to reach another. */
function reaching(start: Position, moves: readonly Move[], reached: Card): Reason {
  const { card, before } = optionOf(start, moves);
  if (before.waste.at(-2) === reached) return { code: "uncovers", card, reached };
  return { code: drawnTo(start, reached) ? "keeps-in-reach" : "brings-into-reach", card, reached };
}

/** What the last of `moves` does for the follow-up. Nothing needs saying where it only gives the freed card its place. */
function roleOf(start: Position, moves: readonly Move[], followUp: readonly Move[]): Reason | undefined {
  const { card, from, to, before } = optionOf(start, moves);
  const later = cardMovesIn(followUp);
  const { positions, stumble } = rehearse(before, later);
  const isMovedAgain = later.some((move) => movedCard(move) === card);
  if (from === "waste" && isMovedAgain && (stumble?.card ?? card) === card) return { code: "parks", card };
  if (!stumble) {
    if (from !== "waste") return { code: "empties-column", card };
    const lastInReach = positions.findLastIndex((position) => drawnTo(position, card));
    const spoiler = later[lastInReach + 1];
    return spoiler ? { code: "while-in-reach", card, spoiler: movedCard(spoiler) } : { code: "extra", card };
  }
  const follower = stumble.card;
  if (stumble.isOutOfReach) return reaching(start, moves, follower);
  const next = optionsAlong(replay(start, moves), followUp)[positions.length] as Option;
  if (to === "F" && next.to === "F" && suitOf(follower) === suitOf(card))
    return { code: "goes-up-first", card, follower };
  if (parentFor(next) !== card) return { code: "makes-room", card, follower };
  return next.digs > 0 ? undefined : { code: "gives-place", card, follower };
}

/** The card that a move is needed for. */
const servedBy = (role: Reason | undefined): Card | undefined =>
  role && ("follower" in role ? role.follower : "reached" in role ? role.reached : undefined);

/** The aim of a line, and the links from the last of `moves` to it. More than `mostLinks` are told as one chain. */
export function chainOf(
  start: Position,
  moves: readonly Move[],
  followUp: readonly Move[],
  mostLinks: number,
): Reason[] {
  const line = [...moves, ...followUp];
  const last = optionOf(start, line);
  const isAtAim = (card: Card) =>
    card === last.card || card === parentFor(last) || (last.to === "F" && suitOf(card) === suitOf(last.card));
  const links: Reason[] = [];
  const cards = [optionOf(start, moves).card];
  for (let played = moves.length; ; ) {
    const role = roleOf(start, line.slice(0, played), line.slice(played));
    const served = servedBy(role);
    if (role) links.push(role);
    if (served) cards.push(served);
    if (!served || isAtAim(served)) break;
    played = line.findIndex((move, index) => index >= played && move !== "D" && movedCard(move) === served) + 1;
  }
  const isTooLong = links.length > mostLinks && cards.length > 2;
  return [aimOf(start, line), ...(isTooLong ? [{ code: "chain", cards } as const] : links.slice(0, mostLinks))];
}

/** The later cards of a line that its aim does not need, and what they are for. */
export function asideIn(start: Position, followUp: readonly Move[]): Reason | undefined {
  const moves = cardMovesIn(followUp);
  const isNeeded = (index: number) =>
    rehearse(
      start,
      moves.filter((_, at) => at !== index),
    ).stumble !== null;
  const spare = optionsAlong(start, followUp).filter(({ digs }, index) => digs === 0 && !isNeeded(index));
  const cardsOf = (isOfKind: (option: Option) => boolean) => spare.filter(isOfKind).map(({ card }) => card);
  const fromStock = cardsOf(({ from }) => from === "waste");
  const emptying = cardsOf(({ emptiesColumn }) => emptiesColumn);
  const safe = cardsOf(({ to, before, card }) => to === "F" && isSafeToSendUp(before, card));
  if (fromStock.length > 0) return { code: "aside-thins-stock", cards: fromStock };
  if (emptying[0]) return { code: "aside-empties-column", card: emptying[0] };
  return safe.length > 0 ? { code: "aside-safe", cards: safe } : undefined;
}

/** The seen cards that drawing brings to the top and that have somewhere to go, but not onto the `closed` column. */
function playableIn(position: Position, hidden: readonly Card[], closed?: number): Card[] {
  const isOpen = (move: CardMove) => destinationOf(move) !== closed;
  return reachableCards(position)
    .filter(({ card, position: drawn }) => !hidden.includes(card) && movesOf(drawn, card).some(isOpen))
    .map(({ card }) => card);
}

/** The playable cards that a whole new pass shows after a line. The whole stock must have been seen. */
export function keptAfter(start: Position, line: readonly Move[]): Card[] {
  const [end, { digs, from }] = [replay(start, line), optionOf(start, line)];
  return playableIn({ ...end, waste: [], stock: talonOf(end) }, [], digs > 0 ? (from as number) : undefined);
}

/** What a card move gains where no card is about to turn up. */
export function gainOf(start: Position, moves: readonly Move[], hidden: readonly Card[]): Reason {
  const { card, from, emptiesColumn } = optionOf(start, moves);
  if (from !== "waste") return emptiesColumn ? { code: "empties-column", card } : { code: "only-move" };
  const playable = playableIn(replay(start, moves), hidden);
  const reached = playable.find((each) => !drawnTo(start, each));
  if (reached) return reaching(start, moves, reached);
  return playable[0] ? { code: "leaves-next", card, next: playable[0] } : { code: "thins-stock", card };
}
