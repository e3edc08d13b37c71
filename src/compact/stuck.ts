import { foundationTotal, isWon, type Position } from "../rules/position.ts";
import { bitOf, codesIn, heightStep, totalOf } from "./bits.ts";
import { Outlook } from "./outlook.ts";
import { commitOf, Setup, State } from "./state.ts";
import { reachOf } from "./talon.ts";

/**
 * Whether no sequence of moves turns a card up, plays one from the stock or waste, or raises the foundations' total.
 * It stops at the first of these, so no face-down card has any part in the answer.
 */
export function isStuck(position: Position): boolean {
  const start = new State(new Setup()).load(position);
  const reach = reachOf(start.talon, start.cut, position.draw);
  const outlook = new Outlook();
  const queue = new Map([[`${start.columns}/${start.heights}`, start]]);
  const add = (from: State, change: (next: State) => void) => {
    const next = new State(start.setup);
    next.copy(from);
    change(next);
    const key = `${next.columns}/${next.heights}`;
    if (!queue.has(key)) queue.set(key, next);
  };

  for (const state of queue.values()) {
    if (totalOf(state.heights) > foundationTotal(position)) return false;
    outlook.look(state, state.heights);
    const { nextA, nextB, upA, upB, downA, downB, placeable } = outlook;
    const playable = codesIn(state.talonA & (nextA | placeable), state.talonB & (nextB | placeable));
    if (playable.some((code) => reach & bitOf(start.setup.home[code]!))) return false;
    for (const [typesA, typesB, goesUp] of [
      [upA, upB, true],
      [placeable, placeable, false],
    ] as const) {
      for (const code of codesIn(state.lockedA & typesA, state.lockedB & typesB)) {
        if (state.depthUnder(code) > 0) return false;
        add(state, (next) => next.follow(state, commitOf(code, goesUp, state.heights)));
      }
    }
    for (const code of codesIn(upA & ~state.lockedA, upB & ~state.lockedB))
      add(state, (next) => {
        next.heights += heightStep(code);
      });
    for (const code of codesIn(downA, downB))
      add(state, (next) => {
        next.heights -= heightStep(code);
      });
  }
  return !isWon(position);
}
