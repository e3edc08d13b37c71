// The moves of a line that its last move cannot do without. The coach's lines also pick up what they can on the way.
import { type CardMove, cardMovesIn, columnAt, type Move, movedCard, replay } from "../../rules/moves.ts";
import { faceDownCount, type Position } from "../../rules/position.ts";
import { drawTimes, reachableCards } from "../../rules/talon.ts";
import { optionOf } from "../choose/option.ts";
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

/** What the line's last card lands on. With the other twin it would be another aim. */
function parentAtEnd(start: Position, line: readonly Move[]) {
  const { to, before } = optionOf(start, line);
  return to === "F" ? to : columnAt(before, to).up.at(-1);
}

/** For a line whose last move turns a card up. Moves are dropped one by one, earliest first, with any that rest on them. */
export function coreOf(start: Position, line: readonly Move[], from = 0): readonly Move[] {
  const moves = cardMovesIn(line);
  if (from >= moves.length - 1) return line;
  const shorter = lineFrom(
    start,
    moves.filter((_, at) => at !== from),
  );
  return shorter && parentAtEnd(start, shorter) === parentAtEnd(start, line)
    ? coreOf(start, shorter)
    : coreOf(start, line, from + 1);
}
