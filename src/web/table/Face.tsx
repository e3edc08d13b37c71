import { type Card, type Rank, suitOf } from "../../rules/cards.ts";
import { DECK_ART } from "./art/decks.tsx";
import { RANK_STROKES } from "./art/glyphs.ts";
import { Pip } from "./art/Pip.tsx";
import { ASPECTS, type Deck, PRINTS, type Print, RANK_HEIGHT } from "./faces.ts";
import "./art/looks.css";
import "./cards.css";

interface FaceProps {
  card: Card;
  deck: Deck;
  print: Print;
  aspect: number;
  /** Only its left side shows, so the suit goes under the rank and there is no picture. */
  isFanned?: boolean;
}

export function Face({ card, deck, print, aspect, isFanned }: FaceProps) {
  const { scale, margin, pictureTop } = PRINTS[print];
  const { Picture, shapes } = DECK_ART[deck];
  const height = RANK_HEIGHT * scale;
  const pip = { suit: suitOf(card), shapes, size: height * 1.2 };
  const bottom = Math.round(100 * aspect);
  return (
    <svg class={`face deck-${deck} suit-${pip.suit}`} viewBox={`0 0 100 ${bottom}`} aria-hidden="true">
      <path
        class="rank"
        d={RANK_STROKES[card[0] as Rank]}
        transform={`translate(${margin + 1} ${margin}) scale(${scale})`}
      />
      {isFanned ? (
        <Pip {...pip} x={margin - 1.5 + pip.size / 2} y={margin + height + pip.size * 0.8} />
      ) : (
        <>
          <Pip {...pip} x={101 - margin - pip.size / 2} y={margin + height / 2} />
          <g class="picture">
            <Picture card={card} top={pictureTop} bottom={bottom} hasTruePips={print === "wide"} />
          </g>
        </>
      )}
    </svg>
  );
}

/** A whole card that is not on the table. Whoever places it sets `--card-width`. */
export function SampleCard({ card, deck }: { card: Card; deck: Deck }) {
  return (
    <span class="paper">
      <Face card={card} deck={deck} print={deck === "bold" ? "heavy" : "compact"} aspect={ASPECTS.usual} />
    </span>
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
