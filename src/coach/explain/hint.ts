// Why the coach makes its moves. A view holds no hidden card, so it cannot peek, and the same view always gets the same hint.
import type { View } from "../../game/view.ts";
import { rankOf } from "../../rules/cards.ts";
import { type Move, movedCard, movesOf } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { Decision } from "../choose/decision.ts";
import { type NextMoves, nextMoves } from "../choose/next-moves.ts";
import { type Option, optionOf } from "../choose/option.ts";
import { deadColumnIn } from "../judge/dead-column.ts";
import type { Workspace } from "../workspace.ts";
import { type Comparison, comparisonOf, type Variation } from "./comparison.ts";
import { shiftIn } from "./contrast.ts";
import { followUpOf } from "./follow-up.ts";
import type { Merit, Reason } from "./reasons.ts";
import { roleOf } from "./role.ts";
import { isPlainDig, meritsOf } from "./tips.ts";

export interface Hint extends Variation {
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
  const dead = moves.length > 0 && deadColumnIn(decision.view);
  if (dead) return { code: "dead-column", theme: null, ...dead };
  if (basis === "look-first") return { code: basis, theme: basis, unseen };
  if (basis === "stuck" || basis === "won") return { code: basis, theme: null };
  if (basis === "table-first") return { code: basis, theme: 1 };
  const line = [...moves, ...followUp];
  if (moves.at(-1) !== "D") {
    const option = optionOf(position, moves);
    if (basis === "safe")
      return rankOf(option.card) <= 2 && option.from !== "waste"
        ? { code: "low-card", theme: 2 }
        : { code: basis, theme: 3 };
    const shift = shiftIn(position, line);
    if (shift?.taken === option.card) return shift;
    const found = meritsOf(option, decision.situationOf(option)).find(
      ({ merit }) => followUp.length === 0 || isKept(merit, line),
    );
    if (found) return { ...found.merit, theme: found.tip };
    const role =
      followUp.length > 0 && basis !== "long-shot" && basis !== "keeps-win" && roleOf(position, option, followUp);
    if (role) return role;
  }
  return { code: basis === "tested" || (followUp.length > 0 && basis !== "long-shot") ? "plain" : basis, theme: null };
}

/** The moves that catch a player's eye, the most striking first. */
export function obviousMoves({ position, options }: Decision): Option[] {
  const top = position.waste.at(-1);
  const fromWaste = top ? movesOf(position, top).slice(0, 1) : [];
  const all = [...fromWaste.map((move) => optionOf(position, [move])), ...options];
  const pull = (option: Option) => {
    if (option.moves.length > 1) return 0;
    if (option.to === "F" && rankOf(option.card) <= 2) return 3;
    return option.digs > 0 ? 2 + Number(isPlainDig(option)) / 2 : Number(option.from === "waste");
  };
  return all.filter((option) => pull(option) > 0).sort((a, b) => pull(b) - pull(a));
}

/** The move that the hint passes over: an obvious one, or any at all when the hint has nothing else to stand on. */
function rivalOf(decision: Decision, { moves, basis }: NextMoves, needsOne: boolean): readonly Move[] | undefined {
  if (moves.length === 0 || basis === "safe" || basis === "table-first") return undefined;
  const isOther = ({ card }: Option) => !moves.some((move) => move !== "D" && movedCard(move) === card);
  const [obvious] = obviousMoves(decision);
  if (obvious && isOther(obvious)) return obvious.moves;
  if (!needsOne) return undefined;
  const others = decision.options.filter(isOther).map((option) => option.moves);
  const draw: Move[][] = decision.unseen > 0 && moves.at(-1) !== "D" ? [["D"]] : [];
  return [...others.sort((a, b) => a.length - b.length), ...draw][0];
}

export function hint(workspace: Workspace, view: View): Hint {
  const decision = new Decision(workspace, view);
  const next = nextMoves(decision);
  const { moves, basis } = next;
  const better = { moves, followUp: moves.length === 0 || basis === "safe" ? [] : followUpOf(decision, moves) };
  const reason = reasonFor(decision, next, better.followUp);
  const standsOnOdds = reason.code === "plain" && better.followUp.length === 0;
  const rival = rivalOf(decision, next, standsOnOdds);
  return {
    ...better,
    position: decision.position,
    chance: decision.worth().chance,
    reason: standsOnOdds && !rival ? { code: "only-move", theme: null } : reason,
    instead: rival ? comparisonOf(decision, better, { moves: rival, followUp: [] }) : null,
  };
}

/** Every other real choice beside the hint, the likeliest to win first. */
export function otherMoves(workspace: Workspace, view: View): Comparison[] {
  const decision = new Decision(workspace, view);
  const { moves } = nextMoves(decision);
  if (moves.length === 0) return [];
  const better = { moves, followUp: followUpOf(decision, moves) };
  const draw: Move[][] = decision.unseen > 0 ? [["D"]] : [];
  return [...decision.options.map((option) => option.moves), ...draw]
    .filter((other) => other.join() !== moves.join())
    .map((other) => comparisonOf(decision, better, { moves: other, followUp: [] }))
    .sort((a, b) => b.odds.worse - a.odds.worse);
}
