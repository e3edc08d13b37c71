import { batch, computed, signal } from "@preact/signals-core";
import { type Along, nameCard } from "../../../game/along.ts";
import type { Card } from "../../../rules/cards.ts";
import type { Move } from "../../../rules/moves.ts";
import { Following } from "../parts/following.ts";
import type { ModeContext } from "../parts/play.ts";
import type { KeptGame } from "../stores/kept-game.ts";
import { KeptMode } from "./mode.ts";

/** Playing along with another table. The solver stays out of it until every card is known. */
export class AlongMode extends KeptMode {
  override readonly kind = "along";
  readonly following: Following;
  readonly #namings = signal<readonly { card: Card; before: Along; after: Along }[]>([]);
  /** The cards named since anything else changed, so that a slip can be taken back. */
  readonly named = computed(() =>
    this.#namings.value.at(-1)?.after.game === this.kept.game.value ? this.#namings.value : [],
  );
  readonly #along = computed(() => ({ game: this.play.game.value, unknown: this.play.unknown.value }));

  constructor(context: ModeContext, kept: KeptGame) {
    const unknown = computed(() => kept.saved.value.unknown ?? []);
    super(context, kept, unknown);
    if (unknown.peek().length === 0) context.notePeek(kept.game.peek(), this.play);
    // Hints make way for the offer of a verdict.
    this.lifetime.onChange(this.play.unknown, (unknown) => unknown.length === 0 && this.hints.dismiss());
    this.following = new Following(kept);
    const { hintAt } = kept.saved.peek().facts;
    if (hintAt !== null) this.hints.resume(hintAt);
    this.lifetime.onChange(this.hints.standingAt, (hintAt) => kept.noteAdvice({ hintAt }));
  }

  protected override showSolution(moves: readonly Move[]): void {
    this.following.start(moves);
  }

  /** A hint that is asked for meanwhile comes first, and the line is there again once that is closed. */
  override get pointedLine(): readonly Move[] {
    return this.hints.task.value ? super.pointedLine : this.following.coming.value.flat();
  }

  get along(): Along {
    return this.#along.value;
  }

  /** Names the first of the cards that have come to light. */
  readonly name = (card: Card): void => {
    const [[standIn], named] = [this.play.toName.peek(), this.named.peek()];
    if (!standIn || !this.play.unknown.peek().includes(card)) return;
    batch(() =>
      this.kept.changeCards(() => {
        const before = this.along;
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
      if (last) this.kept.changeCards(() => last.before);
      else this.play.undo();
    });
  };
}
