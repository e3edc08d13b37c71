import type { Setup, State } from "../../compact/state.ts";
import { EVERY_SLOT } from "../../compact/talon.ts";
import type { Cuts } from "../cuts.ts";
import type { Meter } from "../meter.ts";
import { LOST } from "./answer.ts";
import { FirstCardsInOrderGame } from "./first-cards-in-order.ts";
import { PlacedCardsStayGame } from "./placed-cards-stay.ts";

/** The nodes that each new state is worth. The answer is usually known from an earlier state. */
const NODES_FOR_A_GLANCE = 10;
/** How many nodes a game may spend on a state for each visit that the state has cost the real search. */
const EFFORT = 5;
/** More cards in order prove more, at more cost, so those games wait until a state has cost `fromVisits`. */
const IN_ORDER = [
  { cards: 8, fromVisits: 0, effort: 6 },
  { cards: 12, fromVisits: 2000, effort: 2 },
];

/** Decides which easier games to ask about a state, and for how long. */
export class Proofs {
  private readonly cuts: Cuts;
  private readonly placedCardsStay: PlacedCardsStayGame;
  private readonly inOrder: { game: FirstCardsInOrderGame; fromVisits: number; effort: number }[];

  constructor(setup: Setup, meter: Meter, cuts: Cuts, tableBits: number) {
    this.cuts = cuts;
    this.placedCardsStay = new PlacedCardsStayGame(setup, meter, cuts, tableBits);
    this.inOrder = IN_ORDER.map(({ cards, fromVisits, effort }) => ({
      game: new FirstCardsInOrderGame(setup, meter, cuts, tableBits, (1 << cards) - 1),
      fromVisits,
      effort,
    }));
  }

  reset(root: State): void {
    this.placedCardsStay.reset(root);
    for (const { game } of this.inOrder) game.reset(root);
  }

  /** Cheap enough to ask of every state. */
  isPlainlyLost(state: State): boolean {
    return this.cuts.askPlacedCardsStay && this.placedCardsStay.ask(state, NODES_FOR_A_GLANCE) === LOST;
  }

  /** 0 if nothing is proven. Otherwise the state is lost, and these talon slots all lose as the next card taken. */
  losingSlots(state: State, visits: number): number {
    const { cuts } = this;
    if (cuts.askPlacedCardsStay && this.placedCardsStay.ask(state, visits * EFFORT) === LOST) return EVERY_SLOT;
    // In draw one the talon has no order to keep.
    if (!cuts.askFirstCardsInOrder || state.setup.draw === 1) return 0;
    for (const { game, fromVisits, effort } of this.inOrder) {
      if (visits >= fromVisits && game.ask(state, visits * effort) === LOST) return game.slotsCovered(state);
    }
    return 0;
  }
}
