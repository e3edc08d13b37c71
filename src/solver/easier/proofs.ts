import type { Setup, State } from "../../compact/state.ts";
import type { Cuts } from "../cuts.ts";
import type { Meter } from "../meter.ts";
import { GAVE_UP, LOST } from "./answer.ts";
import { EasierGame } from "./game.ts";
import { PlacedSets } from "./placed-sets.ts";

/** The nodes that each new state is worth. The answer is usually known from an earlier state. */
const NODES_FOR_A_GLANCE = 2;
/** How many nodes the games may spend on a state for each visit that the state has cost the real search. */
const EFFORT = 10;
/**
 * More cards in order prove more, at more cost, so each game waits until a state has cost `fromVisits`. The last two can
 * cost more than the real game, so they are dropped from a search that they have not ended by `untilNodes`.
 */
const LADDER = [
  { cardsInOrder: 0, fromVisits: 0, untilNodes: Infinity },
  { cardsInOrder: 6, fromVisits: 0, untilNodes: Infinity },
  { cardsInOrder: 9, fromVisits: 10, untilNodes: Infinity },
  { cardsInOrder: 12, fromVisits: 50, untilNodes: Infinity },
  { cardsInOrder: 15, fromVisits: 200, untilNodes: 2_000_000 },
  { cardsInOrder: 18, fromVisits: 1000, untilNodes: 2_000_000 },
];
type Rung = (typeof LADDER)[number] & { readonly game: EasierGame };

/** Decides which easier games to ask about a state, and for how long. */
export class Proofs {
  private readonly cuts: Cuts;
  private readonly meter: Meter;
  private readonly sets: PlacedSets;
  private readonly rungs: Rung[] = [];

  constructor(setup: Setup, meter: Meter, cuts: Cuts, tableBits: number) {
    this.cuts = cuts;
    this.meter = meter;
    this.sets = new PlacedSets(cuts, tableBits);
    for (const rung of LADDER) {
      if (!(rung.cardsInOrder === 0 ? cuts.askPlacedCardsStay : cuts.askFirstCardsInOrder)) continue;
      const game = new EasierGame({ setup, meter, cuts, sets: this.sets }, rung.cardsInOrder, this.rungs.at(-1)?.game);
      this.rungs.push({ ...rung, game });
    }
  }

  reset(root: State): void {
    this.sets.clear();
    for (const { game } of this.rungs) game.reset(root);
  }

  /** Cheap enough to ask of every state. */
  isPlainlyLost(state: State): boolean {
    return this.cuts.askPlacedCardsStay && this.rungs[0]!.game.ask(state, NODES_FOR_A_GLANCE) === LOST;
  }

  /** 0 if nothing is proven. Otherwise the state is lost, and these talon slots all lose as the next card taken. */
  losingSlots(state: State, visits: number): number {
    const { meter } = this;
    const nodeLimit = meter.nodes + visits * EFFORT;
    for (const { game, cardsInOrder, fromVisits, untilNodes } of this.rungs) {
      if (visits < fromVisits || meter.nodes >= untilNodes) break;
      // In draw one the talon has no order to keep.
      if (cardsInOrder > 0 && state.setup.draw === 1) break;
      const answer = game.ask(state, nodeLimit - meter.nodes);
      if (answer === LOST) return game.slotsCovered(state);
      if (answer === GAVE_UP) break;
    }
    return 0;
  }
}
