import { unseenIn, type View } from "../../game/view.ts";
import { standInFor, unknownCards } from "../../rules/board.ts";
import type { Card } from "../../rules/cards.ts";
import type { Position } from "../../rules/position.ts";
import { reachableCards } from "../../rules/talon.ts";
import { type Plan, planOf } from "../explain/plan.ts";
import type { Situation } from "../explain/tips.ts";
import type { Workspace } from "../workspace.ts";
import { type Candidate, Sampler } from "./sampler.ts";

export interface Option {
  readonly candidate: Candidate;
  readonly plan: Plan;
}

/** What there is to choose from in a view. */
export class Decision {
  readonly workspace: Workspace;
  readonly view: View;
  /** Its hidden cards are made up, and nothing that is said or chosen may depend on them. */
  readonly position: Position;
  readonly sampler: Sampler;
  /** Every irreversible move, with the draws and reversible moves that it needs first. */
  readonly options: readonly Option[];
  /** How many cards of the stock and waste have not been seen. */
  readonly unseen: number;
  readonly #hidden: readonly Card[];

  constructor(workspace: Workspace, view: View) {
    this.workspace = workspace;
    this.view = view;
    this.position = standInFor(view);
    this.#hidden = unknownCards(view);
    this.unseen = unseenIn(view);
    const sampler = new Sampler(workspace, this.position, this.#hidden);
    this.sampler = sampler;
    this.options = sampler
      .candidates()
      .map((candidate) => ({ candidate, plan: planOf(this.position, sampler.movesFor(candidate)) }));
  }

  reachable = (position: Position): Card[] =>
    reachableCards(position)
      .map(({ card }) => card)
      .filter((card) => !this.#hidden.includes(card));

  situationOf(plan: Plan): Situation {
    const rivals = this.options.map((option) => option.plan).filter((rival) => rival.card !== plan.card);
    return { rivals, reachable: this.reachable };
  }

  /** Whether a draw would bury a card that the next pass will not bring round again. */
  get drawForfeits(): boolean {
    const { waste, stock, draw } = this.position;
    return waste.length % draw !== 0 && stock.length > 0;
  }
}
