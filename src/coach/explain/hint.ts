// Why the coach makes its moves. A view holds no hidden card, so it cannot peek, and the same view always gets the same hint.
import type { View } from "../../game/view.ts";
import { rankOf } from "../../rules/cards.ts";
import { type Move, movedCard, movesOf } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { type NextMoves, nextMoves } from "../choose/next-moves.ts";
import { chanceOf } from "../judge/chance.ts";
import { Decision } from "../judge/decision.ts";
import { type Price, pricesOf } from "../judge/prices.ts";
import type { Workspace } from "../workspace.ts";
import type { Comparison, Future } from "./comparison.ts";
import { differenceOf, shiftIn } from "./contrast.ts";
import { candidateOf, followUpOf, oddsBetween, oddsOf } from "./futures.ts";
import { type Plan, planOf } from "./plan.ts";
import type { Merit, Reason } from "./reasons.ts";
import { roleOf } from "./role.ts";
import { isPlainDig, meritsOf } from "./tips.ts";

export interface Hint extends Future {
  /** Its hidden cards are made up. */
  readonly position: Position;
  readonly chance: number;
  readonly reason: Reason;
  /** Against the move that a player would be likeliest to make instead. */
  readonly instead: Comparison | null;
}

/** A merit that promises a sequel is cited only if the coach's own line keeps the promise. */
function isKept(merit: Merit, line: readonly Move[]): boolean {
  const facts = Object.entries(merit).filter(([name]) => ["freed", "link", "follower", "king", "child"].includes(name));
  return facts.every(([, card]) => line.some((move) => move !== "D" && movedCard(move) === card));
}

function reasonFor(decision: Decision, { moves, basis }: NextMoves, followUp: readonly Move[]): Reason {
  const { position, unseen } = decision;
  if (basis === "look-first") return { code: basis, theme: basis, unseen };
  if (basis === "stuck" || basis === "won") return { code: basis, theme: null };
  if (basis === "table-first") return { code: basis, theme: 1 };
  const line = [...moves, ...followUp];
  if (moves.at(-1) !== "D") {
    const plan = planOf(position, moves);
    if (basis === "safe")
      return rankOf(plan.card) <= 2 && plan.from !== "waste"
        ? { code: "low-card", theme: 2 }
        : { code: basis, theme: 3 };
    const shift = shiftIn(position, line);
    if (shift?.taken === plan.card) return shift;
    const found = meritsOf(plan, decision.situationOf(plan)).find(
      ({ merit }) => followUp.length === 0 || isKept(merit, line),
    );
    if (found) return { ...found.merit, theme: found.tip };
    const role =
      followUp.length > 0 && basis !== "long-shot" && basis !== "keeps-win" && roleOf(position, plan, followUp);
    if (role) return role;
  }
  return { code: basis === "tested" || (followUp.length > 0 && basis !== "long-shot") ? "plain" : basis, theme: null };
}

/** The moves that catch a player's eye, the most striking first. */
export function obviousMoves({ position, options }: Decision): Plan[] {
  const top = position.waste.at(-1);
  const fromWaste = top ? movesOf(position, top).slice(0, 1) : [];
  const plans = [...fromWaste.map((move) => planOf(position, [move])), ...options.map(({ plan }) => plan)];
  const pull = (plan: Plan) => {
    if (plan.moves.length > 1) return 0;
    if (plan.to === "F" && rankOf(plan.card) <= 2) return 3;
    return plan.digs > 0 ? 2 + Number(isPlainDig(plan)) / 2 : Number(plan.from === "waste");
  };
  return plans.filter((plan) => pull(plan) > 0).sort((a, b) => pull(b) - pull(a));
}

/** The move that the hint passes over: an obvious one, or any at all when the hint has nothing else to stand on. */
function rivalOf(decision: Decision, { moves, basis }: NextMoves, needsOne: boolean): readonly Move[] | undefined {
  if (moves.length === 0 || basis === "safe" || basis === "table-first") return undefined;
  const isOther = ({ card }: Plan) => !moves.some((move) => move !== "D" && movedCard(move) === card);
  const [obvious] = obviousMoves(decision);
  if (obvious && isOther(obvious)) return obvious.moves;
  if (!needsOne) return undefined;
  const others = decision.options
    .map(({ plan }) => plan)
    .filter(isOther)
    .map((plan) => plan.moves);
  const draw: Move[][] = decision.unseen > 0 && moves.at(-1) !== "D" ? [["D"]] : [];
  return [...others.sort((a, b) => a.length - b.length), ...draw][0];
}

/** Sets a choice beside the coach's. The odds are left to whoever needs them. */
export function comparisonOf(
  decision: Decision,
  better: Future,
  worse: readonly Move[],
  isThorough: boolean,
): Comparison {
  return {
    ...differenceOf(decision, better.moves, better.followUp, worse, isThorough),
    position: decision.position,
    unseenStock: decision.unseen,
    better,
    worse: { moves: worse, followUp: [] },
    odds: null,
  };
}

export function hint(workspace: Workspace, view: View): Hint {
  const decision = new Decision(workspace, view);
  const next = nextMoves(decision);
  const { moves, basis } = next;
  const better = { moves, followUp: moves.length === 0 || basis === "safe" ? [] : followUpOf(decision, moves) };
  const reason = reasonFor(decision, next, better.followUp);
  const standsOnOdds = reason.code === "plain" && better.followUp.length === 0;
  const rival = rivalOf(decision, next, standsOnOdds);
  let instead = rival ? comparisonOf(decision, better, rival, false) : null;
  const isOnlyLater = better.followUp.slice(0, -1).includes(rival?.at(-1) as Move);
  if (rival && instead && !instead.contrast && !instead.cause && !isOnlyLater) {
    const odds = oddsBetween(decision, candidateOf(decision, moves), candidateOf(decision, rival));
    instead = { ...instead, odds };
  }
  const isBare = standsOnOdds && !instead;
  return {
    ...better,
    position: decision.position,
    chance: chanceOf(workspace, view),
    reason: isBare ? { code: "only-move", theme: null } : reason,
    instead,
  };
}

/** Each of the other real choices beside the hint, the likeliest to win first. */
export function otherMoves(workspace: Workspace, view: View): Comparison[] {
  const decision = new Decision(workspace, view);
  const { moves } = nextMoves(decision);
  if (moves.length === 0) return [];
  const better = { moves, followUp: followUpOf(decision, moves) };
  const draw: Move[][] = decision.unseen > 0 ? [["D"]] : [];
  const all = [...obviousMoves(decision), ...decision.options.map(({ plan }) => plan)]
    .map((plan) => plan.moves)
    .concat(draw);
  const byLastMove = new Map(all.reverse().map((each) => [each.at(-1), each]));
  const others = [...byLastMove.values()].filter((each) => each.at(-1) !== moves.at(-1));
  const [best, ...prices] = pricesOf(
    decision,
    [moves, ...others].map((each) => candidateOf(decision, each)),
  );
  return others
    .map((other, index) => ({
      ...comparisonOf(decision, better, other, false),
      odds: oddsOf(decision, best as Price, prices[index] as Price),
    }))
    .sort((a, b) => b.odds.worse - a.odds.worse);
}
