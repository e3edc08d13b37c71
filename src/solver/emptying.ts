// The tests behind the cut `emptyOnlyForKing`.
import { bitOf, countKings, KINGS, lowestBit, ON_FOUNDATION, TWIN_B } from "../compact/bits.ts";
import { type Commit, cardIn, goesUp, type State } from "../compact/state.ts";

const WHOLE_BLACK_SUIT = ON_FOUNDATION[0x0d]!;
const WHOLE_RED_SUIT = ON_FOUNDATION[0xd0]!;

const hasWholeSuit = (open: number) => (~open & WHOLE_BLACK_SUIT) === 0 || (~open & WHOLE_RED_SUIT) === 0;

export const isKingMove = (commit: Commit): boolean => (bitOf(cardIn(commit)) & KINGS) !== 0;

/**
 * Whether the move puts a column's last dealt card on another column, and is of use only to a locked or talon King. Once
 * a whole suit is open its King may need the space to come down from the foundation, so no move counts.
 */
export function isEmptyingForKing(state: State, commit: Commit): boolean {
  const code = cardIn(commit);
  if (goesUp(commit) || !state.isLocked(code) || state.depthUnder(code) > 0) return false;
  return !hasWholeSuit(state.openA) && !hasWholeSuit(state.openB);
}

/** Whether a King that is locked, or in one of the `wanted` slots, has no column to go to. No suit may be wholly open. */
export function wantsColumn(state: State, wanted: number): boolean {
  if (countKings(state.openA & ~state.lockedA, state.openB & ~state.lockedB) < state.freeColumns) return false;
  return (((state.lockedA | state.lockedB) & KINGS) | (slotsOfKings(state) & wanted)) !== 0;
}

export function slotsOfKings(state: State): number {
  const { home } = state.setup;
  let slots = 0;
  for (let rest = state.talonA & KINGS; rest; rest &= rest - 1) slots |= 1 << home[lowestBit(rest)]!;
  for (let rest = state.talonB & KINGS; rest; rest &= rest - 1) slots |= 1 << home[lowestBit(rest) + TWIN_B]!;
  return slots;
}
