import type { Hop } from "../../compact/route.ts";
import type { Position } from "../../rules/position.ts";
import type { Beam } from "./beam.ts";

/** For a whole deal, whose 52 cards each make one irreversible move. */
const WIDTHS = [16, 128, 3000];
const LEAST_WIDTH = 16;

/** Improves a route with ever wider beams, until they are done or the budget is. A later position needs far less width. */
export function shortRoute(beam: Beam, position: Position, known: Hop[], widths = WIDTHS): Hop[] {
  const dealt = position.columns.reduce((count, { down, up }) => count + down.length + Math.min(up.length, 1), 0);
  const share = ((dealt + position.stock.length + position.waste.length) / 52) ** 4;
  const most = Math.max(LEAST_WIDTH, Math.ceil(share * widths.at(-1)!));
  let best = known;
  beam.load(position);
  for (const width of new Set(widths.map((each) => Math.min(each, most)))) {
    const { route, overflowed } = beam.improve(best, width);
    best = route ?? best;
    if (!overflowed) break;
  }
  return best;
}
