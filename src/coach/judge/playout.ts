import { type Commit, cardIn, Setup, type State, statesByDepth } from "../../compact/state.ts";
import { EVERY_SLOT, NO_TALON, reachOf } from "../../compact/talon.ts";
import { Commits } from "../../solver/commits.ts";
import { Memo } from "./playout-memo.ts";
import { Policy, SCORE_SCALE } from "./playout-policy.ts";

/** How many states it may look at to find the next card to turn up, or after the last one, the win. */
const NODES_PER_STRETCH = 80;
const DEAD_END = -1;
/** Marks in an outcome, above the talon slots that were in reach. */
const WON = EVERY_SLOT + 1;
/** `Commits` only lists the moves. The policy is too dear to ask about a move that has no rival. */
const UNORDERED = { prepare() {}, score: () => 0 };

export const reachIn = ({ talon, cut, setup }: State): number =>
  talon === 0 ? NO_TALON : reachOf(talon, cut, setup.draw);

export const turnsCardUp = (state: State, commit: Commit): boolean =>
  state.isLocked(cardIn(commit)) && state.depthUnder(cardIn(commit)) > 0;

/** With every card face up, only the order of a talon drawn in threes can still lose the game. */
const isWon = (state: State): boolean => state.isAllFaceUp() && (state.talon === 0 || state.setup.draw === 1);

/**
 * Plays one layout as a player could who knows the talon. It follows the policy, and backs out of dead ends, which can be
 * foreseen; but it never takes back a move that turned a card up.
 */
export class Playout {
  readonly setup = new Setup();
  /** What `setup` is a copy of. */
  layout: Setup | null = null;
  readonly policy: Policy;
  readonly commits = new Commits(UNORDERED);
  /** The latest line of play: its states, and its moves up to the end of the last stretch that got anywhere. */
  readonly states = statesByDepth(this.setup);
  readonly line = new Int32Array(this.states.length);
  length = 0;
  private readonly moves = new Int32Array(1 << 16);
  private readonly scores = new Int32Array(1 << 16);
  private readonly deadEnds = new Memo();
  private readonly outcomes = new Memo();
  private readonly stretchStarts = new Int32Array(this.states.length);
  private nodesLeft = 0;

  constructor(PolicyClass: typeof Policy = Policy) {
    this.policy = new PolicyClass(this.setup);
  }

  /** Call before playing from any state of a new layout. */
  useLayout(setup: Setup): void {
    this.layout = setup;
    this.setup.copy(setup);
    this.outcomes.clear();
  }

  wins(start: State): boolean {
    const { states, outcomes, stretchStarts } = this;
    states[0]!.copy(start);
    let stretches = 0;
    let won = false;
    for (let depth = 0; depth !== DEAD_END; depth = this.stretchFrom(depth)) {
      const state = states[depth]!;
      this.length = depth;
      this.commits.outlook.settle(state);
      // Rival moves on one layout often lead to the same state, and then to the same end.
      const known = outcomes.get(state);
      const isKnown = (known & EVERY_SLOT) === reachIn(state);
      won = isKnown ? (known & WON) !== 0 : isWon(state);
      if (won || isKnown) break;
      stretchStarts[stretches++] = depth;
    }
    for (let stretch = 0; stretch < stretches; stretch++) {
      const state = states[stretchStarts[stretch]!]!;
      outcomes.set(state, reachIn(state) | (won ? WON : 0));
    }
    return won;
  }

  /** The moves of a state whose loose cards are up, or those given, with how likely the policy finds each. */
  choicesIn(state: State, given: readonly Commit[] = this.movesIn(state)): { commit: Commit; share: number }[] {
    const { policy } = this;
    policy.prepare(state, reachIn(state));
    const odds = given.map((commit) => Math.exp(policy.score(commit) / SCORE_SCALE));
    const total = odds.reduce((sum, each) => sum + each, 0);
    return given.map((commit, index) => ({ commit, share: odds[index]! / total }));
  }

  movesIn(state: State): Commit[] {
    const { commits } = this;
    commits.top = 0;
    commits.collect(state, reachIn(state));
    const moves: Commit[] = [];
    for (let index = 0; index < commits.top; index++) moves.push(commits.pickBest(index, index + 1));
    return moves;
  }

  /** Plays on until a card turns up or the game is won, and gives the depth of that state. */
  private stretchFrom(depth: number): number {
    this.deadEnds.clear();
    this.commits.top = 0;
    this.nodesLeft = NODES_PER_STRETCH;
    return this.search(depth);
  }

  private search(depth: number): number {
    const { commits, deadEnds } = this;
    const state = this.states[depth]!;
    if (isWon(state)) return depth;
    commits.outlook.settle(state);
    const reach = reachIn(state);
    const tried = deadEnds.get(state);
    if ((reach & ~tried) === 0 || --this.nodesLeft < 0) return DEAD_END;

    const first = commits.top;
    const end = this.listMoves(state, reach);
    for (let index = first; index < end && this.nodesLeft >= 0; index++) {
      const commit = this.pickBest(index, end);
      this.line[depth] = commit;
      this.states[depth + 1]!.follow(state, commit);
      const reached = turnsCardUp(state, commit) ? depth + 1 : this.search(depth + 1);
      if (reached !== DEAD_END) return reached;
    }
    commits.top = first;
    deadEnds.set(state, tried | reach);
    return DEAD_END;
  }

  private listMoves(state: State, reach: number): number {
    const { commits, moves, scores, policy } = this;
    const first = commits.top;
    commits.collect(state, reach);
    const end = commits.top;
    const hasRivals = end - first > 1;
    if (hasRivals) policy.prepare(state, reach);
    for (let index = first; index < end; index++) {
      moves[index] = commits.pickBest(index, index + 1);
      if (hasRivals) scores[index] = policy.score(moves[index]!);
    }
    return end;
  }

  /** Takes out the best of the moves from `index` to `end`, leaving the others after `index`. */
  private pickBest(index: number, end: number): Commit {
    const { moves, scores } = this;
    let best = index;
    for (let other = index + 1; other < end; other++) if (scores[other]! > scores[best]!) best = other;
    const commit = moves[best]!;
    moves[best] = moves[index]!;
    scores[best] = scores[index]!;
    return commit;
  }
}
