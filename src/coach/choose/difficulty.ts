import { deal, LAST_DEAL } from "../../rules/deal.ts";
import type { DrawCount, Position } from "../../rules/position.ts";
import type { Workspace } from "../workspace.ts";
import { autoplay, type Player } from "./autoplay.ts";
import type { Difficulty } from "./grades.ts";

export type Grade = Exclude<Difficulty, "any">;

/** Any deal will do as well as the next, so one that is slow to decide is passed over. */
const NODES_PER_DEAL = 50_000;

const wins = (workspace: Workspace, opening: Position, player: Player) => autoplay(workspace, opening, player).won;

function gradeFor(tipsWin: boolean, coachWins: boolean): Grade {
  if (tipsWin !== coachWins) return "medium";
  return tipsWin ? "easy" : "hard";
}

/** For a winnable deal: Easy when the tips player and the coach both win it, Medium when one does, Hard when neither. */
export const gradeOf = (workspace: Workspace, opening: Position): Grade =>
  gradeFor(wins(workspace, opening, "tips"), wins(workspace, opening, "coach"));

/** The coach is far slower than the tips player, so it plays only when the grade is still possible. */
function hasGrade(workspace: Workspace, opening: Position, grade: Grade): boolean {
  const tipsWin = wins(workspace, opening, "tips");
  if (gradeFor(tipsWin, true) !== grade && gradeFor(tipsWin, false) !== grade) return false;
  return gradeFor(tipsWin, wins(workspace, opening, "coach")) === grade;
}

/** A winnable deal of this difficulty, looking from number `from` on. */
export function findDeal(workspace: Workspace, from: number, draw: DrawCount, difficulty: Difficulty): number {
  for (let number = from; ; number = (number % LAST_DEAL) + 1) {
    const opening = deal(number, draw);
    if (workspace.solver.verdictOf(opening, { nodes: NODES_PER_DEAL }) !== "winnable") continue;
    if (difficulty === "any" || hasGrade(workspace, opening, difficulty)) return number;
  }
}
