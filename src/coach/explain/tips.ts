// The nine tips as code. Each looks only at face-up cards, seen stock cards and how many cards lie face down.
import { type Card, DECK, fitsOn, isRed, KING, rankOf, suitOf } from "../../rules/cards.ts";
import { after, isSafeToSendUp, type Move, movesOf, runFrom } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { Option } from "../choose/option.ts";
import type { TipNumber } from "./reasons.ts";

export interface Situation {
  /** Everything else that could be done instead. */
  readonly rivals: readonly Option[];
  /** The seen cards that drawing brings to the top of the waste. */
  readonly reachable: (position: Position) => readonly Card[];
}

interface Tip {
  readonly for: (option: Option, situation: Situation) => boolean;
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

/** Whether a card in view or within reach has no place, and would fit on `parent`. */
function hasWaitingChild(parent: Card, position: Position, { reachable }: Situation): boolean {
  const isHomeless = (card: Card) => !position.columns.some(({ up }) => up.slice(-1).some((end) => fitsOn(card, end)));
  return [...blockers(position), ...reachable(position)].some((card) => fitsOn(card, parent) && isHomeless(card));
}

const isKingReady = ({ before }: Option, { reachable }: Situation): boolean =>
  !hasEmptyColumn(before) && [...blockers(before), ...reachable(before)].some(isKing);

/** Whether a stock card lets a blocker move, at once or by way of one more stock card. */
function unblocks(option: Option, { reachable }: Situation): boolean {
  if (option.from !== "waste") return false;
  const next = positionAfter(option);
  const links = option.to === "F" ? [] : reachable(next).filter((card) => fitsOn(card, option.card));
  return stuckBlockers(option.before).some(
    (card) => movesOf(next, card).length > 0 || links.some((link) => fitsOn(card, link)),
  );
}

const placesLoneKing = ({ card, to, before }: Option) =>
  isKing(card) && to !== "F" && runFrom(before, card).length === 1;

/** For a King going to an empty column, the Kings of the other colour that could go instead of it. */
function otherKings(option: Option, { rivals }: Situation): Option[] {
  const isOnlyPlace = option.before.columns.filter(({ up }) => up.length === 0).length === 1;
  if (!placesLoneKing(option) || !isOnlyPlace) return [];
  return rivals.filter((rival) => placesLoneKing(rival) && isRed(rival.card) !== isRed(option.card));
}

/** Whether a Queen could go on the King next. */
function hasFollower(option: Option, situation: Situation): boolean {
  const heads = option.before.columns.flatMap(({ up }) => up.slice(0, 1));
  return [...heads, ...situation.reachable(positionAfter(option))].some((card) => fitsOn(card, option.card));
}

/** Whether the card's twin could take the same place, and only one of the two is in the waste. */
const hasRivalTwin = ({ card, from, to }: Option, { rivals }: Situation): boolean =>
  to !== "F" &&
  rivals.some(
    (other) => (other.from === "waste") !== (from === "waste") && other.to === to && areTwins(other.card, card),
  );

/** A card that could need this one to lie on: one that is neither up nor already lying on a parent. */
function strandedChild({ card, before }: Option): Card | undefined {
  const isPlaced = (child: Card) => before.columns.some(({ up }) => up.indexOf(child) > 0);
  const isNextOrUp = (child: Card) => before.foundations[suitOf(child)] + 1 >= rankOf(child);
  return DECK.find((child) => fitsOn(child, card) && !isNextOrUp(child) && !isPlaced(child));
}

export const TIPS: Record<TipNumber, Tip> = {
  1: {
    for: (option) => isPlainDig(option) && option.before.stock.length > 0,
    against: (option, { rivals }) => option.from === "waste" && rivals.some(isPlainDig),
  },
  2: {
    for: (option) => isLowUp(option) && (option.from !== "waste" || regroupsStock(option)),
    against: (option) => isLowUp(option) && regroupsStock(option),
  },
  3: {
    for: (option) => option.to === "F" && !regroupsStock(option) && !isUnsafeUp(option),
    against: (option) => isUnsafeUp(option),
  },
  4: {
    for({ card, to, before, takenBack }, situation) {
      if (to === "F") return false;
      const couldGoUp = runFrom(before, card).length === 1 && before.foundations[suitOf(card)] + 1 === rankOf(card);
      return takenBack.some((back) => fitsOn(card, back)) || (couldGoUp && hasWaitingChild(card, before, situation));
    },
    against: (option) => isUnsafeUp(option) && strandedChild(option) !== undefined,
  },
  5: {
    for: (option, situation) => option.from !== "waste" && hasRivalTwin(option, situation),
    against: (option, situation) => option.from === "waste" && hasRivalTwin(option, situation),
  },
  6: {
    for: (option, situation) => option.digs > 0 || unblocks(option, situation),
    against: (option) => option.digs > 0 && isUnsafeUp(option),
  },
  7: {
    for({ digs, from }, { rivals }) {
      const others = rivals.filter((rival) => rival.digs > 0 && rival.from !== from);
      return others.length > 0 && others.every((rival) => rival.digs < digs);
    },
    against: (option, { rivals }) =>
      option.digs > 0 && rivals.some((rival) => isPlainDig(rival) && rival.digs > option.digs),
  },
  8: {
    for(option, situation) {
      const others = otherKings(option, situation);
      return (
        others.length > 0 && others.every((other) => !hasFollower(other, situation)) && hasFollower(option, situation)
      );
    },
    against: (option, situation) =>
      otherKings(option, situation).some((other) => hasFollower(other, situation)) && !hasFollower(option, situation),
  },
  9: {
    for: (option, situation) => option.emptiesColumn && isKingReady(option, situation),
    against: (option, situation) => option.emptiesColumn && option.to !== "F" && !isKingReady(option, situation),
  },
};

/** The more a tip says about this very position, the earlier it comes. */
const MOST_TELLING_FIRST: readonly TipNumber[] = [8, 5, 9, 7, 4, 6, 2, 3, 1];

export const tipsFor = (option: Option, situation: Situation): TipNumber[] =>
  MOST_TELLING_FIRST.filter((tip) => TIPS[tip].for(option, situation));

export const objectionsTo = (option: Option, situation: Situation): TipNumber[] =>
  MOST_TELLING_FIRST.filter((tip) => TIPS[tip].against(option, situation));
