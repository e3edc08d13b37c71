// Until the next card turns up there is no luck in the game, so what can be done by then is a matter of fact.

import { cardOfCode } from "../../compact/bits.ts";
import { loadBlind } from "../../compact/blind.ts";
import { commitsIn } from "../../compact/irreversible.ts";
import { lineOf } from "../../compact/line.ts";
import { Outlook } from "../../compact/outlook.ts";
import { routeToMake } from "../../compact/route.ts";
import { type Commit, cardIn, Setup, State } from "../../compact/state.ts";
import { reachOf } from "../../compact/talon.ts";
import type { Card } from "../../rules/cards.ts";
import { after, type ColumnNumber, columnAt, type Move, movedCard, replay, sourceOf } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";

/** A card turns up in this column, or this card is played from the stock or waste. */
export type Goal = Card | `column-${ColumnNumber}`;

export const isColumnGoal = (goal: Goal): goal is `column-${ColumnNumber}` => goal.startsWith("column");

/** The goal that a legal move reaches, if any. */
function goalOf(position: Position, move: Move): Goal | null {
  if (move === "D") return null;
  const card = movedCard(move);
  const from = sourceOf(position, card);
  if (from === "waste") return card;
  if (typeof from !== "number") return null;
  const { down, up } = columnAt(position, from);
  return up[0] === card && down.length > 0 ? `column-${from}` : null;
}

/** The goal that each move of a line reaches. */
export function goalsAlong(start: Position, line: readonly Move[]): (Goal | null)[] {
  let position = start;
  return line.map((move) => {
    const goal = goalOf(position, move);
    position = after(position, move);
    return goal;
  });
}

export function turnsCardUp(start: Position, line: readonly Move[]): boolean {
  const goal = goalsAlong(start, line).at(-1);
  return Boolean(goal && isColumnGoal(goal));
}

const MOST_STATES = 4000;

interface Path {
  readonly state: State;
  readonly commits: readonly Commit[];
}

/** All that can be reached after some moves, before another card turns up. The whole stock must have been seen. */
export class Goals {
  readonly #start: Position;
  readonly #moves: readonly Move[];
  readonly #paths = new Map<Goal, readonly Commit[]>();
  readonly #queue: Path[];
  readonly #seen = new Set<string>();
  readonly #outlook = new Outlook();
  #expanded = 0;

  constructor(start: Position, moves: readonly Move[]) {
    this.#start = start;
    this.#moves = moves;
    const state = new State(new Setup());
    loadBlind(state, start, moves, () => false);
    this.#queue = [{ state, commits: [] }];
  }

  /** True only with a proof: a search that is cut short says nothing. */
  rulesOut(goal: Goal): boolean {
    this.#searchFor(goal);
    return !this.#paths.has(goal) && this.#expanded === this.#queue.length;
  }

  /** Those that take the fewest irreversible moves first. */
  all(): Goal[] {
    this.#searchFor(null);
    return [...this.#paths.keys()];
  }

  /** The moves to one of `all()`, after those given, which must not have turned a card up. */
  lineTo(goal: Goal): Move[] {
    let position = replay(this.#start, this.#moves);
    return (this.#paths.get(goal) ?? []).flatMap((commit) => {
      const moves = lineOf(position, routeToMake(new State(new Setup()).load(position), commit));
      position = replay(position, moves);
      return moves;
    });
  }

  #searchFor(goal: Goal | null): void {
    while (this.#expanded < Math.min(this.#queue.length, MOST_STATES) && !(goal && this.#paths.has(goal))) {
      const path = this.#queue[this.#expanded++] as Path;
      for (const commit of commitsIn(path.state, this.#outlook)) this.#follow(path, commit);
    }
  }

  #follow({ state, commits }: Path, commit: Commit): void {
    const code = cardIn(commit);
    const { home, draw } = state.setup;
    const digs = state.isLocked(code) && state.depthUnder(code) > 0;
    const goal = digs ? (`column-${(home[code] as number) + 1}` as Goal) : state.isInTalon(code) && cardOfCode(code);
    if (goal && !this.#paths.has(goal)) this.#paths.set(goal, [...commits, commit]);
    if (digs) return;
    const next = new State(state.setup);
    next.follow(state, commit);
    this.#outlook.settle(next);
    const key = `${next.columns} ${next.heights} ${next.talon} ${reachOf(next.talon, next.cut, draw)}`;
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.#queue.push({ state: next, commits: [...commits, commit] });
  }
}
