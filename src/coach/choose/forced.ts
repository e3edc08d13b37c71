import { isStuck } from "../../compact/stuck.ts";
import { rankOf } from "../../rules/cards.ts";
import { type Move, movedCard, safeMoves } from "../../rules/moves.ts";
import { isWon } from "../../rules/position.ts";
import type { Decision } from "./decision.ts";

export interface Forced {
  readonly moves: readonly Move[];
  readonly basis: "safe" | "only-move" | "stuck" | "won";
}

/** What any player does where there is nothing to choose. Null where there is an option, or a stock to look through. */
export function forcedMoves(decision: Decision): Forced | null {
  const { unseen, position } = decision;
  const [safe] = safeMoves(position).sort((a, b) => rankOf(movedCard(a)) - rankOf(movedCard(b)));
  if (safe) return { moves: [safe], basis: "safe" };
  if (unseen > 0) return null;
  if (isStuck(position)) return { moves: [], basis: "stuck" };
  if (decision.options.length > 0) return null;
  const moves = decision.movesToHighest();
  return { moves, basis: moves.length > 0 ? "only-move" : isWon(position) ? "won" : "stuck" };
}
