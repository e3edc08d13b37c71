// The moves of a line that its last move cannot do without. The coach's lines also pick up what they can on the way.
import { type CardMove, cardMovesIn, type Move, movedCard, replay } from "../../rules/moves.ts";
import { faceDownCount, type Position } from "../../rules/position.ts";
import { drawTimes, reachableCards } from "../../rules/talon.ts";
import { optionOf, parentFor } from "../choose/option.ts";
import { rehearse } from "../choose/rehearsal.ts";

/** Plays whichever of the moves can be played, with their draws. Null unless the last, and no other, turns a card up. */
function lineFrom(start: Position, moves: readonly CardMove[]): Move[] | null {
  const line: Move[] = [];
  let position = start;
  for (const move of moves) {
    if (faceDownCount(position) < faceDownCount(start)) return null;
    const [played] = rehearse(position, [move]).moves;
    if (!played) continue;
    const draws = reachableCards(position).find(({ card }) => card === movedCard(move))?.draws ?? 0;
    line.push(...drawTimes(draws), played);
    position = replay(position, [...drawTimes(draws), played]);
  }
  return faceDownCount(position) < faceDownCount(start) ? line : null;
}

/** For a line whose last move turns a card up. Moves are dropped one by one, earliest first, with any that rest on them. */
export function coreOf(start: Position, line: readonly Move[], from = 0): readonly Move[] {
  const moves = cardMovesIn(line);
  if (from >= moves.length - 1) return line;
  const shorter = lineFrom(
    start,
    moves.filter((_, at) => at !== from),
  );
  // With the other twin under its last card, it would be another aim.
  const isSameAim = shorter && parentFor(optionOf(start, shorter)) === parentFor(optionOf(start, line));
  return isSameAim ? coreOf(start, shorter) : coreOf(start, line, from + 1);
}
