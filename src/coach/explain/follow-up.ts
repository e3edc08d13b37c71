import type { Move } from "../../rules/moves.ts";
import { faceDownCount } from "../../rules/position.ts";
import type { Decision } from "../choose/decision.ts";
import { nextMoves } from "../choose/next-moves.ts";
import { turnsCardUp } from "./goals.ts";

/** The hints that would follow these moves, up to the next card turned up. Following them is following the coach. */
export function followUpOf(decision: Decision, moves: readonly Move[]): Move[] {
  const { position, unseen } = decision;
  if (unseen > 0 || faceDownCount(position) === 0) return [];
  const line = [...moves];
  while (!turnsCardUp(position, line)) {
    const next = nextMoves(decision.after(line)).moves;
    if (next.length === 0) return [];
    line.push(...next);
  }
  return line.slice(moves.length);
}
