import type { Card } from "../../rules/cards.ts";
import type { Layout, Point } from "./layout.ts";
import { numberOfPile } from "./piles.ts";
import { ABOVE_THE_REST } from "./stacking.ts";

/** Kept here and not in the page, where it would give the face-down cards away. */
export const cardElements = new Map<Card, HTMLElement>();

const GLIDE_MS = 180;
const TURN_MS = 240;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function animate(element: Element | null | undefined, frames: Keyframe[], timing: KeyframeAnimationOptions) {
  return reducedMotion.matches ? undefined : element?.animate(frames, timing);
}

export const translation = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

const paperOf = (card: Card) => cardElements.get(card)?.firstElementChild;

function turnOver(card: Card, delay = 0) {
  const paper = paperOf(card);
  const timing: KeyframeAnimationOptions = { duration: TURN_MS, delay, fill: "backwards" };
  const edgeOn = [{ scale: "1" }, { scale: "0 1.04" }, { scale: "1" }];
  const faceFromHalfway = [{ opacity: 0 }, { opacity: 0, offset: 0.5 }, { opacity: 1, offset: 0.5 }, { opacity: 1 }];
  return [animate(paper, edgeOn, timing), animate(paper?.firstElementChild, faceFromHalfway, timing)];
}

/** The stylesheet glides cards to their places. This adds what it cannot know: which ones turn over. */
export function animateDifference(before: Layout, now: Layout): void {
  for (const [card, place] of now.places) {
    const was = before.places.get(card);
    const turned = (was?.showing === "back") !== (place.showing === "back");
    if (turned && was?.showing !== "buried" && place.showing !== "buried") turnOver(card);
  }
}

export function shake(cards: readonly Card[]): void {
  const frames = [0, -6, 6, -4, 3, 0].map((x) => ({ translate: `${x}px` }));
  for (const card of cards) animate(paperOf(card), frames, { duration: 320 });
}

let flourish: (Animation | undefined)[] = [];

/** Ends the deal or the celebration at once. */
export function skipFlourish(): void {
  for (const animation of flourish) animation?.cancel();
  flourish = [];
}

export function dealOut({ places, piles }: Layout): void {
  const stock = piles.get("stock") as Point;
  flourish = [...places].flatMap(([card, place]) => {
    const column = numberOfPile(place.pile);
    if (!column) return [];
    const delay = place.depth * 55 + column * 22;
    const frames = [{ transform: translation(stock) }, { transform: translation(place) }];
    const glide = animate(cardElements.get(card), frames, {
      duration: 260,
      delay,
      easing: "ease-out",
      fill: "backwards",
    });
    return place.showing === "back" ? [glide] : [glide, ...turnOver(card, delay + 160)];
  });
}

/** The cards leave the foundations one after another, wheel once round the table, and come home. */
export function celebrate({ places, viewport, card: size }: Layout): void {
  const STOPS = 40;
  const radius = { x: (viewport.width - size.width * 1.7) / 2, y: (viewport.height - size.height * 1.3) / 2 };
  const wheel = Array.from({ length: STOPS + 1 }, (_, stop) => {
    const angle = 0.9 + (stop / STOPS) * 2 * Math.PI;
    const x = (viewport.width - size.width) / 2 + radius.x * Math.sin(angle);
    const y = (viewport.height - size.height) / 2 - radius.y * Math.cos(angle);
    return { offset: 0.1 + (0.8 * stop) / STOPS, transform: `${translation({ x, y })} rotate(${angle}rad)` };
  });
  const kingsFirst = [...places].sort(([, a], [, b]) => b.depth - a.depth);
  flourish = kingsFirst.map(([card, place], order) => {
    const home = (turns: number) => ({ transform: `${translation(place)} rotate(${turns}turn)` });
    const frames = [home(0), ...wheel, home(1)].map((frame) => ({ ...frame, zIndex: 3 * ABOVE_THE_REST - order }));
    return animate(cardElements.get(card), frames, { duration: 3600, delay: GLIDE_MS + order * 55 });
  });
}
