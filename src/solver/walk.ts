import { heightStep, lowestBit, TWIN_B } from "./bits.ts";
import type { Outlook } from "./outlook.ts";
import type { State } from "./state.ts";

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
    this.addEach(stop, outlook.upA & ~state.lockedA, 0, 1);
    this.addEach(stop, outlook.upB & ~state.lockedB, TWIN_B, 1);
    this.addEach(stop, outlook.downA & ~stayUp, 0, -1);
    this.addEach(stop, outlook.downB & ~stayUp, TWIN_B, -1);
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
