// What the player has hold of.
import { signal } from "@preact/signals";
import type { Card } from "../../rules/cards.ts";
import type { Pile } from "../table/piles.ts";
import { onGameChange } from "./watch.ts";

export interface Held {
  readonly pile: Pile;
  readonly cards: readonly Card[];
}

/** Cards that were picked up with a tap or a key, and wait for their place. */
export const held = signal<Held | null>(null);
export const dragged = signal<readonly Card[]>([]);
export const isPressing = signal(false);

export function putDown(): void {
  held.value = null;
}

onGameChange(putDown);
