// What one move keeps within reach that another loses, and why.
import { type Card, isRed, KING, rankOf, suitOf } from "../../rules/cards.ts";
import {
  after,
  cardMovesIn,
  columnAt,
  destinationOf,
  isLegal,
  type Move,
  movedCard,
  replay,
  sourceOf,
} from "../../rules/moves.ts";
import { type Position, talonOf } from "../../rules/position.ts";
import { reachableCards } from "../../rules/talon.ts";
import type { Decision } from "../choose/decision.ts";
import { type Option, optionOf } from "../choose/option.ts";
import { type Goal, Goals, goalsAlong, isColumnGoal, turnsCardUp } from "./goals.ts";
import type { Cause } from "./reasons.ts";
import { areTwins, isPlainDig, isUnsafeUp, TIPS } from "./tips.ts";

/** The last move of `line` reaches `goal`. After the other move, nothing does before another card turns up. */
export interface Contrast {
  readonly goal: Goal;
  readonly line: readonly Move[];
}

export interface Difference {
  readonly contrast: Contrast | null;
  readonly cause: Cause | null;
}

const canReach = (position: Position, card: Card) => reachableCards(position).some((each) => each.card === card);

/** Each card move of a line, with the card that it lands on. */
function landingsOf(start: Position, line: readonly Move[]): { card: Card; parent: Card | undefined; isUp: boolean }[] {
  let position = start;
  return line.flatMap((move) => {
    const before = position;
    position = after(position, move);
    if (move === "D") return [];
    const to = destinationOf(move);
    return [
      { card: movedCard(move), parent: to === "F" ? undefined : columnAt(before, to).up.at(-1), isUp: to === "F" },
    ];
  });
}

export type Shift = { readonly taken: Card; readonly reached: Card };

/** The first stock card of a line that an earlier one of the line brings within reach. */
export function shiftIn(start: Position, line: readonly Move[]): Shift | null {
  const [taken, ...later] = cardMovesIn(line).filter((move) => talonOf(start).includes(movedCard(move)));
  if (!taken || start.draw === 1) return null;
  const shifted = replay(start, line.slice(0, line.indexOf(taken) + 1));
  const reached = later.map(movedCard).find((card) => !canReach(start, card) && canReach(shifted, card));
  if (!reached) return null;
  return { taken: movedCard(taken), reached };
}

/** A goal of the better line says most. Failing that, any goal that the better move keeps will do. */
function contrastOf(
  start: Position,
  better: readonly Move[],
  followUp: readonly Move[],
  isLost: (goal: Goal) => boolean,
  isThorough: boolean,
): Contrast | null {
  const line = [...better, ...followUp];
  const goals = goalsAlong(start, line);
  const last = goals.at(-1);
  const index =
    last && isColumnGoal(last) && isLost(last) ? goals.length - 1 : goals.findIndex((goal) => goal && isLost(goal));
  if (index >= 0) return { goal: goals[index] as Goal, line: line.slice(0, index + 1) };
  if (!isThorough || turnsCardUp(start, better)) return null;
  const kept = new Goals(start, better);
  const lost = kept.all().filter(isLost);
  const goal = lost.find(isColumnGoal) ?? lost[0];
  return goal ? { goal, line: [...better, ...kept.lineTo(goal)] } : null;
}

/** Where the worse move takes a place that the line needs. */
function placeCause(
  decision: Decision,
  worse: Option,
  { line, goal }: Contrast,
  isLost: (goal: Goal) => boolean,
): Cause | null {
  const { card, to, before } = worse;
  const landings = landingsOf(decision.position, line);
  if (to === "F") {
    const needy = landings.find(
      ({ parent }) =>
        parent &&
        suitOf(parent) === suitOf(card) &&
        rankOf(parent) <= rankOf(card) &&
        (parent === card || rankOf(parent) <= before.foundations[suitOf(card)]),
    );
    if (!needy?.parent || !isUnsafeUp(worse)) return null;
    const tip = worse.digs > 0 ? 6 : needy.parent === card && worse.from !== "waste" ? 3 : 4;
    return { code: "needed-as-parent", tip, parent: needy.parent, child: needy.card };
  }
  const place = columnAt(before, to).up.at(-1);
  const isBothKings = (other: Card) => rankOf(card) === KING && rankOf(other) === KING && other !== card;
  const blocked = landings.find(
    (each) => !each.isUp && each.parent === place && (areTwins(each.card, card) || isBothKings(each.card)),
  )?.card;
  const freePlaces = before.columns.filter(({ up }) =>
    place ? up.slice(-1).some((end) => end === place || areTwins(end, place)) : up.length === 0,
  );
  if (!blocked || freePlaces.length > 1) return null;
  // Another place may be made for it later, and then this was not the only one.
  const own = goalsAlong(decision.position, line)[line.findIndex((move) => move.startsWith(blocked))];
  if (own && !isLost(own)) return null;
  const last = optionOf(decision.position, line);
  const digsDeeper = isColumnGoal(goal) && last.card === blocked && worse.digs > 0 && last.digs > worse.digs;
  if (digsDeeper) return { code: "shallower", tip: 7, deeper: blocked, faceDown: last.digs };
  if (!place && isRed(blocked) !== isRed(card)) return { code: "worse-king", tip: 8, king: blocked };
  if (TIPS[9].against(worse, decision.situationOf(worse))) return { code: "no-king-ready", tip: 9, blocked };
  const isFromColumn = typeof sourceOf(decision.position, blocked) === "number";
  return worse.from === "waste" && isFromColumn
    ? { code: "blocks-column", tip: 5, blocked }
    : { code: "takes-place", tip: null, blocked };
}

/** Where the worse move costs the line one of its stock cards. */
function stockCause(
  start: Position,
  worse: readonly Move[],
  { line }: Contrast,
  isLost: (goal: Goal) => boolean,
): Cause | null {
  const talon = talonOf(start);
  const played = worse.at(-1) as Move;
  const fromStock = cardMovesIn(line)
    .map(movedCard)
    .filter((card) => talon.includes(card));
  const end = replay(start, worse);
  const lost = fromStock.find((card) => isLost(card));
  if (!lost || canReach(end, lost)) return null;
  if (!canReach(start, lost)) {
    const shift = shiftIn(start, line);
    return shift?.reached === lost ? { code: "never-reached", tip: null, taken: shift.taken, lost } : null;
  }
  // Only a pass that has been thrown out of step offers cards that the next one will not.
  const comesRound = canReach({ ...start, waste: [], stock: talon }, lost);
  if (played === "D" || !comesRound) return { code: "buried", tip: null, lost };
  const isLowUp = destinationOf(played) === "F" && rankOf(movedCard(played)) <= 2;
  return { code: "out-of-reach", tip: isLowUp ? 2 : null, lost };
}

/** Where the worse move draws past the card that the better one plays, and drawing does not bring it back. */
function drawCause(start: Position, better: readonly Move[], worse: readonly Move[]): Cause | null {
  const top = start.waste.at(-1);
  const isBuried = top && worse.at(-1) === "D" && better[0]?.startsWith(top) && !canReach(replay(start, worse), top);
  return isBuried ? { code: "buried", tip: null, lost: top } : null;
}

/** Where the worse move gives nothing away but could have waited for what the better one shows. */
function orderCause({ position, unseen }: Decision, better: readonly Move[], worse: Option | null): Cause | null {
  if (worse?.from !== "waste") return null;
  if (better.at(-1) === "D") return position.draw === 3 ? { code: "too-soon", tip: null, unseen } : null;
  const dig = optionOf(position, better);
  const canWait =
    isPlainDig(dig) &&
    better.length === 1 &&
    worse.moves.every((move, index) => isLegal(replay(position, [...better, ...worse.moves.slice(0, index)]), move));
  return canWait ? { code: "skips-table", tip: 1, waiting: dig.card } : null;
}

/** How two moves differ, from seen cards alone. A `thorough` search looks beyond the better move's own follow-up. */
export function differenceOf(
  decision: Decision,
  better: readonly Move[],
  followUp: readonly Move[],
  worse: readonly Move[],
  isThorough: boolean,
): Difference {
  const { position, unseen } = decision;
  const option = worse.at(-1) === "D" ? null : optionOf(position, worse);
  const own = goalsAlong(position, worse);
  const kept = new Goals(position, worse);
  const isLost = (goal: Goal) => !own.includes(goal) && kept.rulesOut(goal);
  // Any unseen stock card might reach any goal, so nothing is claimed until all have been seen.
  const contrast = unseen === 0 ? contrastOf(position, better, followUp, isLost, isThorough) : null;
  const cause =
    contrast &&
    ((option && placeCause(decision, option, contrast, isLost)) || stockCause(position, worse, contrast, isLost));
  return { contrast, cause: cause ?? drawCause(position, better, worse) ?? orderCause(decision, better, option) };
}
