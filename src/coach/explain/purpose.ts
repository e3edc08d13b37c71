// What a line is for, and what each of its moves does for that, found by playing the line without it.
import { type Card, fitsOn, suitOf } from "../../rules/cards.ts";
import {
  after,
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
import { faceDownCount, type Position, talonOf } from "../../rules/position.ts";
import { reachableCards } from "../../rules/talon.ts";
import type { Decision } from "../choose/decision.ts";
import { type Option, optionOf, parentFor } from "../choose/option.ts";
import { drawnTo, rehearse } from "../choose/rehearsal.ts";
import { MOVES_IN_MIND } from "../method/routine.ts";
import { coreOf } from "./core.ts";
import type { Reason } from "./reasons.ts";
import type { Variation } from "./variation.ts";

/** More links than this are not read. The strip of steps has the rest. */
const MOST_LINKS = 4;

/** Each card move of a line, with the position before it. */
const optionsAlong = (start: Position, line: readonly Move[]): Option[] =>
  line.flatMap((move, index) => (move === "D" ? [] : [optionOf(start, line.slice(0, index + 1))]));

/** For a line that turns a card up with its last move. */
function aimOf(start: Position, line: readonly Move[]): Reason {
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
    const over = options.slice(0, index).find((each) => each.from === "F" && suitOf(each.card) === suitOf(card))?.card;
    if (child) return { code: "borrow", card, child, over };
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
  if (!stumble) return undefined;
  const follower = stumble.card;
  const next = optionsAlong(replay(start, moves), followUp)[positions.length] as Option;
  if (stumble.isOutOfReach && (parentFor(next) !== card || !drawnTo(start, follower)))
    return reaching(start, moves, follower);
  if (to === "F" && next.to === "F" && suitOf(follower) === suitOf(card))
    return { code: "goes-up-first", card, follower };
  if (parentFor(next) !== card) return { code: "makes-room", card, follower };
  return next.digs > 0 ? undefined : { code: "gives-place", card, follower };
}

/** The card that a move is needed for. */
const servedBy = (role: Reason | undefined): Card | undefined =>
  role && ("follower" in role ? role.follower : "reached" in role ? role.reached : undefined);

/** The links from the move before `line[first]` to the aim. A run of cards that go up in one suit is one link. */
function linksIn(start: Position, line: readonly Move[], first: number): Reason[] {
  const last = optionOf(start, line);
  const isAtAim = (card: Card) =>
    card === last.card || card === parentFor(last) || (last.to === "F" && suitOf(card) === suitOf(last.card));
  const links: Reason[] = [];
  for (let played = first; ; ) {
    const role = roleOf(start, line.slice(0, played), line.slice(played));
    const [served, before] = [servedBy(role), links.at(-1)];
    if (role?.code === "goes-up-first" && before?.code === role.code)
      links.splice(-1, 1, { ...role, card: before.card });
    else if (role) links.push(role);
    if (!served || isAtAim(served)) return links;
    played = line.findIndex((move, index) => index >= played && move !== "D" && movedCard(move) === served) + 1;
  }
}

/** A card that gives a place from its foundation is said to be borrowed, or it would be looked for in the columns. */
function withBorrowing(links: readonly Reason[], preparation: Reason | undefined): readonly Reason[] {
  if (preparation?.code !== "borrow") return links;
  return links.flatMap((link): Reason[] => {
    if (link.code === "makes-room" && link.card === preparation.over) return [];
    return [link.code === "gives-place" && link.card === preparation.card ? preparation : link];
  });
}

/** Why a move is made that the aim does not need. `core` is the line that would do without it. */
function bonusOf(start: Position, moves: readonly Move[], followUp: readonly Move[], core: readonly Move[]) {
  const { card, from, emptiesColumn } = optionOf(start, moves);
  if (from !== "waste")
    return emptiesColumn ? ({ code: "empties-column", card } as const) : roleOf(start, moves, followUp);
  const needed = cardMovesIn(core);
  // The method too takes from the stock once no card can be freed within the moves that it holds in mind.
  if (needed.length > MOVES_IN_MIND) return { code: "on-long-way", card } as const;
  const spoiler = needed[rehearse(start, needed).positions.findLastIndex((position) => drawnTo(position, card)) + 1];
  return spoiler && drawnTo(start, card)
    ? ({ code: "while-in-reach", card, spoiler: movedCard(spoiler) } as const)
    : ({ code: "extra", card } as const);
}

/** The aim of a line, what the last of `moves` does for it, and the links from there on. */
function chainOf(start: Position, moves: readonly Move[], followUp: readonly Move[]): Reason[] {
  const line = [...moves, ...followUp];
  const [core, { card, from, to }] = [coreOf(start, line), optionOf(start, moves)];
  const at = core.slice(0, -1).findIndex((move) => move.startsWith(card));
  const isParked = core[at]?.endsWith("F") && from === "waste" && to !== "F";
  const detour = at < 0 ? bonusOf(start, moves, followUp, core) : isParked && ({ code: "parks", card } as const);
  const first = (at < 0 ? core.findIndex((move) => move !== "D") : at) + 1;
  const links = first < core.length ? withBorrowing(linksIn(start, core, first), preparationIn(start, core)) : [];
  return [aimOf(start, line), ...(detour ? [detour] : []), ...links.slice(0, MOST_LINKS)];
}

/** What a line is for, and then how its moves serve that, in the order in which it is best read. */
export function purposeOf({ position, unseen, hidden }: Decision, { moves, followUp }: Variation): Reason[] {
  const { card, from, digs } = optionOf(position, moves);
  const preparation = [preparationIn(position, moves) ?? []].flat();
  const first = moves.findIndex((move) => move !== "D") + 1;
  if (digs > 0)
    return preparation.length > 0 || first === moves.length
      ? [aimOf(position, moves), ...preparation]
      : chainOf(position, moves.slice(0, first), moves.slice(first));
  if (followUp.length > 0) {
    const [aim, ...links] = chainOf(position, moves, followUp);
    return [aim as Reason, ...preparation, ...links.filter(({ code }) => code !== preparation[0]?.code)];
  }
  const isLastChance = unseen > 0 && from === "waste" && !drawnTo(after(position, "D"), card);
  const gain: Reason = isLastChance ? { code: "last-chance", card } : gainOf(position, moves, hidden);
  const standing: Reason = { code: faceDownCount(position) > 0 ? "no-plan" : "all-face-up" };
  return [...(unseen === 0 && from === "waste" ? [standing] : []), gain, ...preparation];
}

/** What the later moves of a line are for, where its aim does not need them. */
export function asideIn(start: Position, moves: readonly Move[], followUp: readonly Move[]): Reason | undefined {
  const needed = cardMovesIn(coreOf(start, [...moves, ...followUp])).map(movedCard);
  const spare = optionsAlong(replay(start, moves), followUp).filter(({ card }) => !needed.includes(card));
  const cards = spare.filter(({ from }) => from === "waste").map(({ card }) => card);
  const emptying = spare.find(({ emptiesColumn }) => emptiesColumn);
  if (cards.length > 0) return { code: "aside-thins-stock", cards };
  if (emptying) return { code: "aside-empties-column", card: emptying.card };
  return spare.some(({ to, before, card }) => to === "F" && isSafeToSendUp(before, card))
    ? { code: "aside-safe" }
    : undefined;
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
function gainOf(start: Position, moves: readonly Move[], hidden: readonly Card[]): Reason {
  const { card, from, to, emptiesColumn } = optionOf(start, moves);
  if (from !== "waste") return emptiesColumn ? { code: "empties-column", card } : { code: "only-move" };
  const playable = playableIn(replay(start, moves), hidden);
  const reached = playable.find((each) => !drawnTo(start, each));
  if (reached) return reaching(start, moves, reached);
  const [next] = playable;
  if (!next) return { code: "thins-stock", card };
  const isNewPlace = to !== "F" && fitsOn(next, card) && !playableIn(start, hidden).includes(next);
  return isNewPlace ? { code: "gives-place", card, follower: next } : { code: "leaves-next", card, next };
}
