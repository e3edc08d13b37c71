// The nine tips as code. Each looks only at face-up cards, seen stock cards and how many cards lie face down.
import { type Card, DECK, fitsOn, isRed, KING, rankOf, suitOf } from "../../rules/cards.ts";
import { after, isSafeToSendUp, type Move, movesOf, runFrom } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { Option } from "../choose/option.ts";
import type { Merit, TipNumber } from "./reasons.ts";

export interface Situation {
  /** Everything else that could be done instead. */
  readonly rivals: readonly Option[];
  /** The seen cards that drawing brings to the top of the waste. */
  readonly reachable: (position: Position) => readonly Card[];
}

interface Tip {
  readonly for: (option: Option, situation: Situation) => Merit | false | undefined;
  readonly against: (option: Option, situation: Situation) => boolean;
}

const isKing = (card: Card) => rankOf(card) === KING;
const isLowUp = ({ to, card }: Option) => to === "F" && rankOf(card) <= 2;
export const isUnsafeUp = ({ to, before, card }: Option) => to === "F" && !isSafeToSendUp(before, card);
/** Taking the very last card leaves the others where they were. */
const regroupsStock = ({ from, before }: Option) => from === "waste" && before.draw === 3 && before.stock.length > 0;
export const isPlainDig = (option: Option) => option.digs > 0 && option.preparation.length === 0 && !isUnsafeUp(option);
export const areTwins = (a: Card, b: Card) => a !== b && rankOf(a) === rankOf(b) && isRed(a) === isRed(b);
const hasEmptyColumn = ({ columns }: Position) => columns.some(({ up }) => up.length === 0);
const positionAfter = ({ before, moves }: Option) => after(before, moves.at(-1) as Move);

/** Face-up cards that lie on face-down ones, from the deepest column first. */
const blockers = ({ columns }: Position): Card[] =>
  columns
    .filter(({ down }) => down.length > 0)
    .sort((a, b) => b.down.length - a.down.length)
    .map(({ up }) => up[0] as Card);

const stuckBlockers = (position: Position) => blockers(position).filter((card) => movesOf(position, card).length === 0);

/** A card in view or within reach that has no place, and would fit on `parent`. */
function waitingChild(parent: Card, position: Position, { reachable }: Situation): Card | undefined {
  const isHomeless = (card: Card) => !position.columns.some(({ up }) => up.slice(-1).some((end) => fitsOn(card, end)));
  return [...blockers(position), ...reachable(position)].find((card) => fitsOn(card, parent) && isHomeless(card));
}

function readyKing(option: Option, { reachable }: Situation): Card | undefined {
  return hasEmptyColumn(option.before)
    ? undefined
    : [...blockers(option.before), ...reachable(option.before)].find(isKing);
}

/** A stock card's merit when it lets a blocker move, at once or by way of one more stock card. */
function unblocks(option: Option, { reachable }: Situation): Merit | undefined {
  if (option.from !== "waste") return undefined;
  const next = positionAfter(option);
  const stuck = stuckBlockers(option.before);
  const freed = stuck.find((card) => movesOf(next, card).length > 0);
  if (freed) return { code: "frees-card", freed, isUp: option.to === "F" };
  const links = option.to === "F" ? [] : reachable(next).filter((card) => fitsOn(card, option.card));
  for (const link of links) {
    const end = stuck.find((card) => fitsOn(card, link));
    if (end) return { code: "starts-chain", link, freed: end };
  }
  return undefined;
}

const placesLoneKing = ({ card, to, before }: Option) =>
  isKing(card) && to !== "F" && runFrom(before, card).length === 1;

/** For a King going to an empty column, the Kings of the other colour that could go instead of it. */
function otherKings(option: Option, { rivals }: Situation): Option[] {
  const isOnlyPlace = option.before.columns.filter(({ up }) => up.length === 0).length === 1;
  if (!placesLoneKing(option) || !isOnlyPlace) return [];
  return rivals.filter((rival) => placesLoneKing(rival) && isRed(rival.card) !== isRed(option.card));
}

/** A Queen that could go on the King next. */
function followerOf(option: Option, situation: Situation): Card | undefined {
  const next = positionAfter(option);
  const heads = option.before.columns.flatMap(({ up }) => up.slice(0, 1));
  return [...heads, ...situation.reachable(next)].find((card) => fitsOn(card, option.card));
}

/** A card that could need this one to lie on: one that is neither up nor already lying on a parent. */
function strandedChild({ card, before }: Option): Card | undefined {
  const isPlaced = (child: Card) => before.columns.some(({ up }) => up.indexOf(child) > 0);
  const isNextOrUp = (child: Card) => before.foundations[suitOf(child)] + 1 >= rankOf(child);
  return DECK.find((child) => fitsOn(child, card) && !isNextOrUp(child) && !isPlaced(child));
}

export const TIPS: Record<TipNumber, Tip> = {
  1: {
    for: (option) => isPlainDig(option) && option.before.stock.length > 0 && { code: "table-first" },
    against: (option, { rivals }) => option.from === "waste" && rivals.some(isPlainDig),
  },
  2: {
    for(option) {
      if (!isLowUp(option)) return false;
      return option.from === "waste" ? regroupsStock(option) && { code: "low-card-from-waste" } : { code: "low-card" };
    },
    against: (option) => isLowUp(option) && regroupsStock(option),
  },
  3: {
    for: (option) => option.to === "F" && !regroupsStock(option) && !isUnsafeUp(option) && { code: "safe" },
    against: (option) => isUnsafeUp(option),
  },
  4: {
    for(option, situation) {
      const { card, to, before, takenBack } = option;
      const parent = to !== "F" && takenBack.find((back) => fitsOn(card, back));
      if (parent) return { code: "keeps-parent", parent, child: card };
      const couldGoUp =
        to !== "F" && runFrom(before, card).length === 1 && before.foundations[suitOf(card)] + 1 === rankOf(card);
      const child = couldGoUp && waitingChild(card, before, situation);
      return child && { code: "keeps-parent", parent: card, child };
    },
    against: (option) => isUnsafeUp(option) && strandedChild(option) !== undefined,
  },
  5: {
    for({ card, from, to }, { rivals }) {
      const rival =
        from !== "waste" &&
        to !== "F" &&
        rivals.find((other) => other.from === "waste" && other.to === to && areTwins(other.card, card));
      return rival && { code: "column-before-waste", rival: rival.card };
    },
    against: ({ card, from, to }, { rivals }) =>
      from === "waste" &&
      to !== "F" &&
      rivals.some((other) => other.from !== "waste" && other.to === to && areTwins(other.card, card)),
  },
  6: {
    for: (option, situation) => (option.digs > 0 ? { code: "turns-up" } : unblocks(option, situation)),
    against: (option) => option.digs > 0 && isUnsafeUp(option),
  },
  7: {
    for({ digs, from }, { rivals }) {
      const others = rivals.filter((rival) => rival.digs > 0 && rival.from !== from);
      return others.length > 0 && others.every((rival) => rival.digs < digs) && { code: "deepest", faceDown: digs };
    },
    against: (option, { rivals }) =>
      option.digs > 0 && rivals.some((rival) => isPlainDig(rival) && rival.digs > option.digs),
  },
  8: {
    for(option, situation) {
      const others = otherKings(option, situation);
      const follower =
        others.length > 0 && others.every((other) => !followerOf(other, situation)) && followerOf(option, situation);
      return follower && { code: "better-king", follower };
    },
    against: (option, situation) =>
      otherKings(option, situation).some((other) => followerOf(other, situation)) && !followerOf(option, situation),
  },
  9: {
    for(option, situation) {
      const king = option.emptiesColumn && readyKing(option, situation);
      return king && { code: "room-for-king", king };
    },
    against: (option, situation) => option.emptiesColumn && option.to !== "F" && !readyKing(option, situation),
  },
};

/** The more a tip says about this very position, the earlier it comes. */
const MOST_TELLING_FIRST: readonly TipNumber[] = [8, 5, 9, 7, 4, 6, 2, 3, 1];

export const meritsOf = (option: Option, situation: Situation): { tip: TipNumber; merit: Merit }[] =>
  MOST_TELLING_FIRST.flatMap((tip) => {
    const merit = TIPS[tip].for(option, situation);
    return merit ? [{ tip, merit }] : [];
  });

export const objectionsTo = (option: Option, situation: Situation): TipNumber[] =>
  MOST_TELLING_FIRST.filter((tip) => TIPS[tip].against(option, situation));
