import { batch, computed, signal } from "@preact/signals-core";
import { type Along, nameCard } from "../../../game/along.ts";
import type { Card } from "../../../rules/cards.ts";
import type { ModeContext } from "../parts/play.ts";
import type { EnteredBoards } from "../stores/brought.ts";
import { GameMode } from "./mode.ts";

/** Playing along with another table. The solver stays out of it until every card is known. */
export class AlongMode extends GameMode {
  readonly kind = "along";
  readonly #namings = signal<readonly { card: Card; before: Along; after: Along }[]>([]);
  /** The cards named since anything else changed, so that a slip can be taken back. */
  readonly named = computed(() => (this.#namings.value.at(-1)?.after === this.along ? this.#namings.value : []));
  readonly #work: EnteredBoards;
  readonly #along;

  constructor(context: ModeContext, work: EnteredBoards) {
    const along = computed(() => work.current.value.along as Along);
    super(context, {
      game: computed(() => along.value.game),
      unknown: computed(() => along.value.unknown),
      change: (change) => work.changeAlong((before) => ({ ...before, game: change(before.game) })),
    });
    this.#work = work;
    this.#along = along;
    // Hints make way for the offer of a verdict.
    this.lifetime.onChange(this.play.unknown, (unknown) => unknown.length === 0 && this.hints.dismiss());
  }

  get along(): Along {
    return this.#along.value;
  }

  /** Names the first of the cards that have come to light. */
  readonly name = (card: Card): void => {
    const [[standIn], named] = [this.play.toName.peek(), this.named.peek()];
    if (!standIn || !this.play.unknown.peek().includes(card)) return;
    batch(() =>
      this.#work.changeAlong((before) => {
        const after = nameCard(before, standIn, card);
        this.#namings.value = [...named, { card, before, after }];
        return after;
      }),
    );
  };

  /** Takes back the last name given, or else the move that showed the card. */
  readonly takeBack = (): void => {
    const named = this.named.peek();
    const last = named.at(-1);
    batch(() => {
      this.#namings.value = named.slice(0, -1);
      if (last) this.#work.changeAlong(() => last.before);
      else this.play.undo();
    });
  };
}
