// Finds moves that go against one of the nine tips and are clearly wrong, in the game of a player who follows the tips.
import { Decision } from "../../dist/coach/choose/decision.js";
import { forcedMoves } from "../../dist/coach/choose/forced.js";
import { movesByTips } from "../../dist/coach/choose/tips-player.js";
import { isPlainDig, isUnsafeUp, TIPS } from "../../dist/coach/explain/tips.js";
import { CLEARLY, oddsBetween } from "../../dist/coach/judge/worth.js";
import { cardOf, fitsOn, rankOf, suitOf } from "../../dist/rules/cards.js";
import { roughLead } from "./glance.js";
import { positionsIn, workspace } from "./search.js";

/** Whether a move goes against a tip, in the plainest way. */
function goesAgainst(tip, option, decision) {
  const { card, from } = option;
  if (tip === 1)
    return from === "waste" && decision.options.some((each) => isPlainDig(each) && each.moves.length === 1);
  if (tip !== 4) return TIPS[tip].against(option, decision.situationOf(option));
  // A card that has a place can be borrowed back. What costs is to cover one that has, with one that has none.
  const canComeDown = (each) => option.before.columns.some(({ up }) => up.length > 0 && fitsOn(each, up.at(-1)));
  return (
    isUnsafeUp(option) && option.digs === 0 && canComeDown(cardOf(rankOf(card) - 1, suitOf(card))) && !canComeDown(card)
  );
}

export function* candidatesForTips(number, tips) {
  if (tips.length === 0) return;
  for (const { view, moves } of positionsIn(number, (seen) => movesByTips(new Decision(workspace, seen)))) {
    const decision = new Decision(workspace, view);
    if (decision.unseen > 0 || forcedMoves(decision)) continue;
    for (const option of decision.options.filter((each) => each.preparation.length === 0)) {
      const broken = tips.filter((tip) => goesAgainst(tip, option, decision));
      if (broken.length === 0 || roughLead(decision, [], option.moves) < CLEARLY.by) continue;
      if (!oddsBetween(decision.worth(), decision.worth(option.moves)).isClear) continue;
      // The draws to the card are made for the player, so that the card's move is all that is asked about.
      const drawn = [...moves, ...option.moves.slice(0, -1)].join(" ");
      for (const tip of broken) yield { tip, deal: number, moves: drawn, tempting: option.moves.at(-1) };
    }
  }
}
