import type { Choice, Sampler } from "../solver/sampler.ts";

export const R = { tries: 600, batch: 8, least: 16, z: 1.2, eps: 0.005, bonus: 1.05, prior: 0.0001 };

export interface Entrant {
  readonly choice: Choice;
  /** How good it looks before any layout is tried, from 0 to 255. It only breaks near ties. */
  readonly promise: number;
}

export interface Runner extends Entrant {
  /** Its value in each layout so far. */
  readonly values: number[];
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** How much better `a` did than `b` on the same layouts, and the standard error of that. */
export function lead(a: readonly number[], b: readonly number[]): { by: number; error: number } {
  const differences = a.map((value, layout) => value - (b[layout] as number));
  const by = mean(differences);
  // The added square keeps a few layouts that happen to agree from looking like certainty.
  const squares = differences.reduce((sum, difference) => sum + (difference - by) ** 2, 0.25);
  return { by, error: Math.sqrt(squares) / differences.length };
}

/** The one measure of a move, for hints and reviews alike. */
export function worthOf(sampler: Sampler, choice: Choice): number {
  // A sample plays as if it knew when to stop and think, so it undervalues learning a card early.
  return sampler.tryChoice(choice) * (sampler.turnsCardUp(choice) && !sampler.isAllKnown ? R.bonus : 1);
}

/** Tries all entrants on the same layouts, dropping each as soon as it is unlikely to beat the leader by much. */
export function race(sampler: Sampler, entrants: readonly Entrant[]): Runner {
  let runners: Runner[] = entrants.map((entrant) => ({ ...entrant, values: [] }));
  const standing = ({ values, promise }: Runner) => mean(values) + promise * R.prior;
  for (let layout = 0, tries = 0; runners.length > 1 && tries < R.tries; ) {
    sampler.shuffle(layout++);
    for (const { choice, values } of runners) values.push(worthOf(sampler, choice));
    tries += runners.length;
    if (sampler.isAllKnown) break;
    if (layout < R.least || layout % R.batch !== 0) continue;
    const [leader, ...others] = runners.sort((a, b) => standing(b) - standing(a)) as [Runner, ...Runner[]];
    const mayOvertake = ({ values }: Runner) => {
      const { by, error } = lead(values, leader.values);
      return by + R.z * error > R.eps;
    };
    runners = [leader, ...others.filter(mayOvertake)];
  }
  return runners.reduce((best, runner) => (standing(runner) > standing(best) ? runner : best));
}
