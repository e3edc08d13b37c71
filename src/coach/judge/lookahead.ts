import { ALL_TYPES, bitOf, codesIn, TWIN_B } from "../../compact/bits.ts";
import { fingerprintOf } from "../../compact/fingerprint.ts";
import { cardIn, Setup, State } from "../../compact/state.ts";
import { highestStop } from "../../compact/walk.ts";
import { Memo } from "./memo.ts";
import { Network } from "./network/network.ts";
import { type Node, StretchSearch, turnUp, WON } from "./stretch-search.ts";

/**
 * How hard a stretch is searched. Work is bounded by counts, never by time, so that every device says the same.
 * Stretches are far longer where face-down cards are known, as they go on past those.
 */
const EFFORT = {
  /** From the position that is judged. */
  thorough: { margin: 2, states: 250, statesWithoutEnd: 3000 },
  thoroughWithKnownCards: { margin: 2.5, states: 8000, statesWithoutEnd: 8000 },
  /** From each layout of a stock that has not all been seen. */
  layout: { margin: 0.2, states: 6, statesWithoutEnd: 40 },
  layoutWithKnownCards: { margin: 0.8, states: 300, statesWithoutEnd: 300 },
  /** After each card that might turn up. */
  glimpse: { margin: 0.25, states: 9, statesWithoutEnd: 80 },
};
/**
 * Ends are looked past, best first, until the next one's score is `behindBy` behind the best. Past the `usual` number,
 * only those that are still `aheadBy` ahead of it are, as happens when all before them have disappointed.
 */
const CONTENDERS = { usual: 12, most: 40, behindBy: 0.25, aheadBy: 0.3 };
/**
 * With few cards hidden there are few to try, so it looks past this many more of them. It does so only from an end whose
 * score is within `IN_DOUBT` of even.
 */
const furtherTurnUps = (hiddenCards: number): number => (hiddenCards <= 6 ? 2 : hiddenCards <= 10 ? 1 : 0);
const IN_DOUBT = 2;
/** Of two ends that are as good, the nearer is better by this much of the chance for each move. */
const COST_OF_MOVE = 0.0005;
/** A search inherits part of the network's error, so it is taken to fall short of the truth by this share of what it corrected. */
const UNCORRECTED = 0.2;
const REMEMBERED_GLANCES = 1 << 17;

/** The best way found through a stretch. */
export interface Way {
  readonly chance: number;
  /** The cards that it moves for good, in order. */
  readonly codes: readonly number[];
}

const chanceFor = (score: number): number => (score === WON ? 1 : 1 / (1 + Math.exp(-score)));
const scoreFor = (chance: number): number => Math.log(chance / (1 - chance));

function codesTo(end: Node): number[] {
  const codes: number[] = [];
  for (let node = end; node.parent; node = node.parent) codes.unshift(cardIn(node.commit));
  return codes;
}

/** Gives states a chance of winning, by searching with the network. Every state must have its `setup`, with the whole talon known. */
export class Lookahead {
  readonly setup = new Setup();
  private readonly network = new Network();
  private readonly glancedAt = new Float64Array(REMEMBERED_GLANCES);
  private readonly glances = new Float64Array(REMEMBERED_GLANCES);
  private readonly endChances = new Memo<number>();
  private readonly thisStretch = new StretchSearch(this.setup, (state) => this.glance(state));
  private readonly nextStretch = new StretchSearch(this.setup, (state) => this.glance(state));
  private readonly turned = new State(this.setup);
  /** The known face-down cards and their places, as part of a key. */
  private known = "";

  /** Says which face-down cards have been seen, by column. No other is ever read. */
  know(columns: readonly (readonly (number | null)[])[]): void {
    let [knownA, knownB] = [0, 0];
    for (const code of columns.flat()) {
      if (code === null) continue;
      if (code < TWIN_B) knownA |= bitOf(code);
      else knownB |= bitOf(code);
    }
    for (const search of [this.thisStretch, this.nextStretch]) Object.assign(search, { knownA, knownB });
    this.known = knownA | knownB ? columns.join("/") : "";
  }

  /** The same for states that this class cannot tell apart. */
  keyOf(state: State): string {
    return `${fingerprintOf(state)} ${this.known}`;
  }

  /** The chance at the end that a short search likes best. */
  quickChance(state: State): number {
    const best = this.nextStretch.run(state, this.known ? EFFORT.layoutWithKnownCards : EFFORT.layout);
    return best ? chanceFor(best.score) : 0;
  }

  /** For a state in which a card is about to turn up. */
  quickChanceAtEnd(end: State): number {
    return chanceFor(this.glance(end));
  }

  /** For a state in which a card is about to turn up in this column: the mean, over all that it may be, of what follows. */
  chanceAtEnd(given: State, column: number, further?: number): number {
    const { turned, nextStretch } = this;
    const end = new State(this.setup);
    end.copy(given);
    end.heights = highestStop(end);
    const hidden = codesIn(
      ALL_TYPES & ~(end.openA | end.talonA | nextStretch.knownA),
      ALL_TYPES & ~(end.openB | end.talonB | nextStretch.knownB),
    );
    const depth = hidden.length > 1 ? (further ?? furtherTurnUps(hidden.length)) : 0;
    return this.endChances.recall(`${this.keyOf(end)} ${depth}`, () => {
      let total = 0;
      for (const code of hidden) {
        turned.copy(end);
        turnUp(turned, column, code);
        const next = nextStretch.run(turned, EFFORT.glimpse);
        if (!next) continue;
        const looksOn = depth > 0 && Math.abs(next.score) < IN_DOUBT;
        total += looksOn ? this.chanceAtEnd(next.state, next.column, depth - 1) : chanceFor(next.score);
      }
      const score = scoreFor(total / hidden.length);
      return chanceFor(score + (Number.isFinite(score) ? UNCORRECTED * (score - this.glance(end)) : 0));
    });
  }

  /** Finds the ends of the stretch, and looks past the most promising. */
  bestWay(state: State): Way {
    this.thisStretch.run(state, this.known ? EFFORT.thoroughWithKnownCards : EFFORT.thorough);
    const ends = this.thisStretch.ends.slice(0, CONTENDERS.most);
    let best: Way | null = null;
    for (const [rank, end] of ends.entries()) {
      if (end.score === WON) return { chance: 1, codes: codesTo(end) };
      const glanced = chanceFor(end.score + CONTENDERS.behindBy);
      if (best && glanced < Math.min(best.chance, chanceFor(ends[0]!.score))) break;
      if (best && rank >= CONTENDERS.usual && chanceFor(end.score - CONTENDERS.aheadBy) <= best.chance) break;
      const codes = codesTo(end);
      const chance = this.chanceAtEnd(end.state, end.column) * (1 - COST_OF_MOVE * (codes.length - 1));
      if (!best || chance > best.chance) best = { chance, codes };
    }
    return best ?? { chance: 0, codes: [] };
  }

  /** The network's score. Nearby positions meet mostly the same states, so scores are remembered. */
  private glance(state: State): number {
    const fingerprint = fingerprintOf(state);
    const slot = fingerprint & (REMEMBERED_GLANCES - 1);
    if (this.glancedAt[slot] !== fingerprint) {
      this.glancedAt[slot] = fingerprint;
      this.glances[slot] = Math.min(this.network.scoreOf(state), WON - 1);
    }
    return this.glances[slot]!;
  }
}
