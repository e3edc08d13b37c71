// The kinds of card move that a player thinks of.
import { KING, SUITS } from "../../rules/cards.ts";
import { kindsTakenBy, type SeenCard, type Sketch, type SketchColumn, type SketchMove } from "./sketch.ts";

/** Adds the legal moves of one kind to a list. */
export type MoveFinder = (sketch: Sketch, found: SketchMove[]) => void;

/** Whether a card that can go up is sent there unasked. */
export type GoesUpAtOnce = (sketch: Sketch, card: SeenCard) => boolean;

const NO_SLOT = -1;

/** Empty columns are all alike, so a King is offered only the first. */
function addColumnMoves(sketch: Sketch, found: SketchMove[], card: SeenCard, from: SketchMove["from"], slot = NO_SLOT) {
  for (const to of sketch.columns) {
    if (!(kindsTakenBy(to) & card.kind)) continue;
    found.push({ card, from, to, slot });
    if (card.rank === KING) return;
  }
}

function addMoveUp(sketch: Sketch, found: SketchMove[], from: SketchColumn) {
  const card = from.run[from.run.length - 1];
  if (card && sketch.canGoUp(card)) found.push({ card, from, to: "foundation", slot: NO_SLOT });
}

/** The last card of a column to its foundation. */
export const movesUp: MoveFinder = (sketch, found) => {
  for (const column of sketch.columns) addMoveUp(sketch, found, column);
};

/** A column's whole run to another column, which turns a card up or empties the column. */
export const runMoves: MoveFinder = (sketch, found) => {
  const kinds = sketch.kindsTaken();
  for (const column of sketch.columns) {
    const card = column.run[0];
    if (card && card.kind & kinds && (column.faceDown > 0 || card.rank < KING))
      addColumnMoves(sketch, found, card, column);
  }
};

/** A card of the stock or waste that drawing alone brings to the top. */
export const stockMoves: MoveFinder = (sketch, found) => {
  for (const { card, slot } of sketch.playableInReach()) {
    if (sketch.canGoUp(card)) found.push({ card, from: "stock", to: "foundation", slot });
    addColumnMoves(sketch, found, card, "stock", slot);
  }
};

/** Part of a run to another column, where that uncovers a card that can go up. */
export const splits: MoveFinder = (sketch, found) => {
  for (const column of sketch.columns) {
    const { run } = column;
    for (let index = 1; index < run.length; index++) {
      if (sketch.canGoUp(run[index - 1] as SeenCard)) addColumnMoves(sketch, found, run[index] as SeenCard, column);
    }
  }
};

/** A foundation's top card back to a column, unless it would go straight up again. */
export const borrowings =
  (goesUpAtOnce: GoesUpAtOnce): MoveFinder =>
  (sketch, found) => {
    const kinds = sketch.kindsTaken();
    for (let suit = 0; suit < SUITS.length; suit++) {
      const card = sketch.foundationTop(suit);
      if (card && card.kind & kinds && !goesUpAtOnce(sketch, card)) addColumnMoves(sketch, found, card, "foundation");
    }
  };

/** The moves that turn a card up. */
export const turnUps: MoveFinder = (sketch, found) => {
  const kinds = sketch.kindsTaken();
  for (const column of sketch.columns) {
    const card = column.run[0];
    if (!card || column.faceDown === 0) continue;
    if (column.run.length === 1) addMoveUp(sketch, found, column);
    if (card.kind & kinds) addColumnMoves(sketch, found, card, column);
  }
};

export const only =
  (finder: MoveFinder, isWanted: (move: SketchMove, sketch: Sketch) => boolean): MoveFinder =>
  (sketch, found) => {
    found.push(...movesFound(sketch, [finder]).filter((move) => isWanted(move, sketch)));
  };

export function movesFound(sketch: Sketch, finders: readonly MoveFinder[]): SketchMove[] {
  const found: SketchMove[] = [];
  for (const find of finders) find(sketch, found);
  return found;
}

/** How many cards are face down in the column where the move turns one up, or 0 if it turns none up. Ask before it is played. */
export const depthDugBy = ({ card, from }: SketchMove): number =>
  typeof from !== "string" && from.run[0] === card ? from.faceDown : 0;
