import { RelaxedGame } from "./relaxed.ts";
import type { Setup, State } from "./state.ts";
import { EVERY_SLOT, reachOf } from "./talon.ts";

const ORDERED_SLOTS = 6;
const ORDERED = (1 << ORDERED_SLOTS) - 1;
/** The last game is asked only about states that have cost the real search this many nodes. */
const ORDERED_FROM_NODES = 150;
/** How many nodes a game may spend for each one that the real search has spent. */
const EFFORT = 5;

/** Proves losses on three easier games, each closer to the real one, and costlier, than the one before. */
export class Proofs {
  private readonly freeReserve: RelaxedGame;
  private readonly placedCardsStay: RelaxedGame;
  private readonly firstCardsInOrder: RelaxedGame;

  constructor(setup: Setup) {
    this.freeReserve = new RelaxedGame(setup, { placedCardsStay: false, orderedSlots: 0, easier: null });
    this.placedCardsStay = new RelaxedGame(setup, { placedCardsStay: true, orderedSlots: 0, easier: this.freeReserve });
    this.firstCardsInOrder = new RelaxedGame(setup, {
      placedCardsStay: true,
      orderedSlots: ORDERED_SLOTS,
      easier: this.freeReserve,
    });
  }

  reset(root: State): void {
    for (const game of [this.freeReserve, this.placedCardsStay, this.firstCardsInOrder]) game.reset(root);
  }

  /** Cheap enough to ask at every node. */
  isPlainlyLost(state: State): boolean {
    return this.freeReserve.isLost(state);
  }

  /** 0 if nothing is proven. Otherwise the state is lost, and these talon slots all lose as the next card taken. */
  losingSlots(state: State, spent: number): number {
    if (this.placedCardsStay.isLost(state, spent * EFFORT)) return EVERY_SLOT;
    if (spent < ORDERED_FROM_NODES || state.setup.draw === 1) return 0;
    if (!this.firstCardsInOrder.isLost(state, spent * EFFORT)) return 0;
    // This proof depends on the waste, so it says nothing of the first cards that only another waste would offer.
    return reachOf(state.talon & ORDERED, state.cut, state.setup.draw) | (EVERY_SLOT & ~ORDERED);
  }
}
