// A search with no pruning at all, to judge the solver by, and positions small enough for it.
import fc from "fast-check";
import { DECK, rankOf, SUITS, suitOf } from "../src/rules/cards.ts";
import { after, legalMoves, movedCard, sourceOf } from "../src/rules/moves.ts";
import { mersenneTwister } from "../src/rules/random.ts";

const MOST_POSITIONS = 1000;

const keyOf = ({ stock, waste, columns }) =>
  `${stock}/${waste}/${columns
    .map(({ down, up }) => `${down}:${up}`)
    .sort()
    .join("/")}`;

/** Whether any position that can be reached meets the goal, or null if there are too many to tell. */
export function explore(start, isGoal) {
  const seen = new Set([keyOf(start)]);
  const stack = [start];
  while (stack.length > 0 && seen.size < MOST_POSITIONS) {
    const position = stack.pop();
    if (isGoal(position)) return true;
    const urgency = (move) =>
      move === "D" ? 1 : move.endsWith("F") ? 3 : sourceOf(position, movedCard(move)) === "F" ? 0 : 2;
    for (const move of legalMoves(position).sort((a, b) => urgency(a) - urgency(b))) {
      const next = after(position, move);
      if (!seen.has(keyOf(next))) stack.push(next);
      seen.add(keyOf(next));
    }
  }
  return stack.length > 0 ? null : false;
}

/** Low cards tend to lie deep, so that a fair share of these are lost. */
function endgame(seed, draw) {
  const next = mersenneTwister(seed);
  const foundations = Object.fromEntries(SUITS.map((suit) => [suit, 4 + (next() % 5)]));
  const rest = DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]);
  const shuffled = rest
    .map((card) => [(next() % 40) + rankOf(card), card])
    .sort(([a], [b]) => a - b)
    .map(([, card]) => card);
  const columns = [6, 5, 4, 3, 2, 1, 0].map((index) => {
    const pile = shuffled.splice(0, Math.max(1, index + 1 - (next() % 3)));
    return { down: pile.slice(0, -1), up: pile.slice(-1) };
  });
  return { draw, waste: shuffled.splice(0, next() % 3), stock: shuffled, foundations, columns: columns.reverse() };
}

export const anyEndgame = fc
  .tuple(fc.noBias(fc.nat()), fc.constantFrom(3, 3, 1))
  .map(([seed, draw]) => endgame(seed, draw));
