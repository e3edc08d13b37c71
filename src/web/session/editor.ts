// Entering a board, or correcting one. It is fetched with its sheet.
import { batch, computed, type Signal, signal } from "@preact/signals-core";
import { beginAlong, currentBoard } from "../../game/along.ts";
import { corrected } from "../../game/corrections.ts";
import {
  boardOf,
  DRAFT_PILES,
  type Draft,
  type DraftPile,
  draftOf,
  emptyDraft,
  endOf,
  faceDownIn,
  faultsIn,
  type Objection,
  objectionTo,
  type Spot,
  spotAfter,
  withCard,
  withFaceDown,
  without,
} from "../../game/draft.ts";
import { formatAlongLink } from "../../game/link.ts";
import type { Board } from "../../rules/board.ts";
import type { Card } from "../../rules/cards.ts";
import { COLUMN_NUMBERS, type ColumnNumber } from "../../rules/moves.ts";
import { openAlong } from "./actions/links.ts";
import type { Session } from "./session.ts";

interface Entry {
  readonly draft: Draft;
  /** Where the next card goes. Only the player takes it to another pile. */
  readonly spot: Spot;
  /** Straight after a card has been added to a column, the next one, whose face-down count is then a way on. */
  readonly onward?: ColumnNumber;
}

/** The draft to begin with, and what becomes of it. */
interface Subject {
  readonly draft: Draft;
  /** Called with every change. */
  keep(draft: Draft): void;
  finish(board: Board): void;
}

function entryFor(draft: Draft): Entry {
  const isBegun = draft.columns.some(({ up }) => up.length > 0);
  return { draft, spot: (isBegun && faultsIn(draft)[0]?.at) || endOf(draft, 1) };
}

export class Editor {
  readonly entry: Signal<Entry>;
  readonly earlier = signal<readonly Entry[]>([]);
  /** Why the latest card was refused, until anything else is done. */
  readonly objection = signal<Objection | null>(null);
  /** Whether the player is being shown what is left over. */
  readonly isAgreeing = signal(false);
  /** Whether Done has been pressed at this entry. Until then, a draft that is merely unfinished has no fault. */
  readonly #checked = signal<Entry | null>(null);
  readonly fault = computed(() => {
    const entry = this.entry.value;
    return faultsIn(entry.draft).find(({ code }) => entry === this.#checked.value || code === "broken-run") ?? null;
  });
  /** The pile that Next leads to. The stock is seldom known, so it is not on the way. */
  readonly nextPile = computed(() => DRAFT_PILES.slice(0, -1)[DRAFT_PILES.indexOf(this.entry.value.spot.pile) + 1]);
  readonly #subject: Subject;

  constructor(subject: Subject) {
    this.entry = signal(entryFor(subject.draft));
    this.#subject = subject;
  }

  select(spot: Spot): void {
    this.#show({ draft: this.entry.peek().draft, spot });
  }

  selectPile(pile: DraftPile): void {
    this.select(endOf(this.entry.peek().draft, pile));
  }

  /** On to the next pile, and after the last to Done. */
  readonly next = (): void => {
    const pile = this.nextPile.peek();
    if (pile) this.selectPile(pile);
    else this.done();
  };

  readonly put = (card: Card): void => {
    const { draft, spot } = this.entry.peek();
    this.objection.value = objectionTo(draft, spot, card);
    if (!this.objection.peek()) this.#fill(card);
  };

  /** A face-up card has to be named. */
  readonly putUnknown = (): void => {
    const { draft, spot } = this.entry.peek();
    if (spot.pile === "stock" || spot.pile === "waste" || spot.index < faceDownIn(draft, spot.pile)) this.#fill(null);
  };

  /** Takes the chosen card away. */
  readonly remove = (): void => {
    const { draft, spot } = this.entry.peek();
    if (spot.isGap) return;
    const next = without(draft, spot);
    this.#change(next, spot.index < faceDownIn(draft, spot.pile) ? spot : endOf(next, spot.pile));
  };

  /** Opens a gap before the chosen card. */
  readonly insert = (): void => this.select({ ...this.entry.peek().spot, isGap: true });

  /** It goes to that column, too. */
  setFaceDown(pile: DraftPile, count: number): void {
    if (typeof pile !== "number" || count < 0 || count >= pile) return;
    const next = withFaceDown(this.entry.peek().draft, pile, count);
    this.#change(next, endOf(next, pile));
  }

  /** The answers that are given on agreeing. */
  answer(answers: Partial<Pick<Draft, "draw" | "buried">>): void {
    const { draft, spot } = this.entry.peek();
    this.entry.value = { draft: { ...draft, ...answers }, spot };
    this.#subject.keep(this.entry.peek().draft);
  }

  readonly clear = (): void => {
    const { draft, spot } = entryFor(emptyDraft(this.entry.peek().draft.draw));
    this.#change(draft, spot);
  };

  readonly undo = (): void => {
    const last = this.earlier.peek().at(-1);
    if (last) this.#show(last, this.earlier.peek().slice(0, -1));
  };

  /** Goes to the first fault, or else shows what is left over. */
  readonly done = (): void => {
    const { draft, spot } = this.entry.peek();
    const [fault] = faultsIn(draft);
    batch(() => {
      this.select(fault?.at ?? spot);
      this.#checked.value = this.entry.peek();
      this.isAgreeing.value = !fault;
    });
  };

  readonly agree = (): void => {
    const board = this.isAgreeing.peek() && boardOf(this.entry.peek().draft);
    if (board) this.#subject.finish(board);
  };

  #fill(card: Card | null): void {
    const { draft, spot } = this.entry.peek();
    const next = withCard(draft, spot, card);
    const isAtEnd = spot.index === endOf(draft, spot.pile).index;
    const onward = COLUMN_NUMBERS.find((column) => isAtEnd && column - 1 === spot.pile);
    this.#change(next, spotAfter(next, spot), onward);
  }

  #change(draft: Draft, spot: Spot, onward?: ColumnNumber): void {
    this.#show({ draft, spot, onward }, [...this.earlier.peek(), this.entry.peek()]);
  }

  #show(entry: Entry, earlier = this.earlier.peek()): void {
    if (entry.draft !== this.entry.peek().draft) this.#subject.keep(entry.draft);
    batch(() => {
      this.entry.value = entry;
      this.earlier.value = earlier;
      this.objection.value = null;
      this.isAgreeing.value = false;
    });
  }
}

/** For a game on the shelf that is played along with, or else for a new board. */
export function editorFor(session: Session, id?: string): Editor {
  const { drafts, shelf, settings } = session;
  const { draft, revision } = drafts.read();
  const kept = id ? shelf.get(id) : null;
  const { game, unknown } = kept?.saved.peek() ?? {};
  if (!kept || !game || !unknown)
    return new Editor({
      draft: draft ?? emptyDraft(settings.peek().draw),
      keep: (draft) => drafts.change({ draft }),
      finish: (board) => openAlong(session, beginAlong(board), () => drafts.change({ draft: null })),
    });
  const of = formatAlongLink({ game, unknown });
  return new Editor({
    draft: revision?.of === of ? revision.draft : draftOf(currentBoard({ game, unknown })),
    keep: (draft) => drafts.change({ revision: { of, draft } }),
    finish(board) {
      kept.changeCards(() => corrected({ game, unknown }, board));
      drafts.change({ revision: null });
      session.showGame(kept);
      const moves = kept.game.peek().cursor;
      if (moves < game.cursor)
        session.mode.play.notify({ wording: ({ along }) => along.movesKept(moves), isLasting: true });
    },
  });
}
