import { replay } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { Verdict } from "../../solver/solve.ts";
import type { Decision, Option } from "../judge/decision.ts";
import { compare, mean, type Runner, race } from "../judge/race.ts";
import { type Candidate, DRAW, type Sampler } from "../judge/sampler.ts";
import type { Stretch } from "../judge/stretches.ts";
import type { Workspace } from "../workspace.ts";

/** What a choice rests on: no other, a proof, the playouts, or nothing as none of them won. */
export type Basis = "only-move" | "keeps-win" | "tested" | "long-shot";

/** Picks among the options, or null to draw on. */
export type Chooser = (decision: Decision) => { option: Option | null; basis: Basis };
type Chosen = ReturnType<Chooser>;

export const FIELD = { likeliest: 8, leastShare: 0.004 };
/** Among equals, the clicks that it is worth to play a line that the policy finds e times as likely, or an order of its moves. */
const CLICKS_FOR = { line: 4, order: 1 };
const TRIES_BY_SOLVER = 200;
const PROOF_NODES = 200_000;

/** For a position in which every card is known. */
export const provenVerdict = ({ solver }: Workspace, position: Position): Verdict =>
  solver.verdictOf(position, { nodes: PROOF_NODES });

/** The stretches that are worth racing: the likeliest few, and the likeliest for each first move. */
export function fieldOf(stretches: readonly Stretch[]): Stretch[] {
  const least = FIELD.leastShare * (stretches[0]?.likelihood ?? 0);
  const opened = new Set<Candidate>();
  return stretches.filter(({ likelihood, openers }, place) => {
    const openedBefore = opened.size;
    for (const opener of openers.keys()) opened.add(opener);
    return likelihood >= least && (place < FIELD.likeliest || opened.size > openedBefore);
  });
}

/** The race never sees clicks, so each click on the way to the easiest move only makes it easier still, and hints cannot dither. */
const easeOf = ({ plan }: Option, share: number): number => CLICKS_FOR.order * Math.log(share) - plan.moves.length;

function easiestFirst(sampler: Sampler, options: readonly Option[]): Option[] {
  const shares = sampler.sharesOf(options.map(({ candidate }) => candidate));
  return options
    .map((option, index) => ({ option, ease: easeOf(option, shares[index] as number) }))
    .sort((a, b) => b.ease - a.ease)
    .map(({ option }) => option);
}

function byProof({ workspace, sampler, position, options }: Decision): Chosen {
  const ranked = easiestFirst(sampler, options);
  let undecided: Option | undefined;
  for (const option of ranked) {
    const verdict = provenVerdict(workspace, replay(position, option.plan.moves));
    if (verdict === "winnable") return { option, basis: "keeps-win" };
    if (verdict === "unknown") undecided ??= option;
  }
  return { option: undecided ?? (ranked[0] as Option), basis: "long-shot" };
}

const basisOf = ({ results }: Runner): Basis => (mean(results) === 0 ? "long-shot" : "tested");

/** With some of the stock unseen there is no planning ahead, so single moves race against the draw. */
function bySingleMoves({ sampler, options }: Decision): Chosen {
  const entrants = [
    ...options.map((option) => ({ option, line: [option.candidate], likelihood: 1 })),
    { option: null, line: [DRAW], likelihood: 1 },
  ];
  const [winner] = race(sampler, entrants);
  return { option: winner?.option ?? null, basis: basisOf(winner as Runner) };
}

function bySolver({ sampler, options }: Decision): Chosen {
  const entrants = easiestFirst(sampler, options).map((option) => ({
    option,
    line: [option.candidate],
    likelihood: 1,
  }));
  const winner = race(sampler, entrants, TRIES_BY_SOLVER)[0] as Runner<(typeof entrants)[number]>;
  return { option: winner.option, basis: basisOf(winner) };
}

function byStretches({ sampler, options }: Decision): Chosen {
  const field = fieldOf(sampler.stretches(options.map(({ candidate }) => candidate)));
  if (field.length === 0) return { option: easiestFirst(sampler, options)[0] as Option, basis: "long-shot" };
  const runners = race(sampler, field);
  const winner = runners[0] as Runner<Stretch>;
  // Any first move of the winner will do, or of a line that did just the same on every layout that it played.
  const isEqual = ({ results }: Runner) =>
    2 * results.length >= winner.results.length && compare(results, winner.results).differing === 0;
  const ways = runners.filter(isEqual).flatMap(({ openers, likelihood }) =>
    options.map((option) => ({
      option,
      ease: CLICKS_FOR.line * Math.log(likelihood) + easeOf(option, (openers.get(option.candidate) ?? 0) / likelihood),
    })),
  );
  const { option } = ways.reduce((best, way) => (way.ease > best.ease ? way : best));
  return { option, basis: basisOf(winner) };
}

/** The coach's own way to choose. */
export const bySampling: Chooser = (decision) => {
  const { unseen, options, sampler } = decision;
  if (unseen > 0) return bySingleMoves(decision);
  if (options.length === 1) return { option: options[0] as Option, basis: "only-move" };
  if (sampler.isAllKnown) return byProof(decision);
  return sampler.needsSolver ? bySolver(decision) : byStretches(decision);
};
