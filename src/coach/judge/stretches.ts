import { type Commit, cardIn, goesUp, State } from "../../compact/state.ts";
import { type Playout, reachIn, turnsCardUp } from "./playout.ts";

/** Tried in turn, until one finds a stretch. */
const BEAM_WIDTHS = [16, 600];

/** Irreversible moves, of which the last and no other turns a card up. Until then there is no luck in the game. */
export interface Stretch {
  readonly line: readonly Commit[];
  /** How likely the playout's policy is to get where the line ends, in any order. */
  likelihood: number;
  /** The same, by first move. */
  readonly openers: Map<Commit, number>;
}

interface Path extends Stretch {
  readonly state: State;
}

const likeliestFirst = <Item extends Stretch>(items: Map<string, Item>): Item[] =>
  [...items.values()].sort((a, b) => b.likelihood - a.likelihood);

const keyOf = (state: State): string => `${state.columns} ${state.heights} ${state.talon} ${reachIn(state)}`;

/** Adds `path` and one more move to `paths`, joining it to any other order of the same moves. */
function extend(paths: Map<string, Path>, key: string, path: Path, commit: Commit, share: number, state: State): void {
  const joined = paths.get(key) ?? { line: [...path.line, commit], likelihood: 0, openers: new Map(), state };
  paths.set(key, joined);
  joined.likelihood += path.likelihood * share;
  for (const [opener, likelihood] of path.line.length === 0 ? [[commit, 1] as const] : path.openers) {
    joined.openers.set(opener, (joined.openers.get(opener) ?? 0) + likelihood * share);
  }
}

function beam(playout: Playout, start: State, openers: readonly Commit[] | undefined, width: number): Stretch[] {
  const ends = new Map<string, Path>();
  let layer: Path[] = [{ line: [], likelihood: 1, openers: new Map(), state: start }];
  while (layer.length > 0) {
    const next = new Map<string, Path>();
    for (const path of layer) {
      const { state } = path;
      for (const { commit, share } of playout.choicesIn(state, state === start ? openers : undefined)) {
        if (turnsCardUp(state, commit)) {
          extend(ends, `${keyOf(state)} ${cardIn(commit)} ${goesUp(commit)}`, path, commit, share, state);
          continue;
        }
        const moved = new State(state.setup);
        moved.follow(state, commit);
        playout.commits.outlook.settle(moved);
        extend(next, keyOf(moved), path, commit, share, moved);
      }
    }
    layer = likeliestFirst(next).slice(0, width);
  }
  return likeliestFirst(ends);
}

/** The ways to turn the next card up, likeliest first. `start` must have the playout's setup, and its loose cards up. */
export function stretchesFrom(playout: Playout, start: State, openers?: readonly Commit[]): Stretch[] {
  for (const width of BEAM_WIDTHS) {
    const found = beam(playout, start, openers, width);
    if (found.length > 0) return found;
  }
  return [];
}
