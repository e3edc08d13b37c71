// The nine tips as code. Each looks only at face-up cards, seen stock cards and how many cards lie face down.
import { type Card, DECK, fitsOn, isRed, KING, rankOf, suitOf } from "../../rules/cards.ts";
import { after, isSafeToSendUp, type Move, movesOf, runFrom } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { Plan } from "./plan.ts";
import type { Merit, TipNumber } from "./reasons.ts";

export interface Situation {
  /** Everything else that could be done instead. */
  readonly rivals: readonly Plan[];
  /** The seen cards that drawing brings to the top of the waste. */
  readonly reachable: (position: Position) => readonly Card[];
}

interface Tip {
  readonly for: (plan: Plan, situation: Situation) => Merit | false | undefined;
  readonly against: (plan: Plan, situation: Situation) => boolean;
}

const isKing = (card: Card) => rankOf(card) === KING;
const isLowUp = ({ to, card }: Plan) => to === "F" && rankOf(card) <= 2;
export const isUnsafeUp = ({ to, before, card }: Plan) => to === "F" && !isSafeToSendUp(before, card);
/** Taking the very last card leaves the others where they were. */
const regroupsStock = ({ from, before }: Plan) => from === "waste" && before.draw === 3 && before.stock.length > 0;
export const isPlainDig = (plan: Plan) => plan.digs > 0 && plan.preparation.length === 0 && !isUnsafeUp(plan);
export const areTwins = (a: Card, b: Card) => a !== b && rankOf(a) === rankOf(b) && isRed(a) === isRed(b);
const hasEmptyColumn = ({ columns }: Position) => columns.some(({ up }) => up.length === 0);
const positionAfter = ({ before, moves }: Plan) => after(before, moves.at(-1) as Move);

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

function readyKing(plan: Plan, { reachable }: Situation): Card | undefined {
  return hasEmptyColumn(plan.before) ? undefined : [...blockers(plan.before), ...reachable(plan.before)].find(isKing);
}

/** A stock card's merit when it lets a blocker move, at once or by way of one more stock card. */
function unblocks(plan: Plan, { reachable }: Situation): Merit | undefined {
  if (plan.from !== "waste") return undefined;
  const next = positionAfter(plan);
  const stuck = stuckBlockers(plan.before);
  const freed = stuck.find((card) => movesOf(next, card).length > 0);
  if (freed) return { code: "frees-card", freed, isUp: plan.to === "F" };
  const links = plan.to === "F" ? [] : reachable(next).filter((card) => fitsOn(card, plan.card));
  for (const link of links) {
    const end = stuck.find((card) => fitsOn(card, link));
    if (end) return { code: "starts-chain", link, freed: end };
  }
  return undefined;
}

const placesLoneKing = ({ card, to, before }: Plan) => isKing(card) && to !== "F" && runFrom(before, card).length === 1;

/** For a King going to an empty column, the Kings of the other colour that could go instead of it. */
function otherKings(plan: Plan, { rivals }: Situation): Plan[] {
  const isOnlyPlace = plan.before.columns.filter(({ up }) => up.length === 0).length === 1;
  if (!placesLoneKing(plan) || !isOnlyPlace) return [];
  return rivals.filter((rival) => placesLoneKing(rival) && isRed(rival.card) !== isRed(plan.card));
}

/** A Queen that could go on the King next. */
function followerOf(plan: Plan, situation: Situation): Card | undefined {
  const next = positionAfter(plan);
  const heads = plan.before.columns.flatMap(({ up }) => up.slice(0, 1));
  return [...heads, ...situation.reachable(next)].find((card) => fitsOn(card, plan.card));
}

/** A card that could need this one to lie on: one that is neither up nor already lying on a parent. */
function strandedChild({ card, before }: Plan): Card | undefined {
  const isPlaced = (child: Card) => before.columns.some(({ up }) => up.indexOf(child) > 0);
  const isNextOrUp = (child: Card) => before.foundations[suitOf(child)] + 1 >= rankOf(child);
  return DECK.find((child) => fitsOn(child, card) && !isNextOrUp(child) && !isPlaced(child));
}

export const TIPS: Record<TipNumber, Tip> = {
  1: {
    for: (plan) => isPlainDig(plan) && plan.before.stock.length > 0 && { code: "table-first" },
    against: (plan, { rivals }) => plan.from === "waste" && rivals.some(isPlainDig),
  },
  2: {
    for(plan) {
      if (!isLowUp(plan)) return false;
      return plan.from === "waste" ? regroupsStock(plan) && { code: "low-card-from-waste" } : { code: "low-card" };
    },
    against: (plan) => isLowUp(plan) && regroupsStock(plan),
  },
  3: {
    for: (plan) => plan.to === "F" && !regroupsStock(plan) && !isUnsafeUp(plan) && { code: "safe" },
    against: (plan) => isUnsafeUp(plan),
  },
  4: {
    for(plan, situation) {
      const { card, to, before, takenBack } = plan;
      const parent = to !== "F" && takenBack.find((back) => fitsOn(card, back));
      if (parent) return { code: "keeps-parent", parent, child: card };
      const couldGoUp =
        to !== "F" && runFrom(before, card).length === 1 && before.foundations[suitOf(card)] + 1 === rankOf(card);
      const child = couldGoUp && waitingChild(card, before, situation);
      return child && { code: "keeps-parent", parent: card, child };
    },
    against: (plan) => isUnsafeUp(plan) && strandedChild(plan) !== undefined,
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
    for: (plan, situation) => (plan.digs > 0 ? { code: "turns-up" } : unblocks(plan, situation)),
    against: (plan) => plan.digs > 0 && isUnsafeUp(plan),
  },
  7: {
    for({ digs, from }, { rivals }) {
      const others = rivals.filter((rival) => rival.digs > 0 && rival.from !== from);
      return others.length > 0 && others.every((rival) => rival.digs < digs) && { code: "deepest", faceDown: digs };
    },
    against: (plan, { rivals }) => plan.digs > 0 && rivals.some((rival) => isPlainDig(rival) && rival.digs > plan.digs),
  },
  8: {
    for(plan, situation) {
      const others = otherKings(plan, situation);
      const follower =
        others.length > 0 && others.every((other) => !followerOf(other, situation)) && followerOf(plan, situation);
      return follower && { code: "better-king", follower };
    },
    against: (plan, situation) =>
      otherKings(plan, situation).some((other) => followerOf(other, situation)) && !followerOf(plan, situation),
  },
  9: {
    for(plan, situation) {
      const king = plan.emptiesColumn && readyKing(plan, situation);
      return king && { code: "room-for-king", king };
    },
    against: (plan, situation) => plan.emptiesColumn && plan.to !== "F" && !readyKing(plan, situation),
  },
};

/** The more a tip says about this very position, the earlier it comes. */
const MOST_TELLING_FIRST: readonly TipNumber[] = [8, 5, 9, 7, 4, 6, 2, 3, 1];

export const meritsOf = (plan: Plan, situation: Situation): { tip: TipNumber; merit: Merit }[] =>
  MOST_TELLING_FIRST.flatMap((tip) => {
    const merit = TIPS[tip].for(plan, situation);
    return merit ? [{ tip, merit }] : [];
  });

export const objectionsTo = (plan: Plan, situation: Situation): TipNumber[] =>
  MOST_TELLING_FIRST.filter((tip) => TIPS[tip].against(plan, situation));
