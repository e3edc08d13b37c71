import { signal } from "@preact/signals";
import type { Card } from "../../rules/cards.ts";
import { type CardMove, runFrom, sourceOf } from "../../rules/moves.ts";
import { moveOnto, type Pile, suitOfPile } from "../../rules/piles.ts";
import type { Position } from "../../rules/position.ts";
import { isDoubleTap, type Tap } from "../ui/double-tap.ts";
import type { Point } from "./frame.ts";
import { cardAt, pileAt, pilesUnder } from "./hit-test.ts";
import type { Layout } from "./layout.ts";
import type { Motion } from "./motion.ts";

/** What the player did on the table. What it means is for whoever listens. */
export interface Gestures {
  /** The stock was pressed, or any pile was chosen with a key or a screen reader. */
  choose(pile: Pile): void;
  tap(pile: Pile, card: Card | undefined): void;
  /** Without it, nothing can be dragged. `piles` are those that the card overlaps more than its own. */
  drop?(card: Card, piles: readonly Pile[]): void;
  press?(isPressing: boolean): void;
  /** A right click anywhere, or a long press on the foundations. */
  sweep?(): void;
}

export interface Scene {
  readonly layout: Layout;
  readonly position: Position;
  /** Null when the table is only to be looked at. */
  readonly gestures: Gestures | null;
}

const DRAG_FROM_PIXELS = 5;
const LONG_PRESS_MS = 450;
const RIGHT_BUTTON = 2;
/** A press that ends this near its start, in card widths, was a tap by an unsteady hand. */
const TAP_SLACK = 0.22;

interface Press extends Scene {
  readonly pointerId: number;
  readonly pile: Pile;
  readonly card: Card | undefined;
  readonly from: Point;
  offset: Point;
  farthest: number;
}

const pileOf = ({ target }: Event) => (target as HTMLElement).closest<HTMLElement>("[data-pile]");

/** A screen reader's press is sent straight to a pile's button, at its very centre or at no place at all. */
function isSimulated(event: PointerEvent): boolean {
  const box = pileOf(event)?.getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  return box !== undefined && (x + y === 0 || Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) < 1.5);
}

/** Turns one table's pointer events into gestures. */
export class PointerInput {
  readonly dragged = signal<readonly Card[]>([]);
  /** The move that letting go would make. */
  readonly aimedAt = signal<CardMove | undefined>(undefined);
  readonly #motion: Motion;
  #longPress: ReturnType<typeof setTimeout> | undefined;
  #press: Press | null = null;
  #lastTap: Tap | null = null;
  /** Whether the click that follows has been dealt with already, as pointer events. */
  #isHandled = false;

  constructor(motion: Motion) {
    this.#motion = motion;
  }

  down(event: PointerEvent, scene: Scene): void {
    const table = event.currentTarget as Element;
    const isStock = pileOf(event)?.dataset.pile === "stock";
    if (event.button === RIGHT_BUTTON) scene.gestures?.sweep?.();
    this.#isHandled = isStock || !isSimulated(event);
    if (!this.#isHandled || event.button !== 0 || !scene.gestures || this.dragged.peek().length > 0) return;
    const { left, top } = table.getBoundingClientRect();
    const from = { x: event.clientX - left, y: event.clientY - top };
    const pile = isStock ? "stock" : pileAt(scene.layout, from);
    if (pile === "stock") scene.gestures.choose(pile);
    else if (pile) {
      const { pointerId, clientX: x, clientY: y } = event;
      const card = cardAt(scene.layout, from);
      this.#press = { ...scene, pointerId, pile, card, from: { x, y }, offset: { x: 0, y: 0 }, farthest: 0 };
      scene.gestures.press?.(true);
      table.setPointerCapture(pointerId);
      clearTimeout(this.#longPress);
      if (suitOfPile(pile)) this.#longPress = setTimeout(this.#sweep, LONG_PRESS_MS);
    }
  }

  click(event: MouseEvent, { gestures }: Scene): void {
    const pile = pileOf(event)?.dataset.pile as Pile | undefined;
    if (pile && (event.detail === 0 || !this.#isHandled)) gestures?.choose(pile);
    this.#isHandled = false;
  }

  readonly move = (event: PointerEvent): void => {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    const { card, position, from } = press;
    press.offset = { x: event.clientX - from.x, y: event.clientY - from.y };
    press.farthest = Math.max(press.farthest, Math.hypot(press.offset.x, press.offset.y));
    if (!press.gestures?.drop || press.farthest < DRAG_FROM_PIXELS || !card || !sourceOf(position, card)) return;
    if (this.dragged.peek().length === 0) this.dragged.value = runFrom(position, card);
    this.#motion.carry(this.dragged.peek(), press.offset);
    this.aimedAt.value = moveOnto(position, card, pilesUnder(press.layout, card, press.offset));
  };

  readonly #sweep = (): void => {
    const { gestures, layout, farthest } = this.#press as Press;
    if (!gestures?.sweep || farthest >= layout.card.width * TAP_SLACK) return;
    this.release();
    gestures.sweep();
  };

  readonly up = (event: PointerEvent): void => {
    this.move(event);
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    const { layout, gestures } = press;
    const [card] = this.dragged.peek();
    this.release();
    const tap = { ...press.from, time: event.timeStamp };
    if (card && press.farthest >= layout.card.width * TAP_SLACK)
      gestures?.drop?.(card, pilesUnder(layout, card, press.offset));
    else if (!isDoubleTap(this.#lastTap, tap)) {
      this.#lastTap = tap;
      gestures?.tap(press.pile, press.card);
    }
  };

  /** Lets go of whatever is held, which then glides to its place. */
  readonly release = (): void => {
    this.#press?.gestures?.press?.(false);
    this.#press = null;
    clearTimeout(this.#longPress);
    if (this.dragged.peek().length === 0) return;
    this.#motion.letGo(this.dragged.peek());
    this.dragged.value = [];
  };
}
