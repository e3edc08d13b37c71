import type { Card } from "../../rules/cards.ts";
import { COLUMN_NUMBERS, columnAt } from "../../rules/moves.ts";
import { columnPile, FAN_SIZE, FOUNDATION_ORDER, foundationPile, type Pile } from "../../rules/piles.ts";
import { COLUMN_COUNT, type Column, foundationCards, type Position } from "../../rules/position.ts";
import { ASPECTS, type Deck, PRINTS, type Print } from "./faces.ts";
import {
  type Box,
  between,
  isShort,
  isUpright,
  KEYPAD,
  marginsFor,
  type Point,
  type Size,
  type Speech,
} from "./frame.ts";

export interface Place extends Point {
  readonly pile: Pile;
  readonly depth: number;
  /** `covered` shows its top strip only, and `fanned` its left strip; `buried` is face up but wholly covered. */
  readonly showing: "back" | "face" | "covered" | "fanned" | "buried";
  /** So far down the stock or waste that it needs neither a face nor a glide. */
  readonly isDeep: boolean;
}

export interface Layout {
  readonly stage: Size;
  /** The part of the stage that the cards keep to. */
  readonly table: Box;
  /** Where the coach speaks. No card lies in it. */
  readonly coach: Box;
  /** The most height that the coach could have. */
  readonly coachLimit: number;
  /** A second margin that is free of cards, if there is one. */
  readonly spare: Box | null;
  readonly card: Size;
  /** A card's height in widths. */
  readonly aspect: number;
  readonly deck: Deck;
  readonly print: Print;
  readonly piles: ReadonlyMap<Pile, Box>;
  readonly places: ReadonlyMap<Card, Place>;
}

export interface LayoutOptions {
  readonly stockOnRight: boolean;
  readonly deck: Deck;
  readonly largePrint: boolean;
  /** The height in pixels that the coach's words would like, on an upright stage. */
  readonly coachHeight: number;
  readonly speech: Speech;
  /** A won game's result takes the place of the empty columns, with the four Kings over it. */
  readonly showsWin?: boolean;
}

// Lengths are in card widths unless they say pixels.
const GAP = { least: 0.07, most: 0.26 };
const ROW_GAP = { least: 0.13, most: 0.42 };
const EDGE = 0.06;
/** How much shows of a face-down card: at the least, on a screen with no height to spare, and on the tallest. */
const DOWN_STEP = { least: 0.055, usual: 0.13, most: 0.4 };
const MOST_UP_STEP = 0.8;
/** Columns begin to spread out on a stage this tall, and are fully spread on one that tall. */
const SPREADING = { from: 8.5, to: 14 };
const TALL_CARDS_FROM = 12.5;
const STOCK_THICKNESS = 0.0022;
const WIDEST_PIXELS = 168;
const TRUE_PIPS_FROM_PIXELS = 84;
/** Seven cards with comfortable gaps. */
const TABLE_WIDTH = 7.9;
/** However much the coach has to say, cards keep this much of their size, unless that leaves it fewer pixels than this. A keypad may take more. */
const SHARING = { leastScale: 0.95, leastCoachPixels: 160, leastCardPixels: 24 };

const spread = ({ down, up }: Column, downStep: number, upStep: number) =>
  down.length * downStep + Math.max(0, up.length - 1) * upStep;

/** The least height of a table whose tallest column spreads this far. */
const tableHeight = (tallest: number, aspect: number) => 2 * aspect + tallest + 2 * ROW_GAP.least + EDGE;

const tallestSpread = (columns: readonly Column[], print: Print) =>
  Math.max(0, ...columns.map((column) => spread(column, DOWN_STEP.least, PRINTS[print].topStrip / 100)));

/** Leaves room for a long run from the start, so that only an unusually tall column makes the cards shrink. */
function cardWidth(room: Size, print: Print, tallest = 0): number {
  const usual = ((isShort(room) ? 7 : 11) * PRINTS[print].topStrip) / 100;
  const byHeight = room.height / tableHeight(Math.max(usual, tallest), ASPECTS.usual);
  const byWidth = room.width / (COLUMN_COUNT + (COLUMN_COUNT + 1) * GAP.least);
  return Math.floor(Math.min(byHeight, byWidth, WIDEST_PIXELS));
}

/** How much of each card shows in a column that has room. It depends on the stage alone, so the coach does not change it. */
function roomySteps(stageHeight: number, print: Print) {
  const share = between(0, (stageHeight - SPREADING.from) / (SPREADING.to - SPREADING.from), 1);
  const from = (least: number, most: number) => least + share * (most - least);
  return { down: from(DOWN_STEP.usual, DOWN_STEP.most), up: from(PRINTS[print].roomyStrip / 100, MOST_UP_STEP) };
}

/** A column that is short of room tightens throughout, but its face-down cards give way before any rank is covered. */
function columnSteps(column: Column, room: number, roomy: { down: number; up: number }, print: Print) {
  const share = room / Math.max(room, spread(column, roomy.down, roomy.up));
  const leftOver = (room - spread(column, 0, PRINTS[print].roomyStrip / 100)) / (column.down.length || 1);
  const down = between(DOWN_STEP.least, leftOver, share * roomy.down);
  const up = Math.min(roomy.up, (room - spread(column, down, 0)) / Math.max(1, column.up.length - 1));
  return { down, up };
}

function printFor(room: Size, { deck, largePrint }: LayoutOptions): Print {
  if (largePrint) return "large";
  const isWide = cardWidth(room, "wide") >= TRUE_PIPS_FROM_PIXELS;
  if (deck === "bold") return isWide ? "compact" : "heavy";
  return isWide ? "wide" : "compact";
}

/** Shares out the stage, and sizes the cards for their part of it. */
function divide(stage: Size, columns: readonly Column[], options: LayoutOptions) {
  const { coachHeight, speech } = options;
  const margins = isUpright(stage)
    ? null
    : marginsFor(stage, TABLE_WIDTH * cardWidth(stage, printFor(stage, options)), speech);
  const table = margins?.table ?? { x: 0, y: 0, ...stage };
  const print = printFor(table, options);
  const tallest = tallestSpread(columns, print);
  const width = cardWidth(table, print, tallest);
  const aspect = stage.height >= TALL_CARDS_FROM * cardWidth(table, print) ? ASPECTS.tall : ASPECTS.usual;
  const needed = tableHeight(tallest, aspect);
  if (margins) return { ...margins, print, aspect, width, needed, coachLimit: stage.height };

  const forCards = Math.ceil(Math.ceil(SHARING.leastScale * width) * needed);
  const forKeypad = Math.min(KEYPAD.height, stage.height - Math.ceil(SHARING.leastCardPixels * needed));
  const coachLimit = Math.max(SHARING.leastCoachPixels, stage.height - forCards, speech === "keypad" ? forKeypad : 0);
  const height = stage.height - Math.min(coachHeight, coachLimit);
  return {
    table: { ...table, height },
    coach: { ...table, y: height, height: stage.height - height },
    spare: null,
    print,
    aspect,
    width: Math.min(width, Math.floor(height / needed)),
    needed,
    coachLimit,
  };
}

/** Where everything lies, in pixels. */
export function layOut(position: Position, stage: Size, options: LayoutOptions): Layout {
  const { stockOnRight, deck, showsWin } = options;
  const { table, print, aspect, needed, coach, coachLimit, spare, ...sized } = divide(stage, position.columns, options);
  const width = Math.max(1, sized.width);
  const card = { width, height: width * aspect };
  const gap = between(GAP.least, (table.width / width - COLUMN_COUNT) / (COLUMN_COUNT + 1), GAP.most) * width;
  const left = table.x + (table.width - COLUMN_COUNT * (width + gap) + gap) / 2;
  const slotX = (slot: number) => Math.round(left + slot * (width + gap));
  // A screen with height to spare for the tallest possible column breathes a little.
  const airy = (stage.height / width - 2 * aspect - 13 * (PRINTS[print].topStrip / 100)) / 4;
  const possible = ROW_GAP.least + (table.height / width - needed) / 2;
  const rowGap = between(ROW_GAP.least, Math.min(airy, possible), ROW_GAP.most) * width;
  const top = Math.floor(rowGap);
  const columnTop = Math.floor(top + card.height + rowGap);

  const piles = new Map<Pile, Box>();
  const places = new Map<Card, Place>();
  const stack = (pile: Pile, box: Box, cards: readonly Card[], placeOf: (depth: number) => Partial<Place>) => {
    piles.set(pile, box);
    cards.forEach((each, depth) => {
      places.set(each, { pile, depth, x: box.x, y: box.y, showing: "face", isDeep: false, ...placeOf(depth) });
    });
  };

  const stock = { x: slotX(stockOnRight ? 6 : 0), y: top, ...card };
  stack("stock", stock, [...position.stock].reverse(), (depth) => ({
    showing: "back",
    isDeep: depth < position.stock.length - 1,
    y: top - Math.round(depth * STOCK_THICKNESS * width),
  }));

  const fanStep = Math.round((PRINTS[print].leftStrip / 100) * width);
  const fanSize = Math.min(FAN_SIZE, position.waste.length);
  const waste = { ...stock, x: slotX(stockOnRight ? 4 : 1), width: width + Math.max(0, fanSize - 1) * fanStep };
  stack("waste", waste, position.waste, (depth) => {
    const inFan = depth - (position.waste.length - fanSize);
    if (inFan < 0) return { showing: "buried", isDeep: inFan < -1 };
    return { x: waste.x + inFan * fanStep, showing: inFan === fanSize - 1 ? "face" : "fanned" };
  });

  const centredX = (index: number) => Math.round((stage.width + gap) / 2 + (index - 2) * (width + gap));
  FOUNDATION_ORDER.forEach((suit, index) => {
    const cards = foundationCards(position, suit);
    const box = { ...stock, x: showsWin ? centredX(index) : slotX(index + (stockOnRight ? 0 : 3)) };
    stack(foundationPile(suit), box, cards, (depth) => (depth < cards.length - 1 ? { showing: "buried" } : {}));
  });

  const room = (table.height - columnTop) / width - aspect - EDGE;
  const roomy = roomySteps(stage.height / width, print);
  for (const number of COLUMN_NUMBERS) {
    const column = columnAt(position, number);
    const steps = columnSteps(column, room, roomy, print);
    const height = card.height + spread(column, steps.down, steps.up) * width;
    const box = { x: slotX(number - 1), y: columnTop, width, height };
    stack(columnPile(number), box, [...column.down, ...column.up], (depth) => {
      const downs = Math.min(depth, column.down.length);
      const y = columnTop + Math.round((downs * steps.down + (depth - downs) * steps.up) * width);
      if (depth < column.down.length) return { y, showing: "back" };
      return { y, showing: depth - downs < column.up.length - 1 ? "covered" : "face" };
    });
  }
  const layout = { stage, table, coach, coachLimit, spare, card, aspect, deck, print, piles, places };
  if (!showsWin) return layout;
  const [y, height] = [columnTop, stage.height - columnTop];
  return { ...layout, coach: { x: 0, y, width: stage.width, height }, coachLimit: height, spare: null };
}

/** Where a card lies, or a pile's first card would. */
export function boxOf({ places, piles, card }: Layout, spot: Card | Pile): Box {
  const { x, y } = (places.get(spot as Card) ?? piles.get(spot as Pile)) as Point;
  return { x, y, ...card };
}
