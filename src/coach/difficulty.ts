import { deal, LAST_DEAL } from "../rules/deal.ts";
import type { DrawCount, Position } from "../rules/position.ts";
import { verdictOf } from "../solver/solve.ts";
import { autoplay } from "./autoplay.ts";
import type { Difficulty } from "./grades.ts";

/** Any deal will do as well as the next, so one that is slow to decide is passed over. */
const NODES_PER_DEAL = 20_000;

/** For a winnable deal: Easy if the tips player wins it, Medium if only the coach does, Hard if neither. */
function hasDifficulty(opening: Position, difficulty: Difficulty): boolean {
  if (difficulty === "any") return true;
  if (autoplay(opening, "tips").won) return difficulty === "easy";
  return difficulty !== "easy" && autoplay(opening, "coach").won === (difficulty === "medium");
}

/** A winnable deal of this difficulty, looking from number `from` on. */
export function findDeal(from: number, draw: DrawCount, difficulty: Difficulty): number {
  for (let number = from; ; number = (number % LAST_DEAL) + 1) {
    const opening = deal(number, draw);
    if (verdictOf(opening, { nodes: NODES_PER_DEAL }) === "winnable" && hasDifficulty(opening, difficulty))
      return number;
  }
}
