import type { Card } from "../../rules/cards.ts";
import type { Layout } from "./layout.ts";

export const ABOVE_THE_REST = 100;
const FLIGHT_MS = 200;

/**
 * Keeps flying cards above the rest. Piles never overlap, so a card may stay raised after it lands, until the table is
 * next drawn. Animating `z-index` instead would repaint on every frame.
 */
export class Stacking {
  readonly #tookOffAt = new Map<Card, number>();
  #layout: Layout | null = null;
  #dragged: readonly Card[] = [];

  zIndexes(layout: Layout, dragged: readonly Card[]): Map<Card, number> {
    const now = performance.now();
    const zIndexes = new Map<Card, number>();
    let raisedPile: string | null = null;
    for (const [card, { pile, depth }] of layout.places) {
      const wasIn = this.#layout?.places.get(card)?.pile ?? pile;
      if (wasIn !== pile || this.#dragged.includes(card)) this.#tookOffAt.set(card, now);
      // Places come pile by pile from the bottom up, and whatever lies on a raised card is raised with it.
      if (now - (this.#tookOffAt.get(card) ?? -Infinity) < FLIGHT_MS) raisedPile = pile;
      const level = dragged.includes(card) ? 2 : Number(raisedPile === pile);
      zIndexes.set(card, 1 + depth + level * ABOVE_THE_REST);
    }
    this.#layout = layout;
    this.#dragged = dragged;
    return zIndexes;
  }
}
