import type { Card } from "./cards.ts";

/** Why a move cannot be made. */
export type Obstacle =
  | { code: "nothing-to-draw" | "out-of-reach" | "already-there" | "covered" | "needs-king" | "ace-takes-nothing" }
  | { code: "foundation-needs"; card: Card }
  | { code: "column-needs"; rank: number; red: boolean };

/**
 * Each way in which input can be wrong, with the facts that a message about it needs. These are the rules' own. Every
 * other layer adds to this interface in its problems.ts, and a language that lacks a sentence for one does not compile.
 */
export interface Problems {
  "not-utf-8": object;
  "bad-deal": { text: string };
  "bad-draw": { text: string };
  "draw-conflict": { own: number; asked: number };
  "bad-move": { text: string; number: number };
  "illegal-move": { text: string; number: number; obstacle: Obstacle };
  "too-many-moves": { limit: number };
  "board-too-long": { limitKiB: number };
  "board-empty": object;
  "bad-card": { text: string; line: number };
  "bad-foundation": { text: string; line: number };
  "unknown-label": { text: string; line: number };
  "repeated-label": { text: string; line: number };
  "column-count": { count: number };
  /** `card` is the first of `cards`. */
  "card-twice": { card: Card; cards: Card[] };
  "card-missing": { card: Card; cards: Card[] };
  "too-many-face-down": { column: number; line: number };
  "face-down-on-top": { card: Card | "??"; line: number };
  "broken-run": { card: Card; parent: Card; line: number };
  "talon-too-long": { count: number; limit: number };
  "card-count": { count: number };
  "unknown-face-up": { line: number };
  "unknown-on-waste": object;
  "cards-unknown": { count: number };
  "pile-or-column": { line: number };
  "bad-column-number": { column: number; line: number };
}

export type Problem = { [Code in keyof Problems]: { code: Code } & Problems[Code] }[keyof Problems] & {
  /** Further faults of the same input. */
  others?: Problem[];
};

/** Input that was refused. `problem.code` is stable, so that each interface can word it in its own language. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** More than this would bury the first. */
const MOST_LISTED = 5;

/** Refuses for all of these problems at once, if there are any, so that they can be mended in one go. */
export function refuseFor([first, ...others]: readonly Problem[]): void {
  if (first) throw new InputError(others.length > 0 ? { ...first, others: others.slice(0, MOST_LISTED - 1) } : first);
}

/** Reads every item, and refuses for the problems of them all. */
export function readEach<Item, Result>(items: readonly Item[], read: (item: Item) => Result): Result[] {
  const problems: Problem[] = [];
  const results = items.flatMap((item) => {
    try {
      return [read(item)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.problem);
      return [];
    }
  });
  refuseFor(problems);
  return results;
}

const [HEAD, TAIL] = [20, 12];

/** Enough of the offending text to recognise it, on one line and free of terminal control codes. */
export function excerpt(text: string): string {
  const ends = text.length > HEAD + TAIL ? `${text.slice(0, HEAD)}…${text.slice(-TAIL)}` : text;
  return ends.replace(/\p{Cc}/gu, " ");
}
