import { signal } from "@preact/signals";
import type { Pile } from "./piles.ts";

/** The table is one stop for the Tab key, and this is the pile that it lands on. */
export const focusedPile = signal<Pile>("stock");

const slots = () => [...document.querySelectorAll<HTMLElement>("[data-pile]")];

export function focusPile(pile: Pile): void {
  slots()
    .find((slot) => slot.dataset.pile === pile)
    ?.focus();
}

/** Left and right go round the row; up and down go to the nearest pile in the other row. */
export function moveFocus(direction: -1 | 1 | "other-row"): void {
  const all = slots().sort((a, b) => a.offsetLeft - b.offsetLeft);
  const current = all.find((slot) => slot === document.activeElement);
  if (!current) {
    focusPile(focusedPile.value);
    return;
  }
  const row = all.filter((slot) => (slot.offsetTop === current.offsetTop) === (direction !== "other-row"));
  const distance = (slot: HTMLElement) => Math.abs(slot.offsetLeft - current.offsetLeft);
  if (direction === "other-row") row.sort((a, b) => distance(a) - distance(b))[0]?.focus();
  else row.at((row.indexOf(current) + direction) % row.length)?.focus();
}
