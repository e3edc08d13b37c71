import type { Card } from "../rules/cards.ts";
import { after, destinationOf, type Move, movedCard, replay } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { codeOf, heightStep } from "./bits.ts";
import type { State } from "./state.ts";

/**
 * Loads the state after some moves without looking at a card that the last one turns up, unless it has been seen before.
 * The card stays a blank that blocks its column. Gives that column, from 0, or null.
 */
export function loadBlind(
  state: State,
  start: Position,
  moves: readonly Move[],
  isSeen: (card: Card) => boolean,
): number | null {
  const last = moves.at(-1);
  const before = replay(start, moves.slice(0, -1));
  if (last && last !== "D") {
    const card = movedCard(last);
    const column = before.columns.findIndex(({ up }) => up[0] === card);
    const below = before.columns[column]?.down.at(-1);
    if (below && !isSeen(below)) {
      state.load(before).flipLocked(codeOf(card));
      if (destinationOf(last) === "F") state.heights += heightStep(codeOf(card));
      return column;
    }
  }
  state.load(last ? after(before, last) : before);
  return null;
}
