// Whether, from what was in view, a move was clearly worse than the coach's.
import { type Step, stepsFrom, type Trail } from "../../game/step.ts";
import { viewAfter, viewOf } from "../../game/view.ts";
import { destinationOf, type Move, movedCard, safeMoves } from "../../rules/moves.ts";
import { nextMoves } from "../choose/next-moves.ts";
import { betterLine, type Comparison, type Odds } from "../explain/comparison.ts";
import { shiftIn } from "../explain/contrast.ts";
import { CLEARLY, candidateOf, followUpOf, oddsBetween } from "../explain/futures.ts";
import { turnsCardUp } from "../explain/goals.ts";
import { comparisonOf, obviousMoves } from "../explain/hint.ts";
import { Decision } from "../judge/decision.ts";
import { type Candidate, STAY } from "../judge/sampler.ts";
import type { Workspace } from "../workspace.ts";

/** Most moves are cleared by a first, small sample. */
const SCREENING_LAYOUTS = 48;
/** No hint has more moves than this. */
const LONGEST_HINT = 40;

export interface Priced extends Comparison {
  readonly odds: Odds;
  /** Where the better choice takes a stock card in order to reach another. */
  readonly shift: ReturnType<typeof shiftIn>;
}

export const costOf = ({ odds }: Priced): number => Math.max(0, odds.better - odds.worse);

const decisionAt = (workspace: Workspace, step: Step) => new Decision(workspace, viewOf(step));

/** Whether a move gives anything up. Any other can be taken back by further moves. */
export function isChoice({ sampler, drawForfeits }: Decision, move: Move): boolean {
  return move === "D" ? drawForfeits : sampler.candidateFor(movedCard(move), destinationOf(move) === "F") !== null;
}

/** Whether the move is part of a hint, asked for then or some steps before. The coach never blames its own advice. */
export function followsHint(workspace: Workspace, { steps, moves }: Trail, index: number): boolean {
  for (let first = index; first >= 0 && first > index - LONGEST_HINT; first--) {
    const decision = decisionAt(workspace, steps[first] as Step);
    // A hint has one irreversible card move, its last.
    if (first < index && moves[first] !== "D" && isChoice(decision, moves[first] as Move)) return false;
    const advised = nextMoves(decision).moves;
    if (moves.slice(first, index + 1).every((move, at) => advised[at] === move)) return true;
  }
  return false;
}

/** The coach's moves up to its first real choice. Safe cards that go up on the way show nothing and decide nothing. */
export function bestMoves(decision: Decision): Move[] {
  const { workspace, position, view } = decision;
  const line: Move[] = [];
  for (let next = nextMoves(decision); ; ) {
    line.push(...next.moves);
    if (next.basis !== "safe" || turnsCardUp(position, line)) return line;
    next = nextMoves(new Decision(workspace, viewAfter(view, line)));
  }
}

function clearOdds(decision: Decision, better: Candidate, worse: Candidate): Odds | null {
  const rough = oddsBetween(decision, better, worse, SCREENING_LAYOUTS);
  if (rough.better - rough.worse + 2 * rough.error < CLEARLY.by) return null;
  const odds = oddsBetween(decision, better, worse);
  return odds.isClear ? odds : null;
}

export function sideBySide(decision: Decision, better: readonly Move[], worse: readonly Move[], odds: Odds): Priced {
  const futureOf = (moves: readonly Move[]) => ({ moves, followUp: followUpOf(decision, moves) });
  const comparison = comparisonOf(decision, futureOf(better), worse, true);
  const shift = shiftIn(decision.position, betterLine(comparison));
  const isOwn = shift !== null && better.at(-1)?.startsWith(shift.taken);
  return { ...comparison, worse: futureOf(worse), odds, shift: isOwn ? shift : null };
}

/** The coach's choice beside the given one, if that is clearly worse. */
export function clearlyBetterThan(decision: Decision, worse: readonly Move[]): Priced | null {
  if (decision.options.length === 0) return null;
  const played = candidateOf(decision, worse);
  // A draw is on its way to some card, so it is compared with not drawing, not with the one best move.
  const drawOdds = worse.at(-1) === "D" ? clearOdds(decision, STAY, played) : undefined;
  if (drawOdds === null) return null;
  const { moves } = nextMoves(decision);
  const best = moves.length > 0 ? candidateOf(decision, moves) : played;
  const odds = best === played ? null : (drawOdds ?? clearOdds(decision, best, played));
  return odds && sideBySide(decision, bestMoves(decision), worse, odds);
}

export function mistakeAt(workspace: Workspace, trail: Trail, index: number): Priced | null {
  const decision = decisionAt(workspace, trail.steps[index] as Step);
  const move = trail.moves[index] as Move;
  const isSafe = move !== "D" && safeMoves(decision.position).includes(move);
  if (isSafe || !isChoice(decision, move) || nextMoves(decision).moves[0] === move) return null;
  const found = clearlyBetterThan(decision, [move]);
  return found && !followsHint(workspace, trail, index) ? found : null;
}

/** The move beside an obvious one that was passed over, if that would have been clearly worse. */
export function highlightAt(workspace: Workspace, { steps, moves }: Trail, index: number): Priced | null {
  const decision = decisionAt(workspace, steps[index] as Step);
  const [obvious] = obviousMoves(decision);
  const end = moves.findIndex((move, at) => at >= index && move !== "D");
  const played = moves.slice(index, end + 1);
  const last = played.at(-1);
  if (!obvious || !last || last === "D" || movedCard(last) === obvious.card || decision.unseen > 0) return null;
  const option = decision.options.find(({ plan }) => plan.moves.join() === played.join());
  const odds = option && clearOdds(decision, option.candidate, candidateOf(decision, obvious.moves));
  return odds ? sideBySide(decision, played, obvious.moves, odds) : null;
}

/** How a try at a position has gone: `pending` until a move gives something up, or does as the coach would. */
export type Assessment =
  | { readonly kind: "pending" | "sound" }
  | { readonly kind: "mistake"; readonly comparison: Priced; readonly index: number };

export function assess(workspace: Workspace, first: Step, moves: readonly Move[]): Assessment {
  const trail = { steps: stepsFrom(first, moves), moves };
  const best = bestMoves(decisionAt(workspace, first));
  if (best.length > 0 && best.every((move, index) => moves[index] === move)) return { kind: "sound" };
  for (const [index, move] of moves.entries()) {
    const { position } = trail.steps[index] as Step;
    const comparison = mistakeAt(workspace, trail, index);
    if (comparison) return { kind: "mistake", comparison, index };
    const isIdle = move === "D" || (safeMoves(position).includes(move) && !turnsCardUp(position, [move]));
    if (!isIdle && isChoice(decisionAt(workspace, trail.steps[index] as Step), move)) return { kind: "sound" };
  }
  return { kind: "pending" };
}
