import { batch, computed, type Signal, signal } from "@preact/signals-core";
import {
  blankDeal,
  cardsIn,
  columnOf,
  faultsIn,
  type Slot,
  slotAfter,
  withCard,
  withFaceDown,
  without,
} from "../../../game/draft.ts";
import { gameFrom } from "../../../game/game.ts";
import { firstStep } from "../../../game/step.ts";
import { type Board, type MaybeCard, standInFor, unknownCards, withLastCard } from "../../../rules/board.ts";
import type { Card } from "../../../rules/cards.ts";
import { type Pile, suitOfPile } from "../../../rules/piles.ts";
import { allFaceUp } from "../../../rules/position.ts";
import type { ModeContext } from "../parts/play.ts";
import { TableMode } from "./mode.ts";

interface Entry {
  readonly board: Board;
  readonly slot: Slot;
}

/** The board that is being entered or corrected, and what becomes of it. */
interface Subject {
  readonly board: Board;
  /** Called with every change. */
  keep(board: Board): void;
  finish(board: Board): void;
}

const entryFor = (board: Board): Entry => ({ board, slot: faultsIn(board)[0]?.at ?? { pile: "stock", index: 0 } });

/** Entering a board on the table. */
export class EditorMode extends TableMode {
  readonly kind = "editor";
  readonly entry: Signal<Entry>;
  readonly earlier = signal<readonly Entry[]>([]);
  /** Whether the player has asked to go on. Until then, a board that is merely unfinished has no fault. */
  readonly #isChecked = signal(false);
  readonly faults = computed(() =>
    faultsIn(this.entry.value.board).filter(({ code }) => this.#isChecked.value || code === "broken-run"),
  );
  readonly standIns = computed(() => unknownCards(this.entry.value.board));
  /** Face-down cards are spread out like the rest, so that each can be tapped. */
  readonly #spread = computed(() => allFaceUp(this.play.position.value));
  readonly #subject: Subject;

  constructor(context: ModeContext, subject: Subject) {
    const entry = signal(entryFor(subject.board));
    const board = computed(() => entry.value.board);
    super(context, { game: computed(() => gameFrom(firstStep(standInFor(board.value)))) });
    this.entry = entry;
    this.#subject = subject;
  }

  override get shown(): TableMode["shown"] {
    return { position: this.#spread.value, unseen: this.standIns.value };
  }

  override get isAskingForCards(): boolean {
    return true;
  }

  override get wholeGame(): null {
    return null;
  }

  /** The card, or its stand-in, that lies in a slot. */
  cardAt({ pile, index }: Slot): Card | undefined {
    return cardsIn(this.play.position.value, pile)[index] ?? undefined;
  }

  select(slot: Slot): void {
    this.entry.value = { ...this.entry.peek(), slot };
  }

  /** Without a card, the pile's first blank face-up place, or else the place after its last card. */
  readonly tap = (pile: Pile, card?: Card): void => {
    const { board } = this.entry.peek();
    const cards = cardsIn(board, pile);
    const tapped = card && pile !== "waste" ? cardsIn(this.play.position.peek(), pile).indexOf(card) : -1;
    const blank = pile === "waste" ? -1 : cards.indexOf(null, columnOf(board, pile)?.down.length);
    const end = pile === "stock" || suitOfPile(pile) ? 0 : cards.length;
    this.select({ pile, index: [tapped, blank, end].find((index) => index >= 0) ?? 0 });
  };

  readonly enter = (card: MaybeCard): void => {
    const { board, slot } = this.entry.peek();
    const next = withCard(board, slot, card);
    this.#change(next, next ? slotAfter(board, next, slot) : slot);
  };

  readonly remove = (): void => {
    const { board, slot } = this.entry.peek();
    this.#change(without(board, slot), slot);
  };

  setFaceDown(count: number): void {
    const { board, slot } = this.entry.peek();
    this.#change(withFaceDown(board, slot.pile, count), { pile: slot.pile, index: count });
  }

  readonly switchDraw = (): void => {
    const { board, slot } = this.entry.peek();
    this.#change({ ...board, draw: board.draw === 3 ? 1 : 3 }, slot);
  };

  override restart(): void {
    const { board, slot } = entryFor(blankDeal(this.entry.peek().board.draw));
    this.#isChecked.value = false;
    this.#change(board, slot);
  }

  readonly undo = (): void => {
    const last = this.earlier.peek().at(-1);
    if (last) this.#show(last, this.earlier.peek().slice(0, -1));
  };

  /** Hands the board over, or else goes to its first fault. */
  readonly finish = (): void => {
    this.#isChecked.value = true;
    const [fault] = this.faults.peek();
    if (fault) this.select(fault.at);
    else this.#subject.finish(withLastCard(this.entry.peek().board));
  };

  #change(board: Board | null, { pile, index }: Slot): void {
    if (!board) this.play.notify({ wording: ({ editor }) => editor.noRoom });
    else {
      const last = cardsIn(board, pile).length - Number(pile === "stock");
      const slot = { pile, index: Math.max(0, Math.min(index, last)) };
      this.#show({ board, slot }, [...this.earlier.peek(), this.entry.peek()]);
    }
  }

  #show(entry: Entry, earlier: readonly Entry[]): void {
    batch(() => {
      this.entry.value = entry;
      this.earlier.value = earlier;
      this.#subject.keep(entry.board);
    });
  }
}
