import { computed, signal } from "@preact/signals-core";
import { currentPosition, type Game, play, undo } from "../../../game/game.ts";
import type { Card } from "../../../rules/cards.ts";
import {
  type CardMove,
  isLegal,
  movedCard,
  moveOf,
  movesOf,
  runFrom,
  safeMoves,
  sourceOf,
} from "../../../rules/moves.ts";
import { destinationFor, movableCards, moveOnto, type Pile } from "../../../rules/piles.ts";
import type { Lifetime } from "../lifetime.ts";
import { paceOf } from "./pace.ts";
import type { ModeContext, Play } from "./play.ts";

const SWEEP_MS = 120;

export interface Held {
  readonly pile: Pile;
  readonly cards: readonly Card[];
}

/** What the player has hold of, and what each gesture on the table means. */
export class Hand {
  /** Cards that were picked up with a tap or a key, and wait for their place. */
  readonly held = signal<Held | null>(null);
  readonly #isPressing = signal(false);
  readonly isFree = computed(() => !this.#isPressing.value && !this.held.value);
  readonly #play: Play;
  readonly #lifetime: Lifetime;
  readonly #settings: ModeContext["settings"];
  /** The latest move made by a tap, and the game that it led to. */
  #tapped: { move: CardMove; game: Game } | null = null;

  constructor({ lifetime, settings }: ModeContext, table: Play) {
    this.#play = table;
    this.#lifetime = lifetime;
    this.#settings = settings;
    lifetime.onChange(table.game, () => this.putDown());
  }

  get #position() {
    return this.#play.position.peek();
  }

  putDown(): void {
    this.held.value = null;
  }

  press(isPressing: boolean): void {
    this.#isPressing.value = isPressing;
  }

  /** A pile chosen with a key or a screen reader: first the one to take from, then the one to put on. */
  choose(pile: Pile): void {
    const held = this.held.peek();
    if (!this.#play.isPlayable.peek()) return;
    if (pile === "stock") this.#play.draw();
    else if (held) this.#place(held, pile);
    else this.#pickUp(pile, movableCards(this.#position, pile));
  }

  tap(pile: Pile, card: Card | undefined): void {
    const held = this.held.peek();
    if (held?.pile === pile) this.putDown();
    else if (held) this.#place(held, pile);
    else if (!card) return;
    else if (!sourceOf(this.#position, card)) {
      this.#play.refuse(card, ({ table }) => (pile === "waste" ? table.onlyTopOfWaste : table.faceDown));
    } else if (this.#settings.peek().tapThenPlace) this.#pickUp(pile, runFrom(this.#position, card));
    else this.#sendToBestPlace(card);
  }

  /** `piles` are those that the card overlaps more than its own, the most overlapped first. */
  drop(card: Card, piles: readonly Pile[]): void {
    const move = moveOnto(this.#position, card, piles);
    if (move) this.#play.attempt(move);
    else if (piles.length > 0) this.#play.refuse(card, ({ table }) => table.notBackToStock);
  }

  /** Sends up, one after another, every card that is proven safe. Any other change to the game stops it. */
  sweep(): void {
    const [[move], before] = [safeMoves(this.#position), this.#play.game.peek()];
    if (move) this.#play.attempt(move);
    else if (this.#play.isPlayable.peek()) this.#play.refuse(undefined, ({ table }) => table.nothingSafe);
    const game = this.#play.game.peek();
    if (game === before || safeMoves(this.#position).length === 0) return;
    this.#lifetime.after(
      SWEEP_MS * paceOf(this.#settings.peek()),
      () => this.#play.game.peek() === game && this.sweep(),
    );
  }

  #pickUp(pile: Pile, cards: readonly Card[]): void {
    if (cards.length > 0) this.held.value = { pile, cards };
  }

  /** At most one card of a run fits a given pile, so nobody has to aim at it. Its own pile means "its best place". */
  #place({ pile: from, cards }: Held, pile: Pile): void {
    this.putDown();
    const position = this.#position;
    const to = destinationFor(pile);
    const [head, end] = [cards[0] as Card, cards.at(-1) as Card];
    if (pile === from) {
      const goesUp = (card: Card) => isLegal(position, moveOf(card, "F"));
      const canMove = (card: Card) => movesOf(position, card).length > 0;
      this.#sendToBestPlace(cards.find(goesUp) ?? cards.find(canMove) ?? head);
    } else if (to) {
      const fitting = movableCards(position, from).find((card) => isLegal(position, moveOf(card, to)));
      this.#play.attempt(moveOf(fitting ?? (to === "F" ? end : head), to));
    } else this.#pickUp(pile, movableCards(position, pile));
  }

  /** The next place for a card that a tap has just moved, among those that it could have gone to. */
  #nextPlace(card: Card): CardMove | undefined {
    const tapped = this.#tapped;
    if (tapped?.game !== this.#play.game.peek() || movedCard(tapped.move) !== card) return undefined;
    const places = movesOf(currentPosition(undo(tapped.game)), card);
    return places.length > 1 ? places[(places.indexOf(tapped.move) + 1) % places.length] : undefined;
  }

  #sendToBestPlace(card: Card): void {
    const replacement = this.#nextPlace(card);
    const move = replacement ?? movesOf(this.#position, card)[0];
    if (!move) this.#play.refuse(card, ({ table }) => table.nowhereToGo(card));
    else if (replacement) this.#play.make((game) => play(undo(game), replacement));
    else this.#play.attempt(move);
    this.#tapped = move ? { move, game: this.#play.game.peek() } : null;
  }
}
