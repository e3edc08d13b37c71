// What each deck prints under the rank and suit. Lengths are in hundredths of the card's width.
import courtFigures from "virtual:court-figures";
import type { ComponentType } from "preact";
import { type Card, rankOf, type Suit, suitOf } from "../../../rules/cards.ts";
import { type Deck, PIPS } from "../faces.ts";
import { BUSTS, type Court, HEADWEAR } from "./busts.ts";
import { PLAIN_SUIT_SHAPES, SUIT_SHAPES } from "./glyphs.ts";
import { Pip } from "./Pip.tsx";

interface PictureProps {
  card: Card;
  /** The part of the card that is left for the picture. */
  top: number;
  bottom: number;
  /** Whether the card is large enough for a seven to show seven pips. */
  hasTruePips: boolean;
}

const FRAME = 6;
const FIGURE = { width: 164.8, height: 260.8 };

const courtOf = ([rank]: Card) => ((rank as string) in BUSTS ? (rank as Court) : null);
const middleOf = ({ top, bottom }: PictureProps) => (top + bottom - FRAME) / 2 - 1;
const disc = (y: number, radius: number) =>
  `M${50 - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0 ${radius} ${radius} 0 1 1 ${-2 * radius} 0`;

function truePips(picture: PictureProps, scale: number, shapes: Record<Suit, string>) {
  const pips = picture.hasTruePips ? PIPS[rankOf(picture.card)] : undefined;
  return pips?.map(([column, row]) => (
    <Pip
      suit={suitOf(picture.card)}
      shapes={shapes}
      x={50 + column * 23}
      y={middleOf(picture) + row * 36}
      size={scale * (pips.length > 8 ? 21.5 : 25)}
      upsideDown={row > 0}
    />
  ));
}

function Classic(picture: PictureProps) {
  const { card, top, bottom } = picture;
  const [figure, y] = [courtFigures[card], middleOf(picture)];
  if (figure) {
    const box = { x: FRAME, y: top + 1, width: 100 - 2 * FRAME, height: bottom - FRAME - top - 1 };
    return (
      <>
        <path class="court-frame" d={`M${box.x} ${box.y}h${box.width}v${box.height}H${box.x}z`} />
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
  if (rankOf(card) > 1) return truePips(picture, 1, SUIT_SHAPES) ?? <Pip suit={suitOf(card)} x={50} y={y} size={66} />;
  return (
    <>
      <path class="court-frame" d={disc(y, 40) + disc(y, 36)} />
      <Pip suit={suitOf(card)} x={50} y={y} size={52} />
    </>
  );
}

/** A block of the suit's colour, which can be told from across the table. */
function Bold({ card, top, bottom }: PictureProps) {
  const [court, height] = [courtOf(card), bottom - top - 4];
  const y = top + height / 2;
  return (
    <>
      <path d={`M4 ${top}h92v${height - 4}q0 4-4 4H8q-4 0-4-4z`} />
      {court && <path class="gold" d={HEADWEAR[court]} transform={`translate(50 ${y - 37}) scale(1.2)`} />}
      <Pip class="white" suit={suitOf(card)} x={50} y={court ? y + 20 : y} size={court ? 34 : 66} />
    </>
  );
}

function Modern(picture: PictureProps) {
  const { card, top, bottom } = picture;
  const [court, y] = [courtOf(card), middleOf(picture)];
  if (court) {
    const scale = Math.min(1.06, (bottom - top) / 100);
    return (
      <>
        <path class="tint" d={disc(bottom - 52 * scale, 41 * scale)} />
        <g transform={`translate(50 ${bottom - 100 * scale}) scale(${scale})`}>
          {BUSTS[court].map(([paint, outline]) => (
            <path class={paint} d={outline} />
          ))}
        </g>
      </>
    );
  }
  return (
    truePips(picture, 0.82, PLAIN_SUIT_SHAPES) ?? (
      <>
        <path class="tint" d={disc(y, 37)} />
        <Pip suit={suitOf(card)} shapes={PLAIN_SUIT_SHAPES} x={50} y={y} size={42} />
      </>
    )
  );
}

export const DECK_ART: Record<Deck, { Picture: ComponentType<PictureProps>; shapes: Record<Suit, string> }> = {
  classic: { Picture: Classic, shapes: SUIT_SHAPES },
  bold: { Picture: Bold, shapes: SUIT_SHAPES },
  modern: { Picture: Modern, shapes: PLAIN_SUIT_SHAPES },
};
