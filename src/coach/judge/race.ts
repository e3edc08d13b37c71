import type { Line, Sampler } from "./sampler.ts";

/** Counted in playouts, not in time, so that a hint is the same on every device. bench/tune-race.js prices each setting. */
export const RACE = {
  mostTries: 900,
  layoutsPerRound: 8,
  /** A line that the policy finds e times as likely starts this many wins ahead. */
  headStart: 0.35,
  /** A runner stays in while this many standard errors of luck would put it ahead by `worthwhile`. */
  errors: 2,
  worthwhile: 0.04,
  /** Layouts that are taken to disagree before any is tried, so that a few that agree do not look like certainty. */
  doubt: 0.5,
};

export interface Entrant {
  readonly line: Line;
  /** How likely the playout's policy is to play it. */
  readonly likelihood: number;
}

export type Runner<Entered extends Entrant = Entrant> = Entered & {
  /** 1 or 0 for each layout so far. */
  readonly results: number[];
  /** Its wins, with its head start. */
  standing: number;
};

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** On the layouts that `runner` has played, how many more it won than `leader`, and on how many the two differed. */
export function compare(runner: readonly number[], leader: readonly number[]): { ahead: number; differing: number } {
  let ahead = 0;
  let differing = 0;
  runner.forEach((result, layout) => {
    const difference = result - (leader[layout] as number);
    ahead += difference;
    differing += Math.abs(difference);
  });
  return { ahead, differing };
}

function mayOvertake(runner: Runner, leader: Runner): boolean {
  const luck = RACE.errors * Math.sqrt(compare(runner.results, leader.results).differing + RACE.doubt);
  return runner.standing + luck - leader.standing > RACE.worthwhile * runner.results.length;
}

/**
 * Plays all entrants out on the same layouts, dropping each as soon as it is unlikely to beat the leader by much.
 * Returns them all, with the winner first.
 */
export function race<Entered extends Entrant>(
  sampler: Sampler,
  entrants: readonly Entered[],
  mostTries = RACE.mostTries,
): Runner<Entered>[] {
  const field = entrants.map((entrant) => ({
    ...entrant,
    results: [] as number[],
    standing: RACE.headStart * Math.log(entrant.likelihood),
    known: sampler.knownResultsOf(entrant.line),
  }));
  let runners = field;
  let layout = 0;
  let tries = 0;
  do {
    for (const end = layout + RACE.layoutsPerRound; layout < end; layout++) {
      for (const runner of runners) {
        runner.known[layout] ??= Number(sampler.wins(runner.line, layout));
        runner.results.push(runner.known[layout] as number);
        runner.standing += runner.known[layout] as number;
      }
      tries += runners.length;
    }
    const ranked = [...runners].sort((a, b) => b.standing - a.standing);
    runners = ranked.filter((runner, place) => place === 0 || mayOvertake(runner, ranked[0] as Runner));
  } while (runners.length > 1 && tries < mostTries);
  return [...runners, ...field.filter((runner) => !runners.includes(runner))];
}
