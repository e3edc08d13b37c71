import { currentPosition, type Game } from "../../game/game.ts";
import type { Position } from "../../rules/position.ts";
import { game } from "./session.ts";

export interface GameChange {
  readonly before: Game;
  readonly now: Game;
  readonly from: Position;
  readonly to: Position;
}

/** Calls back after each change to the game on the table, whatever caused it. */
export function onGameChange(listener: (change: GameChange) => void): void {
  let shown = game.peek();
  game.subscribe((now) => {
    const before = shown;
    shown = now;
    if (now !== before) listener({ before, now, from: currentPosition(before), to: currentPosition(now) });
  });
}
