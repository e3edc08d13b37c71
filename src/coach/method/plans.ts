// Finds the plans for an aim, and chooses among them.
// A person works backwards from the card to be freed. Trying the few moves forwards finds the same plans.
import { depthDugBy, type MoveFinder, movesFound, movesUp, only, runMoves, turnUps } from "./moves.ts";
import type { Aim, Preference, Routine } from "./routine.ts";
import type { Sketch, SketchMove, StockCard } from "./sketch.ts";

/** Card moves of which the last reaches an aim, and no other turns a card up. */
export interface Plan {
  readonly moves: readonly SketchMove[];
  /** How many cards are face down in the column where it turns one up, or 0. */
  readonly depth: number;
  /** The playable cards that the next pass then offers. Null where the aim is pursued with no thought for the stock. */
  readonly kept: readonly StockCard[] | null;
}

interface Search {
  /** The moves that reach the aim. */
  readonly endings: readonly MoveFinder[];
  /** The moves that may lead up to one. */
  readonly preparations: readonly MoveFinder[];
  readonly longest: number;
  readonly mindsStock: boolean;
}

const atOnce = (...endings: MoveFinder[]): Search => ({ endings, preparations: [], longest: 1, mindsStock: false });

function searchFor(aim: Exclude<Aim, "look">, routine: Routine): Search {
  const { sendsUpFrom, goesUpAtOnce, tableMoves, stockMoves, movesInMind: longest } = routine;
  switch (aim) {
    case "send-up":
      return atOnce(...sendsUpFrom.map((finder) => only(finder, ({ card }, sketch) => goesUpAtOnce(sketch, card))));
    case "turn-up":
      return atOnce(turnUps);
    case "free":
      return { endings: [turnUps], preparations: [...tableMoves, stockMoves], longest, mindsStock: true };
    case "empty":
      return atOnce(runMoves);
    case "take":
      return { endings: [stockMoves], preparations: tableMoves, longest, mindsStock: true };
    case "last-resort":
      // With a third move, a card could be borrowed to send another up, and the game could go round in a circle.
      return { endings: [movesUp], preparations: tableMoves, longest: Math.min(longest, 2), mindsStock: false };
  }
}

/** Every plan of exactly this many moves. None moves a card twice running, since one move would do. */
function plansOfLength(sketch: Sketch, { endings, preparations, mindsStock }: Search, length: number): Plan[] {
  const plans: Plan[] = [];
  const moves: SketchMove[] = [];
  const extend = (previous?: SketchMove) => {
    const isLast = moves.length === length - 1;
    for (const move of movesFound(sketch, isLast ? endings : preparations)) {
      const depth = depthDugBy(move);
      if (move.card === previous?.card || (depth > 0 && !isLast)) continue;
      moves.push(move);
      sketch.play(move);
      if (isLast) plans.push({ moves: [...moves], depth, kept: mindsStock ? sketch.playableNextPass() : null });
      else extend(move);
      sketch.undo(move);
      moves.pop();
    }
  };
  extend();
  return plans;
}

/** The shortest of the plans that come nearest to leaving enough playable cards. */
function shortestPlans(sketch: Sketch, search: Search, { cardsToKeep }: Routine): Plan[] {
  const shortfall = ({ kept }: Plan) => (kept ? Math.max(0, cardsToKeep - kept.length) : 0);
  let shortest: Plan[] = [];
  let least = Infinity;
  for (let length = 1; length <= search.longest && least > 0; length++) {
    const better = plansOfLength(sketch, search, length).filter((plan) => shortfall(plan) < least);
    if (better.length === 0) continue;
    least = Math.min(...better.map(shortfall));
    shortest = better.filter((plan) => shortfall(plan) === least);
  }
  return shortest;
}

function best(plans: Plan[], rate: Preference): Plan[] {
  const top = Math.max(...plans.map(rate));
  return plans.filter((plan) => rate(plan) === top);
}

export interface Choice {
  readonly aim: Aim;
  /** The plans that the habits rate best and cannot tell apart, with the one to play first. To look takes none. */
  readonly plans: readonly Plan[];
}

/** Null when no aim can be reached: the game is won, or this player is stuck. */
export function choose(sketch: Sketch, routine: Routine): Choice | null {
  const drawsFor = ({ moves }: Plan) => sketch.drawsBefore(moves[0] as SketchMove);
  for (const aim of routine.aims) {
    if (aim === "look") {
      if (sketch.hasUnseenStock) return { aim, plans: [] };
      continue;
    }
    const plans = shortestPlans(sketch, searchFor(aim, routine), routine);
    if (plans.length === 0) continue;
    // Every card that goes up at once will go, so their order is no choice.
    const preferred = aim === "send-up" ? plans : routine.preferences.reduce(best, plans);
    return { aim, plans: preferred.sort((a, b) => drawsFor(a) - drawsFor(b)) };
  }
  return null;
}
