import { after, replay } from "../../rules/moves.ts";
import { fieldOf, provenVerdict } from "../choose/choice.ts";
import { calibrated } from "./calibration.ts";
import type { Decision } from "./decision.ts";
import { compare, mean, race } from "./race.ts";
import { type Candidate, DRAW, type Line, STAY } from "./sampler.ts";

/** Hints and reviews use the same sample, so that a move which one calls close is never the other's mistake. */
const USUAL_LAYOUTS = 384;
const TRIES_TO_FOLLOW_UP = 300;

export interface Price {
  readonly candidate: Candidate;
  /** How often the coach would go on to win after it. */
  readonly chance: number;
  /** 1 or 0 for each layout, or null when the chance is proven. */
  readonly results: readonly number[] | null;
}

/** The candidate and the coach's way on from it to the next turned card, so that it is not blamed for a poor sequel. */
function lineFor({ sampler, unseen }: Decision, candidate: Candidate): Line {
  if (unseen > 0 || sampler.needsSolver || sampler.turnsCardUp(candidate)) return [candidate];
  const field = fieldOf(sampler.stretches(undefined, [candidate]));
  const entrants = field.map(({ line, likelihood }) => ({ line: [candidate, ...line], likelihood }));
  return race(sampler, entrants, TRIES_TO_FOLLOW_UP)[0]?.line ?? [candidate];
}

function provenPrice({ workspace, sampler, position }: Decision, candidate: Candidate): Price | null {
  const drawn = () => (candidate === DRAW ? after(position, "D") : position);
  const moved = candidate === DRAW || candidate === STAY ? drawn() : replay(position, sampler.movesFor(candidate));
  const verdict = provenVerdict(workspace, moved);
  return verdict === "unknown" ? null : { candidate, chance: Number(verdict === "winnable"), results: null };
}

/**
 * The chance after each candidate, in the order given, on common layouts. These are not the layouts that choose a hint,
 * whose luck would otherwise count twice. `DRAW` needs a card in the stock.
 */
export function pricesOf(decision: Decision, candidates: readonly Candidate[], layouts = USUAL_LAYOUTS): Price[] {
  const { sampler, view } = decision;
  const proven = candidates.map((candidate) => (sampler.isAllKnown ? provenPrice(decision, candidate) : null));
  const open = candidates.filter((_, index) => !proven[index]);
  const lines = open.map((candidate) => (sampler.isAllKnown ? [candidate] : lineFor(decision, candidate)));
  const sampled = sampler.resultsOf(lines, layouts);
  return candidates.map((candidate, index) => {
    const results = sampled[open.indexOf(candidate)] ?? [];
    return proven[index] ?? { candidate, chance: calibrated(mean(results), view), results };
  });
}

/** How much higher the chance of `a` is than that of `b`, and the paired standard error of that. Both come from one call of `pricesOf`. */
export function lead({ view }: Decision, a: Price, b: Price): { by: number; error: number } {
  const by = a.chance - b.chance;
  if (!a.results || !b.results) return { by, error: a.results || b.results ? 0.5 : 0 };
  const { length } = a.results;
  const { ahead, differing } = compare(a.results, b.results);
  // The added quarter keeps layouts that all happen to agree from looking like certainty.
  const spread = Math.sqrt(differing - ahead ** 2 / length + 0.25) / length;
  const middle = (mean(a.results) + mean(b.results)) / 2;
  const [low, high] = [Math.max(0, middle - spread), Math.min(1, middle + spread)];
  return { by, error: (spread * (calibrated(high, view) - calibrated(low, view))) / (high - low) };
}
