// The coach's claims, checked under the plain rules with none of its own code.
import { expect } from "vitest";
import { fitsOn } from "../src/rules/cards.ts";
import { after, isSafeToSendUp, legalMoves, replay } from "../src/rules/moves.ts";
import { faceDownCount, talonOf } from "../src/rules/position.ts";
import { reachableCards } from "../src/rules/talon.ts";

const MOST_POSITIONS = 2500;

/** The goal that one move reaches under the plain rules. */
function goalBy(position, move) {
  const next = after(position, move);
  const dug = next.columns.findIndex(({ down }, index) => down.length < position.columns[index].down.length);
  if (dug >= 0) return `column-${dug + 1}`;
  return move !== "D" && position.waste.at(-1) === move.slice(0, 2) ? move.slice(0, 2) : null;
}

/** The goal of a legal line's last move. No earlier one may turn a card up. */
export function goalOfLine(position, line) {
  const before = replay(position, line.slice(0, -1));
  replay(before, line.slice(-1));
  expect(faceDownCount(before)).toBe(faceDownCount(position));
  return goalBy(before, line.at(-1));
}

/** Tries every legal move, with no pruning. A card that `moves` turn up is a blank. Null if there is too much to try. */
export function plainSearchReaches(position, moves, goal) {
  const blank = Number(goalOfLine(position, moves)?.split("column-")[1]);
  const end = replay(position, moves);
  const queue = [
    {
      ...end,
      columns: end.columns.map((column, index) => (index + 1 === blank ? { down: ["blank"], up: [] } : column)),
    },
  ];
  const keyOf = ({ stock, waste, columns }) =>
    `${stock}/${waste}/${columns.map(({ down, up }) => `${down.length}${up}`).sort()}`;
  const seen = new Set();
  for (const from of queue) {
    if (seen.size > MOST_POSITIONS) return null;
    for (const move of legalMoves(from).filter((each) => each.at(-1) !== String(blank))) {
      const reached = goalBy(from, move);
      if (reached === goal) return true;
      const next = after(from, move);
      const key = keyOf(next);
      if (!reached?.startsWith("column") && !seen.has(key)) queue.push(next);
      seen.add(key);
    }
  }
  return false;
}

export const canReach = (position, card) => reachableCards(position).some((each) => each.card === card);
export const moves = (line, card) => line.some((move) => move.startsWith(card));

/** For each cause, its claim as a check of the real position, before and after the worse choice. */
export const CAUSES = {
  "out-of-reach": ({ start, now, lost }) => canReach(start, lost) && !canReach(now, lost),
  buried: ({ start, now, lost }) => canReach(start, lost) && !canReach(now, lost),
  "never-reached": ({ start, now, lost, taken, line }) =>
    !canReach(start, lost) && !canReach(now, lost) && moves(line, taken) && moves(line, lost),
  "needed-as-parent": ({ parent, child, line }) => fitsOn(child, parent) && moves(line, child),
  "skips-table": ({ start, waiting, better }) =>
    moves(better, waiting) && goalOfLine(start, better).startsWith("column"),
  "too-soon": ({ start, now }) => now.waste.length + now.stock.length < start.waste.length + start.stock.length,
};
export const takesThePlace = ({ worse, line, blocked, deeper, king }) =>
  moves(line, blocked ?? deeper ?? king) && worse.at(-1)[0] === (blocked ?? deeper ?? king)[0];

/** The cards that a whole new pass shows after a line and that could be played, but not onto a card that it has just turned up. */
function playableNextPass(start, line) {
  const end = replay(start, line);
  const blank = goalOfLine(start, line)?.split("column-")[1];
  return reachableCards({ ...end, waste: [], stock: talonOf(end) }).filter(({ card, position }) =>
    legalMoves(position).some((move) => move.startsWith(card) && move.at(-1) !== blank),
  );
}

/** For each fault in a habit's terms, its claim as a check of the real position and the worse choice. */
export const FAULTS = {
  "not-safe": ({ start, worse, card }) =>
    worse.moves.at(-1) === `${card}-F` && !isSafeToSendUp(replay(start, worse.moves.slice(0, -1)), card),
  "spoils-plan": ({ start, worse, contrast, target }) =>
    contrast.line.at(-1).startsWith(target) && plainSearchReaches(start, worse.moves, contrast.goal) !== true,
  unneeded: ({ start, better, card, target }) => {
    const line = [...better.moves, ...better.followUp];
    return !moves(line, card) && line.at(-1).startsWith(target) && goalOfLine(start, line).startsWith("column");
  },
  "keeps-fewer": ({ start, worse, kept }) =>
    playableNextPass(start, [...worse.moves, ...worse.followUp]).length === kept,
  "shifts-away": ({ start, worse, lost }) => canReach(start, lost) && !canReach(replay(start, worse.moves), lost),
  "shifts-more": ({ start, card }) => talonOf(start).slice(0, -1).includes(card),
};
