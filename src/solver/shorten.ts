import { type Commit, cardIn, goesUp, State } from "../compact/state.ts";
import { drawsToReach } from "../compact/talon.ts";
import { type Search, WON } from "./search.ts";

const STRIDE = 4;
const NODES_PER_TRY = 60;
const DRAW_COST = 24;
const NOISE = 15;

/** The moves that a path adds to the 52 that every win needs: draws, and moves to columns. */
function lengthOf(root: State, path: readonly Commit[]): number {
  const state = new State(root.setup);
  const { home, draw } = root.setup;
  state.copy(root);
  let length = 0;
  for (const commit of path) {
    const code = cardIn(commit);
    if (state.isInTalon(code)) length += drawsToReach(state.talon, state.cut, home[code]!, draw);
    if (!goesUp(commit)) length++;
    state.follow(state, commit);
  }
  return length;
}

/** From points along a winning path, looks briefly for another win, now preferring stock cards that are near. */
export function shorten(search: Search, found: Commit[]): Commit[] {
  const { order } = search;
  let best = found;
  let bestLength = lengthOf(search.root, best);
  order.drawCost = DRAW_COST;
  order.noise = NOISE;
  for (let kept = 0; kept < best.length - STRIDE; kept += STRIDE) {
    if (search.run(NODES_PER_TRY, best.slice(0, kept)) !== WON) continue;
    const path = search.winningPath();
    const length = lengthOf(search.root, path);
    if (length < bestLength) [best, bestLength] = [path, length];
  }
  return best;
}
