import { Setup, State } from "../../compact/state.ts";
import type { Card } from "../../rules/cards.ts";
import { type Position, talonOf } from "../../rules/position.ts";

/** Where a hidden card lies: an index into a setup's dealt cards, or the complement of a talon slot. */
type Place = number;

function hiddenPlacesOf(position: Position, hidden: readonly Card[]): Place[] {
  const among = (cards: readonly Card[], placeOf: (index: number) => Place) =>
    cards.flatMap((card, index) => (hidden.includes(card) ? [placeOf(index)] : []));
  return [
    ...position.columns.flatMap(({ down }, column) => among(down, (row) => 8 * column + row + 1)),
    ...among(talonOf(position), (slot) => ~slot).reverse(),
  ];
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/**
 * The numbered ways in which the hidden cards might lie. They are seeded by which cards are hidden and by nothing else, so
 * views that differ only by moves that showed nothing have the same layouts.
 */
export class Layouts {
  /** Every card that is not in one of these stays where it is. */
  readonly places: readonly Place[];
  /** In a fixed order, which tells nothing of where the given state has them. */
  readonly cards: readonly number[];
  private readonly seed: number;
  private readonly state = new State(new Setup());

  /** `start` is `position` as the solver holds it. */
  constructor(position: Position, start: State, hidden: readonly Card[]) {
    const { dealt, talonCards } = start.setup;
    this.places = hiddenPlacesOf(position, hidden);
    this.cards = this.places.map((place) => (place < 0 ? talonCards[~place]! : dealt[place]!)).sort((a, b) => a - b);
    this.seed = this.cards.reduce((seed, code) => mix(seed + code + 1), 0);
    this.state.setup.copy(start.setup);
    this.state.copy(start);
  }

  /** The start, with the hidden cards dealt afresh. It lasts until the next call. */
  deal(layout: number): State {
    const { state, places } = this;
    const { setup } = state;
    const cards = [...this.cards];
    const stream = mix(this.seed + layout);
    for (const place of places) if (place < 0) state.flipTalon(setup.talonCards[~place]!);
    places.forEach((place, index) => {
      const random = (mix(stream + Math.imul(index, 0x9e3779b1)) >>> 0) / 2 ** 32;
      const pick = index + Math.floor(random * (cards.length - index));
      const code = cards[pick]!;
      cards[pick] = cards[index]!;
      setup.home[code] = place < 0 ? ~place : place >> 3;
      if (place >= 0) setup.dealt[place] = code;
      else {
        setup.talonCards[~place] = code;
        state.flipTalon(code);
      }
    });
    return state;
  }
}
