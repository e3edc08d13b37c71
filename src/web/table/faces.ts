export type Deck = "classic" | "bold" | "modern";

/** How large the rank and suit are printed. */
export type Print = "wide" | "compact" | "heavy" | "large";

/** Measures in hundredths of the card's width. */
export interface FaceMeasures {
  /** How much the rank and the suit beside it are enlarged. */
  readonly scale: number;
  readonly margin: number;
  /** The least of the top that must show for rank and suit to be read. */
  readonly topStrip: number;
  /** How much of the top shows when there is room: more on small cards, where a finger needs it. */
  readonly roomyStrip: number;
  readonly pictureTop: number;
  /** How much of the left side shows in the waste fan. */
  readonly leftStrip: number;
}

/** Before it is enlarged. */
export const RANK_HEIGHT = 22;

/** A card's height in widths. An upright phone has height to spare, and gets tall cards. */
export const ASPECTS = { usual: 1.4, tall: 1.56 };

export const PRINTS: Record<Print, FaceMeasures> = {
  wide: { scale: 0.74, margin: 7, topStrip: 27, roomyStrip: 31, pictureTop: 32, leftStrip: 31 },
  compact: { scale: 1.06, margin: 7.5, topStrip: 35, roomyStrip: 58, pictureTop: 46, leftStrip: 42 },
  heavy: { scale: 1.24, margin: 8, topStrip: 40, roomyStrip: 58, pictureTop: 46, leftStrip: 46 },
  large: { scale: 1.38, margin: 7, topStrip: 42, roomyStrip: 58, pictureTop: 52, leftStrip: 48 },
};

type Pip = readonly [column: number, row: number];

const sides = (...rows: number[]): Pip[] =>
  rows.flatMap((row): Pip[] => [
    [-1, row],
    [1, row],
  ]);
const middle = (...rows: number[]): Pip[] => rows.map((row) => [0, row]);

/** The traditional patterns by rank, with columns and rows running from −1 to 1. */
export const PIPS: Record<number, readonly Pip[]> = {
  2: middle(-0.8, 0.8),
  3: middle(-1, 0, 1),
  4: sides(-0.8, 0.8),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  10: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};
