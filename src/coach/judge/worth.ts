import type { Card } from "../../rules/cards.ts";

/** How good a view is, or a choice in it. */
export interface Worth {
  /** From 0 to 1, how often the coach goes on to win. */
  readonly chance: number;
  /** Its standard error beside the chance of a rival choice. 0 for a proof. */
  readonly error: number;
  /** The cards that the best way to the next hidden card moves for good. Empty where no way has been planned. */
  readonly way: readonly Card[];
}

/** The chances after two choices. */
export interface Odds {
  readonly better: number;
  readonly worse: number;
  /** The standard error of their difference. */
  readonly error: number;
  /** Whether the difference is large enough to believe, and to matter. */
  readonly isClear: boolean;
}

/** A difference is clear when it is at least this much, and at least this many standard errors. */
export const CLEARLY = { by: 0.1, errors: 3 };

export function oddsBetween(better: Worth, worse: Worth): Odds {
  const by = better.chance - worse.chance;
  const error = Math.hypot(better.error, worse.error);
  return {
    better: better.chance,
    worse: worse.chance,
    error,
    isClear: by >= CLEARLY.by && by > CLEARLY.errors * error,
  };
}

/** Only so small a difference is told as none. One that is neither this nor clear is told in figures, and not blamed. */
export const isAboutEqual = ({ better, worse }: Odds): boolean => better - worse < 0.03;
