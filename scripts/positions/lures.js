// Choices that tempt because a habit's name alone would suggest them.
import { keptAfter, preparationIn } from "../../dist/coach/explain/purpose.js";
import { isUnsafeUp } from "../../dist/coach/explain/tips.js";
import { movesOf, replay } from "../../dist/rules/moves.js";
import { talonOf } from "../../dist/rules/position.js";

const placeInStock = (position, { card }) => talonOf(position).indexOf(card);

/** The most face-down cards in a column where an option turns one up, or lets the next move do so. */
function depthOpenedBy(position, { moves, digs }) {
  const next = replay(position, moves);
  const isOpened = ({ up: [head] }) => head && movesOf(next, head).length > movesOf(position, head).length;
  return digs || Math.max(0, ...position.columns.filter(isOpened).map(({ down }) => down.length));
}

const preparedBy = (code) => (option, answer, position) =>
  answer.preparation.length === 0 && preparationIn(position, option.moves)?.code === code;

/** Whether an option is what the habit suggests, where the answer is another, and the first move of `plan`. */
export const LURES = {
  // The card is kept to build on, though it is needed on its foundation.
  "safe-cards": (option, answer) =>
    isUnsafeUp(answer) && answer.moves.length === 1 && option.to === answer.from && option.preparation.length === 0,
  "work-backwards": (option, answer, position) =>
    answer.digs > 0 && answer.moves.length === 1 && option.from === "waste" && depthOpenedBy(position, option) > 0,
  // Once the stock has been seen, to look through it again may let a card go.
  "look-first": (option, answer) => !option.card && answer.from === "waste" && answer.moves.length === 1,
  "split-runs": preparedBy("split"),
  borrow: preparedBy("borrow"),
  "keep-two": (option, answer, position) =>
    answer.digs > 0 &&
    option.from === "waste" &&
    keptAfter(position, answer.moves).length < 2 &&
    keptAfter(position, option.moves).length >= 2,
  "dig-deep": (option, _, position, plan) => option.card && depthOpenedBy(position, option) > plan.digs,
  "from-the-back": (option, answer, position) =>
    answer.from === "waste" && placeInStock(position, option) > placeInStock(position, answer),
};
