import { cardOfCode, codeOf } from "../../compact/bits.ts";
import { loadBlind } from "../../compact/blind.ts";
import { State } from "../../compact/state.ts";
import { highestStop } from "../../compact/walk.ts";
import { unseenIn, type View } from "../../game/view.ts";
import { standInFor, unknownCards } from "../../rules/board.ts";
import type { Card } from "../../rules/cards.ts";
import { type Move, replay } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { Solver, Verdict } from "../../solver/solve.ts";
import { calibrated, type Estimate } from "./calibration.ts";
import { deadColumnIn } from "./dead-column.ts";
import { layoutsOf } from "./layouts.ts";
import { Lookahead } from "./lookahead.ts";
import { Memo } from "./memo.ts";
import type { Worth } from "./worth.ts";

/** What the solver may spend on a position whose every card is known. */
const PROOF_NODES = 2_000_000;
/** With this few cards hidden, the solver looks for dead ends that lie beyond the search. They are quick to prove. */
const DEAD_ENDS = { mostHidden: 10, nodesPerLayout: 300 };
/** What the solver may spend on each layout, in looking for one on which a move throws away a win. */
const WITNESS_NODES = 2000;

type Finding = Pick<Estimate, "share"> & Pick<Worth, "way">;

const WON: Finding = { share: 1, way: [] };
const LOST: Finding = { share: 0, way: [] };
/** Short of a proof, since only some layouts are tried. */
const AS_GOOD_AS_LOST: Finding = { share: 0.001, way: [] };

/** The one part of the coach that says how good anything is. */
export class Judge {
  readonly #solver: Solver;
  readonly #lookahead = new Lookahead();
  readonly #state = new State(this.#lookahead.setup);
  readonly #verdicts = new Memo<Verdict>();
  readonly #findings = new Memo<Finding>();

  constructor(solver: Solver) {
    this.#solver = solver;
  }

  /**
   * What a view is worth, or is expected to be after some moves, of which only the last may show a new card.
   * A view is worth what its best way on is, so no move can raise the chance unless it shows a card.
   */
  worthOf(view: View, moves: readonly Move[] = []): Worth {
    const { way, ...estimate } = this.estimateOf(view, moves);
    return { ...calibrated(estimate), way };
  }

  /** The same before calibration, for the trainer of that. */
  estimateOf(view: View, moves: readonly Move[] = []): Estimate & Finding {
    const hidden = unknownCards(view);
    const isAllKnown = hidden.length <= 1;
    const proof = deadColumnIn(view) ? LOST : isAllKnown ? this.#proofOf(replay(standInFor(view), moves)) : null;
    return {
      ...(proof ?? this.#findingOf(view, moves, hidden)),
      draw: view.draw,
      faceDown: view.columns.flatMap(({ down }) => down).filter((card) => !card).length,
      isStockSeen: unseenIn(view) === 0,
    };
  }

  /**
   * Whether the hidden cards might lie so that some moves provably lose a game that others would win. Of many moves, the
   * search is bound to underrate a few, and those that it rates far below their rivals are often just these.
   */
  canThrowAwayWin(view: View, better: readonly Move[], worse: readonly Move[]): boolean {
    const nodes = unknownCards(view).length > 1 ? WITNESS_NODES : PROOF_NODES;
    const verdictOf = (layout: Position, moves: readonly Move[]) => this.#verdictOf(replay(layout, moves), nodes);
    for (const layout of layoutsOf(view))
      if (verdictOf(layout, worse) === "unwinnable" && verdictOf(layout, better) === "winnable") return true;
    return false;
  }

  #verdictOf(position: Position, nodes: number): Verdict {
    return this.#verdicts.recall(JSON.stringify([position, nodes]), () => this.#solver.verdictOf(position, { nodes }));
  }

  #proofOf(position: Position): Finding | null {
    return { winnable: WON, unwinnable: LOST, unknown: null }[this.#verdictOf(position, PROOF_NODES)];
  }

  #losesOnEveryLayout(view: View, moves: readonly Move[]): boolean {
    for (const layout of layoutsOf(view))
      if (this.#solver.verdictOf(replay(layout, moves), { nodes: DEAD_ENDS.nodesPerLayout }) !== "unwinnable")
        return false;
    return true;
  }

  #findingOf(view: View, moves: readonly Move[], hidden: readonly Card[]): Finding {
    const lookahead = this.#lookahead;
    const state = this.#state;
    /** Gives the column where a hidden card is about to turn up, if there is one. */
    const load = (layout: Position) => {
      const column = loadBlind(state, layout, moves, (card) => !hidden.includes(card));
      // Loose cards can always come back, so having them up changes nothing, and makes equal positions look equal.
      state.heights = highestStop(state);
      return column;
    };
    const faceDown = view.columns.map(({ down }) => down.map((card) => card && codeOf(card)));
    lookahead.know(faceDown);
    const column = load(standInFor(view));
    const unseenTalon = [...view.waste, ...view.stock].flatMap((card, slot) => (card ? [] : [slot]));

    return this.#findings.recall(
      `${lookahead.keyOf(state)} ${unseenTalon.length && `${unseenTalon} ${hidden}`}`,
      () => {
        if (unseenTalon.length > 0) {
          const shares = Array.from(layoutsOf(view), (layout) =>
            load(layout) === null ? lookahead.quickChance(state) : lookahead.quickChanceAtEnd(state),
          );
          return { share: shares.reduce((sum, share) => sum + share) / shares.length, way: [] };
        }
        const { chance, codes } =
          column === null ? lookahead.bestWay(state) : { chance: lookahead.chanceAtEnd(state, column), codes: [] };
        const mayBeDeadEnd = chance > AS_GOOD_AS_LOST.share && hidden.length <= DEAD_ENDS.mostHidden;
        if (mayBeDeadEnd && this.#losesOnEveryLayout(view, moves)) return AS_GOOD_AS_LOST;
        return { share: chance, way: codes.map(cardOfCode) };
      },
    );
  }
}
