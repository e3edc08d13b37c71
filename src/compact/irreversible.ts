import { codesIn } from "./bits.ts";
import type { Outlook } from "./outlook.ts";
import { type Commit, commitOf, type State } from "./state.ts";
import { reachOf } from "./talon.ts";
import { stopsOf } from "./walk.ts";

/** Every irreversible move, at each height that allows it. Unlike the solver's list, this never cuts one for a safer one. */
export function commitsIn(state: State, outlook: Outlook): Commit[] {
  const { home, draw } = state.setup;
  const reach = reachOf(state.talon, state.cut, draw);
  const isAtHand = (code: number) => state.isLocked(code) || (reach >> home[code]!) & 1;
  return stopsOf(state).flatMap((heights) => {
    outlook.look(state, heights);
    const { lockedA, lockedB, talonA, talonB } = state;
    const { upA, upB, nextA, nextB, placeable } = outlook;
    const up = codesIn((upA & lockedA) | (nextA & talonA), (upB & lockedB) | (nextB & talonB));
    const across = codesIn(placeable & (lockedA | talonA), placeable & (lockedB | talonB));
    return [
      ...up.filter(isAtHand).map((code) => commitOf(code, true, heights)),
      ...across.filter(isAtHand).map((code) => commitOf(code, false, heights)),
    ];
  });
}
