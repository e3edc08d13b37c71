// Which moves the coach makes. hint.ts says why.

import { isStuck } from "../../compact/stuck.ts";
import { KING, rankOf } from "../../rules/cards.ts";
import { type Move, movedCard, safeMoves } from "../../rules/moves.ts";
import { isWon } from "../../rules/position.ts";
import { TIPS } from "../explain/tips.ts";
import { type Basis, byWorth, type Chooser } from "./choice.ts";
import type { Decision } from "./decision.ts";
import type { Option } from "./option.ts";

export interface NextMoves {
  /** They end with progress that cannot be undone, so following them never goes in a circle. */
  readonly moves: readonly Move[];
  readonly basis: Basis | "safe" | "table-first" | "look-first" | "stuck" | "won";
}

/** A move between columns that turns a card up and takes no place that a card in view wants. */
function plainlyGood(decision: Decision): Option | undefined {
  const { options } = decision;
  const isPlain = (option: Option) =>
    option.digs > 0 &&
    option.moves.length === 1 &&
    option.to !== "F" &&
    rankOf(option.card) !== KING &&
    !options.some(({ to, card }) => to === option.to && card !== option.card);
  const plain = options.find(isPlain);
  return plain && TIPS[1].for(plain, decision.situationOf(plain)) ? plain : undefined;
}

/** With nothing irreversible left, all that remains is to send up what can go. */
function lastResort(decision: Decision): NextMoves {
  const moves = decision.movesToHighest();
  return { moves, basis: moves.length > 0 ? "only-move" : isWon(decision.position) ? "won" : "stuck" };
}

/** The coach and the tips player share these steps. They differ only in how they choose among real options. */
export function nextMoves(decision: Decision, chooser: Chooser = byWorth): NextMoves {
  const { unseen, position } = decision;
  const [safe] = safeMoves(position).sort((a, b) => rankOf(movedCard(a)) - rankOf(movedCard(b)));
  if (safe) return { moves: [safe], basis: "safe" };
  if (unseen > 0) {
    const moves = plainlyGood(decision)?.moves;
    if (moves && chooser.digsAtOnce(decision, moves)) return { moves, basis: "table-first" };
    // Drawing is free unless it buries a card that some other move might have put to use.
    if (!decision.drawForfeits || decision.options.length === 0) return { moves: ["D"], basis: "look-first" };
  } else if (isStuck(position)) return { moves: [], basis: "stuck" };
  return decision.options.length === 0 ? lastResort(decision) : chooser.pick(decision);
}
