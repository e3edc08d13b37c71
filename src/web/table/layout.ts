import type { Card } from "../../rules/cards.ts";
import { COLUMN_NUMBERS, columnAt } from "../../rules/moves.ts";
import { COLUMN_COUNT, type Column, foundationCards, type Position } from "../../rules/position.ts";
import { CARD_HEIGHT, FACES, type FaceStyle } from "../cards/faces.ts";
import { columnPile, FAN_SIZE, FOUNDATION_ORDER, foundationPile, type Pile } from "./piles.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

export interface Place extends Point {
  readonly pile: Pile;
  readonly depth: number;
  /** `covered` shows its top strip only, and `fanned` its left strip; `buried` is face up but wholly covered. */
  readonly showing: "back" | "face" | "covered" | "fanned" | "buried";
}

export interface Layout {
  readonly viewport: Size;
  readonly card: Size;
  readonly look: FaceStyle;
  readonly piles: ReadonlyMap<Pile, Box>;
  readonly places: ReadonlyMap<Card, Place>;
}

export interface LayoutOptions {
  readonly stockOnRight: boolean;
  readonly largePrint: boolean;
}

// Lengths are in card widths unless they say pixels.
const ASPECT = CARD_HEIGHT / 100;
const GAP = { least: 0.07, most: 0.26 };
const ROW_GAP = { least: 0.13, most: 0.3 };
const EDGE = 0.06;
const DOWN_STEP = { least: 0.055, most: 0.13 };
const STOCK_THICKNESS = 0.0022;
const WIDEST_PIXELS = 168;
const TRUE_PIPS_FROM_PIXELS = 84;
const SHORT_SCREEN_PIXELS = 480;

const between = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

const spread = ({ down, up }: Column, downStep: number, upStep: number) =>
  down.length * downStep + Math.max(0, up.length - 1) * upStep;

/** Leaves room for a long run from the start, so that only an unusually tall column makes the cards shrink. */
function cardWidth(viewport: Size, look: FaceStyle, columns: readonly Column[]): number {
  const strip = FACES[look].topStrip / 100;
  const usual = (viewport.height < SHORT_SCREEN_PIXELS ? 7 : 11) * strip;
  const tallest = Math.max(usual, ...columns.map((column) => spread(column, DOWN_STEP.least, strip)));
  const byHeight = viewport.height / (2 * ASPECT + tallest + 2 * ROW_GAP.least + EDGE);
  const byWidth = viewport.width / (COLUMN_COUNT + (COLUMN_COUNT + 1) * GAP.least);
  return Math.floor(Math.min(byHeight, byWidth, WIDEST_PIXELS));
}

/** Face-down cards tighten first, and face-up ones only after that. */
function columnSteps(column: Column, room: number, look: FaceStyle) {
  const widest = FACES[look].roomyStrip / 100;
  const down = between(DOWN_STEP.least, (room - spread(column, 0, widest)) / (column.down.length || 1), DOWN_STEP.most);
  const up = Math.min(widest, (room - spread(column, down, 0)) / Math.max(1, column.up.length - 1));
  return { down, up };
}

function lookFor(viewport: Size, largePrint: boolean): FaceStyle {
  if (largePrint) return "large";
  return cardWidth(viewport, "wide", []) >= TRUE_PIPS_FROM_PIXELS ? "wide" : "compact";
}

/** Where everything lies, in pixels. */
export function layOut(position: Position, viewport: Size, { stockOnRight, largePrint }: LayoutOptions): Layout {
  const look = lookFor(viewport, largePrint);
  const width = Math.max(1, cardWidth(viewport, look, position.columns));
  const card = { width, height: width * ASPECT };
  const gap = between(GAP.least, (viewport.width / width - COLUMN_COUNT) / (COLUMN_COUNT + 1), GAP.most) * width;
  const left = (viewport.width - COLUMN_COUNT * (width + gap) + gap) / 2;
  const slotX = (slot: number) => Math.round(left + slot * (width + gap));
  // A screen with height to spare for the tallest possible column breathes a little.
  const spare = viewport.height / width - 2 * ASPECT - 13 * (FACES[look].topStrip / 100);
  const rowGap = between(ROW_GAP.least, spare / 4, ROW_GAP.most) * width;
  const top = Math.floor(rowGap);
  const columnTop = Math.floor(top + card.height + rowGap);

  const piles = new Map<Pile, Box>();
  const places = new Map<Card, Place>();
  const stack = (pile: Pile, box: Box, cards: readonly Card[], placeOf: (depth: number) => Partial<Place>) => {
    piles.set(pile, box);
    cards.forEach((each, depth) => {
      places.set(each, { pile, depth, x: box.x, y: box.y, showing: "face", ...placeOf(depth) });
    });
  };

  const stock = { x: slotX(stockOnRight ? 6 : 0), y: top, ...card };
  stack("stock", stock, [...position.stock].reverse(), (depth) => ({
    showing: "back",
    y: top - Math.round(depth * STOCK_THICKNESS * width),
  }));

  const fanStep = Math.round((FACES[look].leftStrip / 100) * width);
  const fanSize = Math.min(FAN_SIZE, position.waste.length);
  const waste = { ...stock, x: slotX(stockOnRight ? 4 : 1), width: width + Math.max(0, fanSize - 1) * fanStep };
  stack("waste", waste, position.waste, (depth) => {
    const inFan = depth - (position.waste.length - fanSize);
    if (inFan < 0) return { showing: "buried" };
    return { x: waste.x + inFan * fanStep, showing: inFan === fanSize - 1 ? "face" : "fanned" };
  });

  FOUNDATION_ORDER.forEach((suit, index) => {
    const cards = foundationCards(position, suit);
    const box = { ...stock, x: slotX(index + (stockOnRight ? 0 : 3)) };
    stack(foundationPile(suit), box, cards, (depth) => (depth < cards.length - 1 ? { showing: "buried" } : {}));
  });

  const room = (viewport.height - columnTop) / width - ASPECT - EDGE;
  for (const number of COLUMN_NUMBERS) {
    const column = columnAt(position, number);
    const steps = columnSteps(column, room, look);
    const height = card.height + spread(column, steps.down, steps.up) * width;
    const box = { x: slotX(number - 1), y: columnTop, width, height };
    stack(columnPile(number), box, [...column.down, ...column.up], (depth) => {
      const downs = Math.min(depth, column.down.length);
      const y = columnTop + Math.round((downs * steps.down + (depth - downs) * steps.up) * width);
      if (depth < column.down.length) return { y, showing: "back" };
      return { y, showing: depth - downs < column.up.length - 1 ? "covered" : "face" };
    });
  }
  return { viewport, card, look, piles, places };
}
