import type { Suit } from "../../../rules/cards.ts";
import { SUIT_SHAPES } from "./glyphs.ts";

interface PipProps {
  suit: Suit;
  x: number;
  y: number;
  size: number;
  upsideDown?: boolean;
  shapes?: Record<Suit, string>;
  class?: string;
}

export function Pip({ suit, x, y, size, upsideDown, shapes = SUIT_SHAPES, class: name }: PipProps) {
  const scale = (upsideDown ? -size : size) / 100;
  return <path class={name} d={shapes[suit]} transform={`translate(${x} ${y}) scale(${scale})`} />;
}
