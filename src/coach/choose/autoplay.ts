import { firstStep, nextStep } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import type { Move } from "../../rules/moves.ts";
import { isWon, type Position } from "../../rules/position.ts";
import { Decision } from "../judge/decision.ts";
import type { Workspace } from "../workspace.ts";
import { bySampling } from "./choice.ts";
import { nextMoves } from "./next-moves.ts";
import { byTips } from "./tips-player.ts";

export const PLAYERS = { coach: bySampling, tips: byTips };
export type Player = keyof typeof PLAYERS;

export interface Playthrough {
  readonly won: boolean;
  readonly moves: Move[];
}

/** Plays one game by hints alone: no peeking and no undo. */
export function autoplay(workspace: Workspace, opening: Position, player: Player = "coach"): Playthrough {
  const moves: Move[] = [];
  let step = firstStep(opening);
  for (;;) {
    const advised = nextMoves(new Decision(workspace, viewOf(step)), PLAYERS[player]).moves;
    if (advised.length === 0) return { won: isWon(step.position), moves };
    moves.push(...advised);
    step = advised.reduce(nextStep, step);
  }
}
