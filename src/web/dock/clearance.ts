import type { Layout } from "../table/layout.ts";

/** In pixels: how high a bubble of a few lines reaches, and the narrowest in which it still reads well. */
const BUBBLE = { reach: 100, narrowest: 360 };

/**
 * How far in from each side the dock should lie, so that it hides no long column's last card: the widest clear stretch
 * of the table's foot, or the whole foot when none is wide enough.
 */
export function clearance({ viewport, piles, card }: Layout): { left: number; right: number } {
  // A card's rank is at its top, so its lower half may be covered.
  const lowest = viewport.height - BUBBLE.reach + card.height / 2;
  const long = [...piles.values()].filter(({ y, height }) => y + height > lowest);
  const starts = [0, ...long.map(({ x, width }) => x + width)];
  const [widest] = starts
    .map((left, index) => ({ left, right: viewport.width - (long[index]?.x ?? viewport.width) }))
    .filter(({ left, right }) => viewport.width - left - right >= BUBBLE.narrowest)
    .sort((a, b) => a.left + a.right - (b.left + b.right));
  return widest ?? { left: 0, right: 0 };
}
