import { codesIn, heightStep, lowestBit, TWIN_B, totalOf } from "./bits.ts";
import { Outlook } from "./outlook.ts";
import { type Commit, cardIn, State } from "./state.ts";

const ALL_HEIGHTS = 14 ** 4;

/** A breadth-first walk over the foundation heights that reversible moves reach: loose cards up, foundation cards down. */
export class Walk {
  readonly heights = new Uint16Array(ALL_HEIGHTS);
  /** For each stop, the stop that it was first reached from. */
  readonly cameFrom = new Uint16Array(ALL_HEIGHTS);
  length = 0;
  /** By heights, the stop that has them. A stale entry is told by checking that stop, so nothing needs clearing. */
  private readonly stopAt = new Uint16Array(1 << 16);

  begin(heights: number): void {
    this.length = 0;
    this.add(heights, 0);
  }

  /** Adds the stops one move away from the one that `outlook` looks at. Types in `stayUp` are not brought down. */
  extend(stop: number, state: State, outlook: Outlook, stayUp: number): void {
    const upA = outlook.upA & ~state.lockedA;
    const upB = outlook.upB & ~state.lockedB;
    const downA = outlook.downA & ~stayUp;
    const downB = outlook.downB & ~stayUp;
    if (upA) this.addEach(stop, upA, 0, 1);
    if (upB) this.addEach(stop, upB, TWIN_B, 1);
    if (downA) this.addEach(stop, downA, 0, -1);
    if (downB) this.addEach(stop, downB, TWIN_B, -1);
  }

  private addEach(stop: number, types: number, twin: number, direction: number): void {
    for (let rest = types; rest; rest &= rest - 1) {
      this.add(this.heights[stop]! + direction * heightStep(lowestBit(rest) + twin), stop);
    }
  }

  private add(heights: number, from: number): void {
    const known = this.stopAt[heights]!;
    if (known < this.length && this.heights[known] === heights) return;
    this.stopAt[heights] = this.length;
    this.heights[this.length] = heights;
    this.cameFrom[this.length++] = from;
  }
}

/** All the heights that reversible moves reach, leaving safe cards up. */
export function stopsOf(state: State): number[] {
  const outlook = new Outlook();
  const stops = new Set([state.heights]);
  for (const heights of stops) {
    outlook.look(state, heights);
    const { upA, upB, downA, downB, safe } = outlook;
    for (const code of codesIn(upA & ~state.lockedA, upB & ~state.lockedB)) stops.add(heights + heightStep(code));
    for (const code of codesIn(downA & ~safe, downB & ~safe)) stops.add(heights - heightStep(code));
  }
  return [...stops];
}

/** The stop with the most cards up. It is the same from wherever the walk begins, so it can stand for them all. */
export const highestStop = (state: State): number =>
  stopsOf(state).reduce((best, heights) => ((totalOf(heights) - totalOf(best) || heights - best) > 0 ? heights : best));

/** The highest stop after a move, leaving aside the card that it turns up. Moves of one card that share it are alike. */
export function landingOf(state: State, commit: Commit): number {
  const code = cardIn(commit);
  const moved = new State(state.setup);
  moved.follow(state, commit);
  if (state.isLocked(code) && state.depthUnder(code) > 0) {
    const { heights } = moved;
    moved.copy(state);
    moved.flipLocked(code);
    moved.heights = heights;
  }
  return highestStop(moved);
}
