import type { Card } from "../../../rules/cards.ts";
import type { Layout, Place } from "../layout.ts";

/** A won table, with all 52 cards on the foundations. */
export interface WonTable {
  readonly layout: Layout;
  readonly elements: ReadonlyMap<Card, HTMLElement>;
  /** Covers the table, and is the celebration's to fill. */
  readonly overlay: HTMLElement;
}

/** It resolves when it has run its course. The signal ends it at once, and puts the cards back as they were. */
export type Celebration = (table: WonTable, signal: AbortSignal) => Promise<unknown>;

export const kingsFirst = ({ places }: Layout): [Card, Place][] =>
  [...places].sort(([, a], [, b]) => b.depth - a.depth);
