import { cardOfCode, codeOf, totalOf } from "../../compact/bits.ts";
import { commitsIn } from "../../compact/irreversible.ts";
import { lineOf } from "../../compact/line.ts";
import { Outlook } from "../../compact/outlook.ts";
import { cheapestRoute, routeToMake } from "../../compact/route.ts";
import { type Commit, cardIn, Setup, State } from "../../compact/state.ts";
import { highestStop, landingOf } from "../../compact/walk.ts";
import { unseenIn, type View, viewAfter } from "../../game/view.ts";
import { standInFor, unknownCards } from "../../rules/board.ts";
import type { Card } from "../../rules/cards.ts";
import { type Move, movedCard } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { reachableCards } from "../../rules/talon.ts";
import type { Situation } from "../explain/tips.ts";
import type { Worth } from "../judge/worth.ts";
import type { Workspace } from "../workspace.ts";
import { type Option, optionOf } from "./option.ts";

/** What there is to choose from in a view. */
export class Decision {
  readonly workspace: Workspace;
  readonly view: View;
  /** Its hidden cards are made up, and nothing that is said or chosen may depend on them. */
  readonly position: Position;
  /** How many cards of the stock and waste have not been seen. */
  readonly unseen: number;
  readonly hidden: readonly Card[];
  readonly #state = new State(new Setup());
  #options?: readonly Option[];

  constructor(workspace: Workspace, view: View) {
    this.workspace = workspace;
    this.view = view;
    this.position = standInFor(view);
    this.hidden = unknownCards(view);
    this.unseen = unseenIn(view);
    this.#state.load(this.position);
  }

  /** Every irreversible move, once for each state that it can lead to. Until the stock has been seen, none begins with a draw. */
  get options(): readonly Option[] {
    this.#options ??= this.#distinctCommits().map((commit) =>
      optionOf(this.position, lineOf(this.position, routeToMake(this.#state, commit))),
    );
    return this.#options;
  }

  /** What the judge makes of the view, or of some moves from it, of which only the last may show a card. */
  worth(moves: readonly Move[] = []): Worth {
    return this.workspace.judge.worthOf(this.view, moves);
  }

  /** The decision after moves that show no card. */
  after(moves: readonly Move[]): Decision {
    return new Decision(this.workspace, viewAfter(this.view, moves));
  }

  /** Whether a draw would bury a card that the next pass will not bring round again. */
  get drawForfeits(): boolean {
    const { waste, stock, draw } = this.position;
    return waste.length % draw !== 0 && stock.length > 0;
  }

  /** Whether there is more of the stock to see, and drawing buries no card that some other move might have put to use. */
  get canLookFreely(): boolean {
    return this.unseen > 0 && (!this.drawForfeits || this.options.length === 0);
  }

  /** Whether a legal move gives anything up. Any other can be taken back by further moves. */
  isIrreversible(move: Move): boolean {
    if (move === "D") return this.drawForfeits;
    const code = codeOf(movedCard(move));
    return this.#state.isInTalon(code) || this.#state.isLocked(code);
  }

  /** The moves that put the most cards on the foundations without doing anything irreversible. */
  movesToHighest(): Move[] {
    const total = totalOf(highestStop(this.#state));
    return lineOf(
      this.position,
      cheapestRoute(this.#state, [], (heights) => totalOf(heights) >= total),
    );
  }

  reachable = (position: Position): Card[] =>
    reachableCards(position)
      .map(({ card }) => card)
      .filter((card) => !this.hidden.includes(card));

  situationOf({ card }: Option): Situation {
    return { rivals: this.options.filter((rival) => rival.card !== card), reachable: this.reachable };
  }

  #distinctCommits(): Commit[] {
    const highest = new State(this.#state.setup);
    highest.copy(this.#state);
    highest.heights = highestStop(highest);
    const top = this.view.waste.at(-1);
    const isAtHand = (code: number) => this.unseen === 0 || highest.isLocked(code) || cardOfCode(code) === top;
    const distinct = new Map<string, Commit>();
    for (const commit of commitsIn(highest, new Outlook())) {
      const key = isAtHand(cardIn(commit)) && `${cardIn(commit)}/${landingOf(highest, commit)}`;
      if (key && !distinct.has(key)) distinct.set(key, commit);
    }
    return [...distinct.values()];
  }
}
