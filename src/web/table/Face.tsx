import courtFigures from "virtual:court-figures";
import { type Card, type Rank, rankOf, type Suit, suitOf } from "../../rules/cards.ts";
import { PIPS, PRINTS, type Print } from "./faces.ts";
import { RANK_STROKES, SUIT_SHAPES } from "./glyphs.ts";
import "./cards.css";

const RANK_HEIGHT = 22;
const FRAME = 6;
const FIGURE = { width: 164.8, height: 260.8 };

interface PipProps {
  suit: Suit;
  x: number;
  y: number;
  size: number;
  upsideDown?: boolean;
}

export function Pip({ suit, x, y, size, upsideDown }: PipProps) {
  return <path d={SUIT_SHAPES[suit]} transform={`translate(${x} ${y}) scale(${(upsideDown ? -size : size) / 100})`} />;
}

interface FaceProps {
  card: Card;
  print: Print;
  aspect: number;
}

function Picture({ card, print, aspect }: FaceProps) {
  const suit = suitOf(card);
  const top = PRINTS[print].pictureTop;
  const centre = (top + 100 * aspect - FRAME) / 2;
  const figure = print !== "large" && courtFigures[card];
  if (figure) {
    const box = { x: FRAME, y: top + 1, width: 100 - 2 * FRAME, height: 100 * aspect - FRAME - top - 1 };
    return (
      <>
        <rect class="court-frame" {...box} rx="1.5" />
        <svg
          {...box}
          viewBox={`0 0 ${FIGURE.width} ${FIGURE.height}`}
          preserveAspectRatio="xMidYMin slice"
          aria-hidden="true"
        >
          <image href={figure} {...FIGURE} />
        </svg>
      </>
    );
  }
  const pips = print === "wide" && PIPS[rankOf(card)];
  if (!pips) return <Pip suit={suit} x={50} y={centre - 1} size={print === "wide" ? 58 : 66} />;
  const size = pips.length > 8 ? 21.5 : 25;
  return pips.map(([column, row]) => (
    <Pip suit={suit} x={50 + column * 23} y={centre - 1 + row * 36} size={size} upsideDown={row > 0} />
  ));
}

export function Face({ card, print, aspect }: FaceProps) {
  const { scale, margin } = PRINTS[print];
  const suit = suitOf(card);
  const height = RANK_HEIGHT * scale;
  const size = height * 1.2;
  return (
    <svg class={`face suit-${suit}`} viewBox={`0 0 100 ${100 * aspect}`} aria-hidden="true">
      <path
        class="rank"
        d={RANK_STROKES[card[0] as Rank]}
        transform={`translate(${margin + 1} ${margin}) scale(${scale})`}
      />
      <Pip suit={suit} x={101 - margin - size / 2} y={margin + height / 2} size={size} />
      <g class="side-suit">
        <Pip suit={suit} x={margin - 1.5 + size / 2} y={margin + height + size * 0.8} size={size} />
      </g>
      <g class="picture">
        <Picture card={card} print={print} aspect={aspect} />
      </g>
    </svg>
  );
}

/** Just the rank and suit: one above the other on a map, and side by side in a sentence. */
export function SmallFace({ card, isInline }: { card: Card; isInline?: boolean }) {
  const suit = suitOf(card);
  const rank = card[0] as Rank;
  const width = { T: 24, Q: 18, A: 16 }[rank as string] ?? 14;
  return (
    <svg
      class={`small-face suit-${suit}`}
      viewBox={isInline ? `-7 -6 ${width + 41} 34` : `${width / 2 - 19} -6 38 60`}
      aria-hidden="true"
    >
      <path class="rank" d={RANK_STROKES[rank]} />
      {isInline ? (
        <Pip suit={suit} x={width + 18} y={11} size={25} />
      ) : (
        <Pip suit={suit} x={width / 2} y={39} size={23} />
      )}
    </svg>
  );
}
