import { cardOfCode, codeOf, lowestBit, totalOf } from "../../compact/bits.ts";
import { lineOf } from "../../compact/line.ts";
import { cheapestRoute, routeToMake } from "../../compact/route.ts";
import { type Commit, cardIn, commitOf, Setup, State } from "../../compact/state.ts";
import { highestStop, landingOf } from "../../compact/walk.ts";
import type { Card } from "../../rules/cards.ts";
import { type Move, replay } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { Workspace } from "../workspace.ts";
import { Layouts } from "./layouts.ts";
import { reachIn, turnsCardUp } from "./playout.ts";
import { type Stretch, stretchesFrom } from "./stretches.ts";

/** An irreversible move, or a draw. */
export type Candidate = Commit;
export const DRAW: Candidate = -1;
/** No move at all, to measure a draw against. */
export const STAY: Candidate = -2;

/** Candidates in the order of play. Only the last may turn a card up, and only the first may be a draw. */
export type Line = readonly Candidate[];

/** With no more hidden cards than this, a win that needs them all known is mostly one that a player can find too. */
const ENDGAME = { mostHidden: 8, playouts: 16, nodes: 3000 };
const MOST_KNOWN_LINES = 500;
/** Far from the layouts of any race. */
const FIRST_FRESH_LAYOUT = 1_000_000;

/**
 * Plays moves out on random layouts of the hidden cards. It is given a stand-in position, and shuffles the cards in the
 * hidden places before it looks at any.
 */
export class Sampler {
  readonly layouts: Layouts;
  private readonly workspace: Workspace;
  private readonly position: Position;
  private readonly isStockSeen: boolean;
  private readonly start = new State(new Setup());
  /** The start with loose cards as far up as they go, so that reversible moves change no answer. */
  private readonly canonical = new State(this.start.setup);
  /** The latest layout, with its number. The playout has a copy of its setup. */
  private dealt: { layout: number; state: State } | null = null;

  private blind: boolean | null = null;

  /**
   * Whether this is an endgame in which no playout wins. The policy plans only as far as the next card to turn up, and
   * so misses wins that hang on the talon long after. The solver then plays the layouts instead, after single moves.
   */
  get needsSolver(): boolean {
    const isEndgame = this.isStockSeen && !this.isAllKnown && this.layouts.cards.length <= ENDGAME.mostHidden;
    this.blind ??=
      isEndgame && !Array.from({ length: ENDGAME.playouts }).some((_, layout) => this.playoutWins([], layout));
    return this.blind;
  }

  get isAllKnown(): boolean {
    return this.layouts.cards.length <= 1;
  }

  constructor(workspace: Workspace, position: Position, hidden: readonly Card[]) {
    const { start, canonical } = this;
    this.workspace = workspace;
    this.position = position;
    start.load(position);
    canonical.copy(start);
    canonical.heights = highestStop(start);
    this.layouts = new Layouts(position, canonical, hidden);
    this.isStockSeen = this.layouts.places.every((place) => place >= 0);
  }

  /** The distinct irreversible moves. */
  candidates(): Commit[] {
    const { setup } = this.start;
    const { options } = this.workspace;
    const state = new State(setup);
    state.copy(this.canonical);
    // Until the whole stock has been seen, only the top of the waste is a candidate. The rest come under "draw".
    const top = state.cut > 0 ? 1 << (state.cut - 1) : 0;
    for (let rest = this.isStockSeen ? 0 : state.talon & ~top; rest; rest &= rest - 1) {
      state.flipTalon(setup.talonCards[lowestBit(rest)]!);
    }
    options.top = 0;
    options.collect(state, reachIn(state));
    const distinct = new Map<string, Commit>();
    for (let index = 0; index < options.top; index++) {
      const candidate = options.pickBest(index, options.top);
      const key = `${cardIn(candidate)}/${landingOf(state, candidate)}`;
      if (!distinct.has(key)) distinct.set(key, candidate);
    }
    return [...distinct.values()];
  }

  /** The candidate that moving this card now amounts to, or null if the move can be undone. */
  candidateFor(card: Card, goesUp: boolean): Candidate | null {
    const code = codeOf(card);
    return this.start.isInTalon(code) || this.start.isLocked(code) ? commitOf(code, goesUp, this.start.heights) : null;
  }

  /** The ordinary moves that make a candidate. */
  movesFor(candidate: Commit): Move[] {
    return lineOf(this.position, routeToMake(this.start, candidate));
  }

  /** The moves that put the most cards on the foundations without doing anything irreversible. */
  movesToHighest(): Move[] {
    const total = totalOf(this.canonical.heights);
    return lineOf(
      this.position,
      cheapestRoute(this.start, [], (heights) => totalOf(heights) >= total),
    );
  }

  /** Whether a playout wins after the line. It is quickest to try all lines on one layout before the next. */
  wins(line: Line, layout: number): boolean {
    return this.needsSolver ? this.solverWins(line, layout) : this.playoutWins(line, layout);
  }

  /** For each line, 1 or 0 on each of some layouts that no race has used. */
  resultsOf(lines: readonly Line[], layouts: number): number[][] {
    const results = lines.map((): number[] => []);
    for (let layout = FIRST_FRESH_LAYOUT; layout < FIRST_FRESH_LAYOUT + layouts; layout++) {
      for (const [index, line] of lines.entries()) results[index]!.push(Number(this.wins(line, layout)));
    }
    return results;
  }

  /** By layout, 1 or 0 for each playout after this line that has been made before. The caller may add to it. */
  knownResultsOf(line: Line): number[] {
    const { results } = this.workspace;
    const key = `${this.needsSolver} ${this.layouts.places} ${this.layouts.cards} ${describe(this.stateAfter(line, 0))}`;
    if (results.size > MOST_KNOWN_LINES) results.clear();
    const known = results.get(key) ?? [];
    results.set(key, known);
    return known;
  }

  /** The ways to turn the next card up, from seen cards alone, once `before` is played. The whole stock must have been seen. */
  stretches(openers?: readonly Commit[], before: Line = []): Stretch[] {
    return stretchesFrom(this.workspace.playout, this.stateAfter(before, 0), openers);
  }

  /** How likely the playout's policy finds each of these moves. The whole stock must have been seen. */
  sharesOf(candidates: readonly Commit[]): number[] {
    return this.workspace.playout.choicesIn(this.stateAfter([], 0), candidates).map(({ share }) => share);
  }

  turnsCardUp(candidate: Candidate): boolean {
    return candidate >= 0 && turnsCardUp(this.start, candidate);
  }

  private playoutWins(line: Line, layout: number): boolean {
    return this.workspace.playout.wins(this.stateAfter(line, layout));
  }

  private solverWins([candidate = STAY]: Line, layout: number): boolean {
    const { dealt } = this.stateAfter([], layout).setup;
    const columns = this.position.columns.map(({ down, up }, column) => ({
      down: down.map((_, row) => cardOfCode(dealt[8 * column + row + 1]!)),
      up,
    }));
    const moves: Move[] = candidate === STAY ? [] : candidate === DRAW ? ["D"] : this.movesFor(candidate);
    return this.workspace.solver.verdictOf(replay({ ...this.position, columns }, moves), ENDGAME) === "winnable";
  }

  private stateAfter(line: Line, layout: number): State {
    const { playout } = this.workspace;
    if (this.dealt?.layout !== layout || playout.layout !== this.dealt.state.setup) {
      this.dealt = { layout, state: this.layouts.deal(layout) };
      playout.useLayout(this.dealt.state.setup);
    }
    const state = new State(playout.setup);
    state.copy(this.dealt.state);
    for (const candidate of line) {
      if (candidate === DRAW) state.cut += state.setup.draw;
      else if (candidate !== STAY) state.follow(state, candidate);
    }
    playout.commits.outlook.settle(state);
    return state;
  }
}

/** All that a playout depends on, written so that it does not matter which cards left the talon before the state was loaded. */
function describe(state: State): string {
  const { dealt, talonCards, draw } = state.setup;
  const reach = reachIn(state);
  const columns = dealt.map((code, place) => ((place & 7) <= ((state.columns >> (3 * (place >> 3))) & 7) ? code : 0));
  const talon: number[] = [];
  for (let rest = state.talon; rest; rest &= rest - 1) {
    talon.push(2 * talonCards[lowestBit(rest)]! + (reach & rest & -rest ? 1 : 0));
  }
  return `${draw} ${state.heights} ${state.columns} ${String.fromCharCode(...columns, ...talon)}`;
}
