import type { Card } from "../../rules/cards.ts";
import { numberOfPile } from "../../rules/piles.ts";
import { between, type Point } from "./frame.ts";
import type { Layout, Place } from "./layout.ts";

/** At the normal speed. A flight takes longer the further it goes. */
const MS = { slide: 170, flight: 190, perWidth: 16, draw: 300, turn: 240, behindInRun: 16, shake: 320, deal: 480 };
const EASE_IN = "cubic-bezier(0.4, 0, 0.8, 0.7)";
const EASE_OUT = "cubic-bezier(0.2, 0.6, 0.3, 1)";
const LIFTED = 1.08;
const MOST_TILT_DEGREES = 7;
export const ABOVE_THE_REST = 100;

let stillness: MediaQueryList | undefined;

export function prefersStillness(): boolean {
  stillness ??= matchMedia("(prefers-reduced-motion: reduce)");
  return stillness.matches;
}

/** `turn` narrows a card, as if it were seen edge on. */
export const pose = ({ x, y }: Point, degrees = 0, scale = 1, turn = 1) =>
  `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale * turn}, ${scale})`;

const partWay = (from: Point, to: Point, share: number): Point => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
});

/** A card leans the way that it is carried. */
const tiltOver = (widths: number) => MOST_TILT_DEGREES * Math.tanh(widths / 2.5);

/** One table's animation: the difference between two layouts, played on transforms alone. */
export class Motion {
  /** Kept here and not in the page, where it would give the face-down cards away. */
  readonly elements = new Map<Card, HTMLElement>();
  /** How long everything takes, against the normal speed. At 0 nothing is animated. */
  pace = 1;
  #layout: Layout | null = null;
  #deal: (Animation | undefined)[] = [];
  readonly #flights = new Map<Card, { from: string; animation: Animation }>();

  /**
   * Keeps flying cards above the rest. Piles never overlap, so a card may stay raised after it lands, until the table
   * is next drawn. Animating `z-index` instead would repaint on every frame.
   */
  zIndexes(layout: Layout, dragged: readonly Card[]): Map<Card, number> {
    const zIndexes = new Map<Card, number>();
    let raisedPile: string | null = null;
    for (const [card, { pile, depth }] of layout.places) {
      const isFlying = (this.#layout?.places.get(card)?.pile ?? pile) !== pile || this.#flights.has(card);
      // Places come pile by pile from the bottom up, and whatever lies on a raised card is raised with it.
      if (isFlying && pile !== "stock") raisedPile = pile;
      const level = dragged.includes(card) ? 2 : Number(raisedPile === pile);
      zIndexes.set(card, 1 + depth + level * ABOVE_THE_REST);
    }
    return zIndexes;
  }

  /** Call it once a layout has been drawn. If it `glides`, each card goes there from where it was. */
  follow(layout: Layout, glides: boolean): void {
    const before = this.#layout;
    this.#layout = layout;
    this.skipDeal();
    if (!glides || !before || this.pace === 0) {
      for (const card of this.#flights.keys()) this.#land(card);
      return;
    }
    let inRun = 0;
    for (const [card, to] of layout.places) {
      const from = before.places.get(card) as Place;
      const turnsUp = from.showing === "back" && to.showing !== "back";
      if (to.isDeep) this.#land(card);
      else if (from.pile !== to.pile) {
        if (turnsUp && to.pile === "waste") this.#draw(card, from, to);
        else this.#fly(card, from, to, numberOfPile(to.pile) ? inRun++ : 0);
      } else if (turnsUp) this.#turnUp(card, to);
      else if (from.x !== to.x || from.y !== to.y) this.#slide(card, this.#caughtAt(card) ?? pose(from), to);
    }
  }

  /** Holds cards above the table. Those further down a run trail behind the first. */
  carry(cards: readonly Card[], offset: Point): void {
    const { places, card: size } = this.#layout as Layout;
    const tilt = this.pace && tiltOver(offset.x / size.width);
    const head = places.get(cards[0] as Card) as Place;
    cards.forEach((card, index) => {
      const [{ x, y }, { style }] = [places.get(card) as Place, this.elements.get(card) as HTMLElement];
      this.#land(card);
      style.transition = index > 0 ? `transform ${index * MS.behindInRun * this.pace}ms linear` : "";
      style.transform = pose(
        { x: x + offset.x - (y - head.y) * Math.sin((tilt * Math.PI) / 180), y: y + offset.y },
        tilt,
        LIFTED,
      );
    });
  }

  /** The cards glide home, unless the next layout has another place for them. */
  letGo(cards: readonly Card[]): void {
    for (const card of cards) {
      const [home, { style }] = [this.#layout?.places.get(card) as Place, this.elements.get(card) as HTMLElement];
      this.#slide(card, style.transform, home);
      Object.assign(style, { transition: "", transform: pose(home) });
    }
  }

  shake(cards: readonly Card[]): void {
    const frames = [0, -6, 6, -4, 3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    for (const card of cards) this.#animate(this.elements.get(card)?.firstElementChild, frames, MS.shake);
  }

  dealOut({ places, piles }: Layout): void {
    if (this.pace === 0) return;
    const stock = piles.get("stock") as Point;
    this.#deal = [...places].flatMap(([card, place]) => {
      const column = numberOfPile(place.pile);
      if (!column) return [];
      const [delay, isFaceUp] = [place.depth * 55 + column * 22, place.showing !== "back"];
      const frames = [
        { transform: pose(stock), easing: EASE_OUT },
        { transform: pose(place), offset: 0.55 },
        { transform: isFaceUp ? pose(place, 0, LIFTED, 0.02) : pose(place), offset: 0.75 },
        { transform: pose(place) },
      ];
      if (isFaceUp) this.#showBack(card, delay + 0.75 * MS.deal);
      return this.#animate(this.elements.get(card), frames, MS.deal, delay);
    });
  }

  skipDeal(): void {
    if (this.#deal.length === 0) return;
    for (const animation of this.#deal) animation?.cancel();
    for (const element of this.elements.values()) element.firstElementChild?.classList.remove("turning");
    this.#deal = [];
  }

  #slide(card: Card, from: string, to: Point): void {
    this.#send(card, [{ transform: from, easing: EASE_OUT }, { transform: pose(to) }], MS.slide);
  }

  /** Up, across and down, with a last small swing as it settles. */
  #fly(card: Card, from: Place, to: Place, inRun: number): void {
    const { width } = (this.#layout as Layout).card;
    const tilt = tiltOver((to.x - from.x) / width);
    const caught = this.#caughtAt(card);
    const settling = [{ transform: pose(to, -tilt / 6, 1.01), offset: 0.8 }, { transform: pose(to) }];
    const rising = [
      { transform: pose(from), easing: EASE_IN },
      { transform: pose(partWay(from, to, 0.45), tilt, LIFTED), offset: 0.3, easing: EASE_OUT },
    ];
    const widths = between(0, Math.hypot(to.x - from.x, to.y - from.y) / width, 8);
    if (caught) this.#send(card, [{ transform: caught, easing: EASE_OUT }, ...settling], MS.flight);
    else this.#send(card, [...rising, ...settling], MS.flight + MS.perWidth * widths, inRun * MS.behindInRun);
  }

  /** The drawn cards turn over together onto the waste, and then fan out. */
  #draw(card: Card, from: Place, to: Place): void {
    const waste = this.#layout?.piles.get("waste") as Point;
    const frames = [
      { transform: pose(partWay(from, waste, 0.3), 0, LIFTED, 0.1) },
      { transform: pose(waste, 0, 1.03), offset: 0.35, easing: EASE_OUT },
      { transform: pose(to) },
    ];
    this.#send(card, frames, MS.draw);
  }

  #turnUp(card: Card, place: Place): void {
    const frames = [
      { transform: pose(place), easing: EASE_IN },
      { transform: pose(place, 0, LIFTED, 0.02), easing: EASE_OUT },
      { transform: pose(place) },
    ];
    this.#animate(this.elements.get(card), frames, MS.turn);
    this.#showBack(card, MS.turn / 2);
  }

  /** A card that is turning up shows its back until it is edge on. */
  #showBack(card: Card, duration: number): void {
    const paper = this.elements.get(card)?.firstElementChild;
    paper?.classList.add("turning");
    setTimeout(() => paper?.classList.remove("turning"), duration * this.pace);
  }

  /** Where a card is, if it is in the air. Asking the browser is slow, and needless before the flight's first frame. */
  #caughtAt(card: Card): string | undefined {
    const flight = this.#flights.get(card);
    return flight?.animation.currentTime
      ? getComputedStyle(this.elements.get(card) as Element).transform
      : flight?.from;
  }

  #send(card: Card, frames: Keyframe[], duration: number, delay = 0): void {
    this.#land(card);
    const animation = this.#animate(this.elements.get(card), frames, duration, delay);
    if (!animation) return;
    this.#flights.set(card, { from: frames[0]?.transform as string, animation });
    animation.onfinish = () => this.#flights.get(card)?.animation === animation && this.#flights.delete(card);
  }

  #land(card: Card): void {
    this.#flights.get(card)?.animation.cancel();
    this.#flights.delete(card);
  }

  #animate(element: Element | null | undefined, frames: Keyframe[], duration: number, delay = 0) {
    if (this.pace === 0) return undefined;
    return element?.animate(frames, { duration: duration * this.pace, delay: delay * this.pace, fill: "backwards" });
  }
}
