import { countBits } from "../../compact/bits.ts";
import type { Commit, State } from "../../compact/state.ts";
import { highKeyWith, lowKeyWith, Table } from "../table.ts";

const TABLE_BITS = 19;
/** A sort key is a score in steps of this part of a move, and below it the candidate's number. */
const SCORE_STEPS = 256;
const NUMBERS = 2 ** 24;
/** Keeps every score above zero. */
const SCORE_OFFSET = 1000;

/** The moves that lead into a beam's next layer. Of those that lead to the same state it keeps the best. */
export class Candidates {
  /** By state, its candidate's number plus one. */
  private readonly numbers = new Table(TABLE_BITS);
  private readonly keys: number[] = [];
  private readonly parents: number[] = [];
  private readonly commits: Commit[] = [];
  private count = 0;

  clear(): void {
    this.numbers.clear();
    this.count = 0;
  }

  add({ columns, heights, talon, cut }: State, score: number, parent: number, commit: Commit): void {
    const stock = countBits(talon >> cut);
    const low = lowKeyWith(columns, heights, stock);
    const high = highKeyWith(heights, talon, stock);
    const rival = this.numbers.get(low, high) - 1;
    const number = rival < 0 ? this.count++ : rival;
    const key = Math.round((score + SCORE_OFFSET) * SCORE_STEPS) * NUMBERS + number;
    if (rival < 0) this.numbers.set(low, high, number + 1);
    else if (this.keys[rival]! <= key) return;
    this.keys[number] = key;
    this.parents[number] = parent;
    this.commits[number] = commit;
  }

  /** The candidates' sort keys, lowest score first. */
  bestFirst(): Float64Array {
    return new Float64Array(this.keys.slice(0, this.count)).sort();
  }

  parentOf(key: number): number {
    return this.parents[key % NUMBERS]!;
  }

  commitOf(key: number): Commit {
    return this.commits[key % NUMBERS]!;
  }
}
