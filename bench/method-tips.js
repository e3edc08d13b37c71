// For each of the nine tips, the method changed so that it goes against that tip.
import { HABITS, habitsWithout } from "../dist/coach/method/habits.js";
import { movesFound, movesUp, only, runMoves, stockMoves } from "../dist/coach/method/moves.js";
import { choose } from "../dist/coach/method/plans.js";
import { cardMoveOf, nextMovesBy } from "../dist/coach/method/play.js";
import { routineOf, withAimBefore } from "../dist/coach/method/routine.js";
import { Sketch } from "../dist/coach/method/sketch.js";
import { KING } from "../dist/rules/cards.js";

/** @import { Habit } from "../dist/coach/method/habits.js" */
/** @import { Tip } from "../dist/coach/method/ladder.js" */
/** @import { Routine } from "../dist/coach/method/routine.js" */
/** @import { View } from "../dist/game/view.js" */
/** @import { Move } from "../dist/rules/moves.js" */

const METHOD = routineOf(HABITS, 3);

/** @param {Partial<Routine>} changes */
function methodWith(changes) {
  const routine = { ...METHOD, ...changes };
  return (/** @type {View} */ view) => nextMovesBy(routine, view);
}

const lowCardsUp = only(stockMoves, ({ card, to }) => card.rank <= 2 && to === "foundation");
const wasteToColumn = only(stockMoves, (move, sketch) => move.to !== "foundation" && sketch.drawsBefore(move) === 0);

const isKingToColumn = ({ card, to }) => card.rank === KING && to !== "foundation";

/** Of the stock's Kings, only the one that comes soonest, and none while a King on the table can move. */
const firstKingOnly = only(stockMoves, (move, sketch) => {
  if (!isKingToColumn(move)) return true;
  const rivals = movesFound(sketch, [runMoves, stockMoves]).filter(isKingToColumn);
  return rivals.every((rival) => rival.from === "stock" && sketch.drawsBefore(rival) >= sketch.drawsBefore(move));
});

/** @param {View} view */
function wasteBeforeColumns(view) {
  const sketch = new Sketch(view);
  const [fromWaste] = movesFound(sketch, [wasteToColumn]);
  const planned = fromWaste && choose(sketch, METHOD)?.plans[0]?.moves[0];
  const isBetweenColumns = planned && typeof planned.from !== "string" && planned.to !== "foundation";
  return isBetweenColumns ? [cardMoveOf(fromWaste)] : nextMovesBy(METHOD, view);
}

/**
 * A list of habits stands for the player who has them.
 * @type {{ number: Tip, does: string, player: Habit[] | ((view: View) => Move[]) }[]}
 */
export const AGAINST_TIP = [
  {
    number: 1,
    does: "goes through the stock before any move on the table, and skips step 2",
    player: methodWith({ aims: ["look", "send-up", "free", "take", "last-resort"] }),
  },
  {
    number: 2,
    does: "sends every Ace and 2 up from the stock as soon as it is in reach",
    player: methodWith({ sendsUpFrom: [movesUp, lowCardsUp] }),
  },
  {
    number: 3,
    does: "lets safe cards wait like any others",
    player: methodWith({ aims: METHOD.aims.filter((aim) => aim !== "send-up") }),
  },
  { number: 4, does: "sends every column card up at once, and so never borrows", player: habitsWithout("safe-cards") },
  {
    number: 5,
    does: "puts the waste’s card on a column in place of a move between columns",
    player: wasteBeforeColumns,
  },
  {
    number: 6,
    does: "turns a card up only when no stock card can be played",
    player: methodWith({ aims: ["send-up", "look", "take", "turn-up", "free", "last-resort"] }),
  },
  { number: 7, does: "ignores how many cards are face down", player: habitsWithout("dig-deep") },
  {
    number: 8,
    does: "takes a King from the stock only if no other King comes sooner",
    player: methodWith({ stockMoves: firstKingOnly }),
  },
  {
    number: 9,
    does: "empties a column at every chance",
    player: methodWith({ aims: withAimBefore(METHOD.aims, "empty", "look") }),
  },
];
