import { heightOf, highestBit, rankOfCode, suitOfCode } from "../../compact/bits.ts";
import { type Commit, commitOf, type State } from "../../compact/state.ts";
import { EVERY_SLOT, reachOf } from "../../compact/talon.ts";
import { type Answer, LOST } from "./answer.ts";
import { PlacedCardsStayGame } from "./placed-cards-stay.ts";
import { FITS } from "./reserve.ts";

/**
 * The talon's first cards stay a talon, whose last card can always be had, and only the rest are a reserve. Which of the
 * first cards come to the top of the waste does not depend on the cards behind them.
 */
export class FirstCardsInOrderGame extends PlacedCardsStayGame {
  /** A loss here depends on the waste, so it says nothing of the first cards that only another waste would offer. */
  slotsCovered(state: State): number {
    return reachOf(state.talon & this.orderedSlots, state.cut, state.setup.draw) | (EVERY_SLOT & ~this.orderedSlots);
  }

  protected override takeOrderedCards(depth: number, heights: number, once: number, twice: number): Answer {
    const state = this.states[depth]!;
    for (let rest = reachOf(state.talon, state.cut, state.setup.draw); rest; rest ^= 1 << highestBit(rest)) {
      const code = state.setup.talonCards[highestBit(rest)]!;
      const below = this.raised[4 * depth + suitOfCode(code)]!;
      if (heightOf(below, suitOfCode(code)) === rankOfCode(code)) {
        const answer = this.take(depth, commitOf(code, true, below), once, twice);
        if (answer !== LOST) return answer;
        if (below === heights && this.cuts.upBeforeAcross) continue;
      }
      const answer = this.take(depth, commitOf(code, false, heights), once, twice);
      if (answer !== LOST) return answer;
    }
    return LOST;
  }

  private take(depth: number, commit: Commit, once: number, twice: number): Answer {
    const { reserve } = this;
    const next = this.states[depth + 1]!;
    next.follow(this.states[depth]!, commit);
    const fit = reserve.support(next, next.heights, once, twice);
    this.refusals[depth]! |= fit;
    return fit === FITS ? this.flood(depth + 1, next.heights, reserve.once, reserve.twice) : LOST;
  }
}
