import { Commits } from "./commits.ts";
import { RelaxedGame } from "./relaxed.ts";
import { type Commit, Setup, type State, statesByDepth } from "./state.ts";
import { highKey, lowKey, Table } from "./table.ts";
import { reachOf } from "./talon.ts";

export const LOST = 0;
export const WON = 1;
export const OUT_OF_NODES = 2;
export type Outcome = typeof LOST | typeof WON | typeof OUT_OF_NODES;

const TABLE_BITS = 21;
/** Stands in for the wanted slots once the talon is empty. */
const NO_TALON = 1 << 24;
const EVERY_SLOT = (2 << 24) - 1;
export const T = { stubborn: 100 };

/**
 * Depth-first search over irreversible moves. Those never lead in a circle, so a state that has failed is lost for good
 * and a search can be cut short and begun again without forgetting anything.
 *
 * The waste's length is not part of a key. It only decides which stock card can be taken next, so the table holds, for
 * each state, the slots that are known to lose as the next card taken, and a second visit tries only the others.
 */
export class Search {
  readonly setup = new Setup();
  readonly commits = new Commits();
  private readonly states = statesByDepth(this.setup);
  readonly root: State = this.states[0]!;
  nodes = 0;
  private nodeLimit = 0;
  private readonly table = new Table(TABLE_BITS);
  private usesRelaxations = false;
  readonly freeReserve = new RelaxedGame(this.setup, false);
  readonly stickyReserve = new RelaxedGame(this.setup, true);
  private readonly path = new Int32Array(this.states.length);
  private pathLength = 0;

  /** Forgets all that was learnt. Call it whenever the root or the setup has changed. */
  reset(usesRelaxations: boolean): void {
    this.nodes = 0;
    this.table.clear();
    this.usesRelaxations = usesRelaxations;
    if (!usesRelaxations) return;
    this.freeReserve.reset(this.root);
    this.stickyReserve.reset(this.root);
  }

  /** Searches from the root for at most this many more nodes. */
  run(nodes: number): Outcome {
    this.nodeLimit = this.nodes + nodes;
    this.commits.top = 0;
    return this.visit(0, this.reachIn(this.root));
  }

  /** The irreversible moves of the win that was last found. */
  winningPath(): Commit[] {
    return [...this.path.subarray(0, this.pathLength)];
  }

  private reachIn(state: State): number {
    return state.talon === 0 ? NO_TALON : reachOf(state.talon, state.cut, this.setup.draw);
  }

  private visit(depth: number, reach: number): Outcome {
    const { commits, table } = this;
    const state = this.states[depth]!;
    if (state.columns === 0 && state.talon === 0) {
      this.pathLength = depth;
      return WON;
    }
    commits.outlook.settle(state);
    const low = lowKey(state.columns, state.heights);
    const high = highKey(state.heights, state.talon);
    const knownToLose = table.get(low, high);
    const wanted = reach & ~knownToLose;
    if (wanted === 0) return LOST;
    if (this.nodes >= this.nodeLimit) return OUT_OF_NODES;
    const firstNode = this.nodes++;
    if (this.usesRelaxations && knownToLose === 0 && this.freeReserve.isLost(state)) {
      table.set(low, high, EVERY_SLOT);
      return LOST;
    }

    const first = commits.top;
    commits.collect(state, wanted);
    const end = commits.top;
    const next = this.states[depth + 1]!;
    let mayAskSticky = this.usesRelaxations;
    let losing = wanted;
    for (let index = first; index < end; index++) {
      if (mayAskSticky && this.nodes - firstNode > T.stubborn) {
        mayAskSticky = false;
        if (this.stickyReserve.isLost(state)) {
          losing = EVERY_SLOT;
          break;
        }
      }
      const commit = commits.pickBest(index, end);
      next.follow(state, commit);
      const outcome = this.visit(depth + 1, next.talon === state.talon ? wanted : this.reachIn(next));
      if (outcome !== LOST) {
        this.path[depth] = commit;
        return outcome;
      }
    }
    commits.top = first;
    table.set(low, high, knownToLose | losing);
    return LOST;
  }
}
