// Which moves the coach makes. hint.ts says why.

import { isStuck } from "../../compact/stuck.ts";
import { KING, rankOf } from "../../rules/cards.ts";
import { type Move, movedCard, safeMoves } from "../../rules/moves.ts";
import { isWon } from "../../rules/position.ts";
import { TIPS } from "../explain/tips.ts";
import type { Decision, Option } from "../judge/decision.ts";
import { type Basis, bySampling, type Chooser } from "./choice.ts";

export interface NextMoves {
  /** They end with progress that cannot be undone, so following them never goes in a circle. */
  readonly moves: readonly Move[];
  readonly basis: Basis | "safe" | "table-first" | "look-first" | "stuck" | "won";
}

/** A move between columns that turns a card up and takes no place that a card in view wants. */
function plainlyGood({ options }: Decision): Option | undefined {
  const isPlain = ({ plan }: Option) =>
    plan.digs > 0 &&
    plan.moves.length === 1 &&
    plan.to !== "F" &&
    rankOf(plan.card) !== KING &&
    !options.some((other) => other.plan.to === plan.to && other.plan.card !== plan.card);
  return options.find(isPlain);
}

/** With nothing irreversible left, all that remains is to send up what can go. */
function lastResort({ sampler, position }: Decision): NextMoves {
  const moves = sampler.movesToHighest();
  return { moves, basis: moves.length > 0 ? "only-move" : isWon(position) ? "won" : "stuck" };
}

/** The coach and the tips player share these steps. They differ only in how they choose among real options. */
export function nextMoves(decision: Decision, choose: Chooser = bySampling): NextMoves {
  const { unseen, position, options } = decision;
  const [safe] = safeMoves(position).sort((a, b) => rankOf(movedCard(a)) - rankOf(movedCard(b)));
  if (safe) return { moves: [safe], basis: "safe" };
  if (unseen > 0) {
    const plain = plainlyGood(decision)?.plan;
    if (plain && TIPS[1].for(plain, decision.situationOf(plain))) return { moves: plain.moves, basis: "table-first" };
    // Drawing is free unless it buries a card that some other move might have put to use.
    if (!decision.drawForfeits || options.length === 0) return { moves: ["D"], basis: "look-first" };
  } else if (isStuck(position)) return { moves: [], basis: "stuck" };
  if (options.length === 0) return lastResort(decision);
  const { option, basis } = choose(decision);
  return { moves: option?.plan.moves ?? ["D"], basis };
}
