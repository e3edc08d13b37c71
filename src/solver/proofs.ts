import { RelaxedGame } from "./relaxed.ts";
import type { Setup, State } from "./state.ts";

export const Q = { k2: 0, k: 6, b2: 4, b3: 3, t3: 300 };

/** Proves losses on three easier games, each closer to the real one, and costlier, than the one before. */
export class Proofs {
  readonly freeReserve: RelaxedGame;
  readonly placedCardsStay: RelaxedGame;
  readonly firstCardsInOrder: RelaxedGame;
  private root: State | null = null;

  constructor(setup: Setup) {
    this.freeReserve = new RelaxedGame(setup, false, 0, null);
    this.placedCardsStay = new RelaxedGame(setup, true, Q.k2, this.freeReserve);
    this.firstCardsInOrder = new RelaxedGame(setup, true, Q.k, this.freeReserve);
  }

  /** Most searches never ask for a proof, so the games are set up at the first question. */
  reset(root: State): void {
    this.root = root;
  }

  /** Cheap enough to ask at every node. */
  isPlainlyLost(state: State): boolean {
    return this.freeReserve.isLost(state, 1e9);
  }

  /** Spends a few times as many nodes as the real search has spent on this state. */
  provesLoss(state: State, spent: number): boolean {
    if (this.root) {
      for (const game of [this.freeReserve, this.placedCardsStay, this.firstCardsInOrder]) game.reset(this.root);
      this.root = null;
    }
    if (this.placedCardsStay.isLost(state, spent * Q.b2)) return true;
    return spent > Q.t3 && state.setup.draw === 3 && this.firstCardsInOrder.isLost(state, spent * Q.b3);
  }
}
