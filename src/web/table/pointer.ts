import type { Card } from "../../rules/cards.ts";
import { runFrom, sourceOf } from "../../rules/moves.ts";
import { dragged, isPressing } from "../play/hand.ts";
import { attempt, drop } from "../play/moving.ts";
import { isPlayable, position } from "../play/session.ts";
import { tap } from "../play/tapping.ts";
import { settings } from "../settings/settings.ts";
import { cardAt, pileAt, pilesUnder } from "./hit-test.ts";
import type { Layout, Place, Point } from "./layout.ts";
import { cardElements } from "./motion.ts";
import type { Pile } from "./piles.ts";

const DRAG_FROM_PIXELS = 5;
/** A press that ends this near its start, in card widths, was a tap by an unsteady hand. */
const TAP_SLACK = 0.22;
const DOUBLE_TAP = { ms: 300, pixels: 12 };

interface Press {
  pointerId: number;
  layout: Layout;
  pile: Pile;
  card: Card | undefined;
  from: Point;
  offset: Point;
  farthest: number;
}

let press: Press | null = null;
let frame = 0;
let lastTap = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };

function pointOf(event: PointerEvent): Point {
  const table = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - table.left, y: event.clientY - table.top };
}

function shiftDragged(translate: string): void {
  for (const card of dragged.value) cardElements.get(card)?.style.setProperty("translate", translate);
}

function drawFrame(): void {
  if (press) shiftDragged(`${press.offset.x}px ${press.offset.y}px`);
}

/** Lets go of whatever is held, which then glides to its place. */
export function release(): void {
  press = null;
  isPressing.value = false;
  if (dragged.value.length === 0) return;
  shiftDragged("");
  dragged.value = [];
}

export function onPointerDown(event: PointerEvent, layout: Layout): void {
  if (event.button !== 0 || !isPlayable.value || dragged.value.length > 0) return;
  const from = pointOf(event);
  const pile = pileAt(layout, from);
  if (pile === "stock") attempt("D");
  else if (pile) {
    const card = cardAt(layout, from);
    press = { pointerId: event.pointerId, layout, pile, card, from, offset: { x: 0, y: 0 }, farthest: 0 };
    isPressing.value = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }
}

export function onPointerMove(event: PointerEvent): void {
  if (press?.pointerId !== event.pointerId) return;
  const { x, y } = pointOf(event);
  press.offset = { x: x - press.from.x, y: y - press.from.y };
  press.farthest = Math.max(press.farthest, Math.hypot(press.offset.x, press.offset.y));
  if (settings.value.tapThenPlace) return;
  if (press.farthest < DRAG_FROM_PIXELS || !press.card || !sourceOf(position.value, press.card)) return;
  if (dragged.value.length === 0) dragged.value = runFrom(position.value, press.card);
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(drawFrame);
}

function finishTap({ from, pile, card }: Press, time: number): void {
  const isNear = Math.hypot(from.x - lastTap.x, from.y - lastTap.y) < DOUBLE_TAP.pixels;
  if (isNear && time - lastTap.time < DOUBLE_TAP.ms) return;
  lastTap = { ...from, time };
  tap(pile, card);
}

function finishDrag({ layout, offset }: Press, card: Card): void {
  const home = layout.places.get(card) as Place;
  const isPutBack = Math.hypot(offset.x, offset.y) < layout.card.width * 0.3;
  if (!isPutBack) drop(card, pilesUnder(layout, { x: home.x + offset.x, y: home.y + offset.y }));
}

export function onPointerUp(event: PointerEvent): void {
  onPointerMove(event);
  if (press?.pointerId !== event.pointerId) return;
  const ended = press;
  const [card] = dragged.value;
  release();
  if (ended.farthest < ended.layout.card.width * TAP_SLACK || !card) finishTap(ended, event.timeStamp);
  else finishDrag(ended, card);
}

export function onPointerCancel(event: PointerEvent): void {
  if (press?.pointerId === event.pointerId) release();
}
