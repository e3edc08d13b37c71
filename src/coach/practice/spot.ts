import type { DealStart } from "../../game/start.ts";
import { type Step, stepsOf } from "../../game/step.ts";
import { deal } from "../../rules/deal.ts";
import type { Move } from "../../rules/moves.ts";

/** Where a lesson or a puzzle is: a deal after some moves, and the choice that tempts there. */
export interface Spot extends DealStart {
  readonly moves: readonly Move[];
  readonly tempting: readonly Move[];
}

export const stepAtSpot = (spot: Spot): Step => stepsOf(deal(spot.deal, spot.draw), spot.moves).at(-1) as Step;
