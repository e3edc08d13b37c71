// Which moves the coach makes: the method's where they are about as good as any, and otherwise the judge's.
// explain/hint.ts says why.

import {
  after,
  type CardMove,
  type ColumnNumber,
  cardMovesIn,
  destinationOf,
  type Move,
  movedCard,
  movesOf,
  replay,
  sourceOf,
} from "../../rules/moves.ts";
import { faceDownCount, type Position } from "../../rules/position.ts";
import { turnsCardUp } from "../explain/goals.ts";
import { wholeLine } from "../explain/variation.ts";
import { isAboutAsGoodAsAny, methodSteps } from "./by-method.ts";
import { movesByWorth } from "./by-worth.ts";
import type { Decision } from "./decision.ts";
import { type Forced, forcedMoves } from "./forced.ts";
import { rehearse } from "./rehearsal.ts";

export interface NextMoves {
  /** They end with progress that cannot be undone, so following them never goes in a circle. */
  readonly moves: readonly Move[];
  readonly basis: Forced["basis"] | "habit" | "exception";
}

export interface Line extends NextMoves {
  /** The coach's next moves after these, up to the next card turned up. Empty where none is to be seen. */
  readonly followUp: readonly Move[];
}

function firstChoice(decision: Decision): NextMoves {
  const forced = forcedMoves(decision);
  if (forced) return forced;
  const moves = methodSteps(decision).find((step) => isAboutAsGoodAsAny(decision, step));
  if (moves) return { moves, basis: "habit" };
  // A free look breaks no habit, since the move that it puts off will still be there.
  if (decision.canLookFreely) return { moves: ["D"], basis: "habit" };
  return { moves: movesByWorth(decision), basis: "exception" };
}

/** The moves that would turn a card up at once. */
const turnUpsIn = (position: Position): CardMove[] =>
  position.columns.flatMap(({ down, up }) => (down.length > 0 && up[0] ? movesOf(position, up[0]) : []));

/** The line's last move, if it can be played first with the rest still following. The card that it shows may change the rest. */
function lastMoveFirst(position: Position, line: readonly Move[]): Move[] | undefined {
  const rest = cardMovesIn(line);
  const last = rest.pop();
  const move = turnUpsIn(position).find((each) => each === last);
  const column = move && (sourceOf(position, movedCard(move)) as ColumnNumber);
  return move && rest.length > 0 && !rehearse(after(position, move), rest, column).stumble ? [move] : undefined;
}

/** Where the moves end by sending a card up, the other places that it could go to. */
function otherPlaces(position: Position, moves: readonly Move[]): CardMove[] {
  const last = moves.at(-1) as Move;
  if (last === "D" || destinationOf(last) !== "F") return [];
  return movesOf(replay(position, moves.slice(0, -1)), movedCard(last)).filter((move) => move !== last);
}

/** Where the next moves take straight back the card that these send up, these with the card going straight there. */
function shortCut(position: Position, moves: readonly Move[], next: readonly Move[]): Move[] | undefined {
  const direct = otherPlaces(position, moves).find((move) => move === cardMovesIn(next)[0]);
  return direct && [...moves.slice(0, -1), direct];
}

/** Whether what comes after the moves is a matter of fact, with no new card in it. */
const canSeePast = ({ position, unseen }: Decision, moves: readonly Move[]): boolean =>
  unseen === 0 && moves.length > 0 && !turnsCardUp(position, moves);

/** The hints that would follow these moves, up to the next card turned up. Following them is following the coach. */
export function followUpOf(decision: Decision, moves: readonly Move[]): Move[] {
  if (!canSeePast(decision, moves) || faceDownCount(decision.position) === 0) return [];
  const next = decision.after(moves);
  const line = coachLine(next);
  return line.followUp.length > 0 || turnsCardUp(next.position, line.moves) ? wholeLine(line) : [];
}

/** The coach's moves and their follow-up, with no detour in them. */
export function coachLine(decision: Decision, chosen = firstChoice(decision)): Line {
  const { position } = decision;
  const { moves, basis } = chosen;
  const followUp = followUpOf(decision, moves);
  if (basis === "safe" || !canSeePast(decision, moves)) return { moves, basis, followUp };

  const first = followUp.length > 0 && lastMoveFirst(position, [...moves, ...followUp]);
  if (first) {
    const isMethods = methodSteps(decision).some((step) => step.join() === first.join());
    return { moves: first, basis: isMethods ? "habit" : "exception", followUp: [] };
  }
  const direct = shortCut(position, moves, followUp.length > 0 ? followUp : firstChoice(decision.after(moves)).moves);
  return direct ? coachLine(decision, { moves: direct, basis }) : { moves, basis, followUp };
}

/** The same moves as `coachLine`, sooner: the follow-up is only worked out where it could change them. */
export function nextMoves(decision: Decision): NextMoves {
  const { position } = decision;
  const chosen = firstChoice(decision);
  const mayBeDetour =
    chosen.basis !== "safe" &&
    canSeePast(decision, chosen.moves) &&
    turnUpsIn(position).length + otherPlaces(position, chosen.moves).length > 0;
  return mayBeDetour ? coachLine(decision, chosen) : chosen;
}
