// A rough chance at a small part of the judge's cost, so that the judge only sees the likely positions.

import { layoutsOf } from "../../dist/coach/judge/layouts.js";
import { Lookahead } from "../../dist/coach/judge/lookahead.js";
import { loadBlind } from "../../dist/compact/blind.js";
import { State } from "../../dist/compact/state.js";
import { highestStop } from "../../dist/compact/walk.js";

const LAYOUTS_OF_UNSEEN_STOCK = 2;

const lookahead = new Lookahead();
const state = new State(lookahead.setup);

function chanceOn(layout, moves, hidden) {
  const column = loadBlind(state, layout, moves, (card) => !hidden.includes(card));
  state.heights = highestStop(state);
  return column === null ? lookahead.quickChance(state) : lookahead.quickChanceAtEnd(state);
}

export function roughLead({ view, position, unseen, hidden }, better, worse) {
  const all = layoutsOf(view);
  const layouts = unseen > 0 ? Array.from({ length: LAYOUTS_OF_UNSEEN_STOCK }, () => all.next().value) : [position];
  const leads = layouts.map((layout) => chanceOn(layout, better, hidden) - chanceOn(layout, worse, hidden));
  return Math.min(...leads);
}
