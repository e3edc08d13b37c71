import type { Position } from "../../rules/position.ts";
import { firstHabits, HABITS } from "../method/habits.ts";
import { methodPlayer, type Playthrough, playThrough } from "../method/play.ts";
import type { Workspace } from "../workspace.ts";
import { Decision } from "./decision.ts";
import { nextMoves } from "./next-moves.ts";
import { movesByTips } from "./tips-player.ts";

export type { Playthrough };

export const PLAYERS = ["coach", "tips", "method"] as const;
export type Player = (typeof PLAYERS)[number];

/** Plays one game with no peeking and no undo. The method plays by its first `habits` habits. */
export function autoplay(
  workspace: Workspace,
  opening: Position,
  player: Player = "coach",
  habits: number = HABITS.length,
): Playthrough {
  if (player === "method") return playThrough(opening, methodPlayer(firstHabits(habits), opening.draw));
  const choose = player === "tips" ? movesByTips : (decision: Decision) => nextMoves(decision).moves;
  return playThrough(opening, (view) => choose(new Decision(workspace, view)));
}
