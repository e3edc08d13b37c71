import { bitOf, heightStep, TWIN_B } from "../../compact/bits.ts";
import { type Commit, cardIn, goesUp, heightsIn, type Setup, State } from "../../compact/state.ts";
import { NO_TALON, offBeatOf, reachOf } from "../../compact/talon.ts";
import { Commits } from "../../solver/commits.ts";
import type { Cuts } from "../../solver/cuts.ts";

/** The log of the odds of winning from a state whose loose cards are up. */
export type Estimate = (state: State) => number;

export interface Effort {
  /** A state is looked into while its score is less than this far below that of the best end. */
  readonly margin: number;
  /** How many states may be looked into once there is an end, and while there is none. */
  readonly states: number;
  readonly statesWithoutEnd: number;
}

/** The score of a won game. */
export const WON = 20;
const NO_COLUMN = -1;
const TABLE_BITS = 16;
/** `Commits` only lists the moves. The estimates order them. */
const UNORDERED = { prepare() {}, score: () => 0 };

/** A state on the way through a stretch, or at its end. It lasts until its search runs again. */
export class Node {
  readonly state: State;
  parent: Node | null = null;
  commit: Commit = 0;
  score = 0;
  /** At an end, the column whose top card is about to turn up. The card that left it is unlocked, and nothing else. */
  column = NO_COLUMN;
  /** Its place in the table of states that have been met. */
  slot = 0;

  constructor(setup: Setup) {
    this.state = new State(setup);
  }
}

export const reachIn = ({ talon, cut, setup }: State): number =>
  talon === 0 ? NO_TALON : reachOf(talon, cut, setup.draw);

/** With every card face up, only the order of a talon drawn in threes can still lose the game. */
const isWon = (state: State): boolean => state.isAllFaceUp() && (state.talon === 0 || state.setup.draw === 1);

const passOf = ({ talon, cut, setup }: State): number => (setup.draw === 1 ? 0 : offBeatOf(talon, cut));

const isSame = (a: Node, b: Node): boolean =>
  a.state.talon === b.state.talon &&
  a.state.columns === b.state.columns &&
  a.state.heights === b.state.heights &&
  a.column === b.column &&
  passOf(a.state) === passOf(b.state);

/** Makes `state`, which is at an end, the state in which this card has turned up there. It rewrites the setup. */
export function turnUp(state: State, column: number, code: number): void {
  const { dealt, home } = state.setup;
  const top = 8 * column + ((state.columns >> (3 * column)) & 7);
  dealt[top - 1] = code;
  home[code] = column;
  state.flipLocked(dealt[top]!);
  state.unlock(dealt[top]!);
}

/**
 * A stretch is the play up to the next hidden card that turns up, and has no luck in it. This finds the ends of a state's
 * stretches, looking into the most promising states first. The whole talon must be known.
 */
export class StretchSearch {
  /** Of the last run, best first. */
  readonly ends: Node[] = [];
  /** The states that it left untried, best last. */
  readonly open: Node[] = [];
  private readonly setup: Setup;
  private readonly estimate: Estimate;
  private readonly commits: Commits;
  private readonly nodes: Node[] = [];
  private used = 0;
  private readonly met: (Node | null)[] = new Array(1 << TABLE_BITS).fill(null);
  /** The face-down cards that the player has seen, in masks A and B. A stretch goes on past them. */
  knownA = 0;
  knownB = 0;

  /** Every state that it is given must have this setup. */
  constructor(setup: Setup, estimate: Estimate, cuts?: Cuts) {
    this.setup = setup;
    this.estimate = estimate;
    this.commits = new Commits(UNORDERED, cuts);
  }

  /** The best end, if it finds any. */
  run(start: State, { margin, states, statesWithoutEnd }: Effort): Node | undefined {
    const { ends, open } = this;
    while (this.used > 0) this.met[this.nodes[--this.used]!.slot] = null;
    ends.length = open.length = 0;
    const root = this.spareNode(null, 0);
    root.state.copy(start);
    this.admit(root, false);
    for (let tried = 0; open.length > 0; tried++) {
      const best = ends[0];
      const isDone = best
        ? tried >= states || best.score === WON || open[open.length - 1]!.score + margin <= best.score
        : tried >= statesWithoutEnd;
      if (isDone || this.used > this.met.length / 2) break;
      this.expand(open.pop()!);
    }
    return ends[0];
  }

  private expand(parent: Node): void {
    const { commits } = this;
    const from = parent.state;
    commits.top = 0;
    commits.collect(from, reachIn(from));
    for (let index = 0; index < commits.top; index++) {
      const commit = commits.commitAt(index);
      const code = cardIn(commit);
      const node = this.spareNode(parent, commit);
      if (this.coversHiddenCard(from, code)) {
        node.state.copy(from);
        node.state.flipLocked(code);
        node.state.heights = heightsIn(commit) + (goesUp(commit) ? heightStep(code) : 0);
        node.column = this.setup.home[code]!;
      } else node.state.follow(from, commit);
      this.admit(node, commits.top > 1);
    }
  }

  private coversHiddenCard(state: State, code: number): boolean {
    if (!state.isLocked(code) || state.depthUnder(code) === 0) return false;
    const below = this.setup.dealt[8 * this.setup.home[code]! + state.depthUnder(code)]!;
    return ((below < TWIN_B ? this.knownA : this.knownB) & bitOf(below)) === 0;
  }

  private spareNode(parent: Node | null, commit: Commit): Node {
    if (this.used === this.nodes.length) this.nodes.push(new Node(this.setup));
    const node = this.nodes[this.used]!;
    node.parent = parent;
    node.commit = commit;
    node.column = NO_COLUMN;
    return node;
  }

  /** Keeps a node unless its state has been met. An only move needs no estimate, as it is worth what its parent is. */
  private admit(node: Node, hasRivals: boolean): void {
    const { state } = node;
    this.commits.outlook.settle(state);
    if (!this.remember(node)) return;
    const isEnd = node.column !== NO_COLUMN;
    if (isWon(state)) node.score = WON;
    else node.score = isEnd || hasRivals ? this.estimate(state) : (node.parent?.score ?? 0);
    if (isEnd || node.score === WON) insert(this.ends, node, -1);
    else insert(this.open, node, 1);
  }

  private remember(node: Node): boolean {
    const { met } = this;
    const { columns, heights, talon } = node.state;
    const hash = Math.imul(columns, 0x9e3779b1) ^ Math.imul(heights, 0x85ebca6b) ^ Math.imul(talon, 0xc2b2ae35);
    let slot = hash >>> (32 - TABLE_BITS);
    for (let other = met[slot]; other; other = met[slot]) {
      if (isSame(node, other)) return false;
      slot = (slot + 1) & (met.length - 1);
    }
    met[slot] = node;
    node.slot = slot;
    this.used++;
    return true;
  }
}

/** Adds to a list that is sorted by score, rising if `sign` is 1 and falling if it is −1. */
function insert(list: Node[], node: Node, sign: number): void {
  let at = list.length;
  for (; at > 0 && sign * list[at - 1]!.score > sign * node.score; at--) list[at] = list[at - 1]!;
  list[at] = node;
}
