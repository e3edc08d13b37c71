import { type Celebration, kingsFirst } from "./celebration.ts";
import { snapshot } from "./snapshot.ts";

/** A card leaves one print at each tick, however many frames the screen shows. */
const TICK_MS = 20;
const TICKS_BETWEEN_CARDS = 7;
const BOUNCE = 0.76;
/** In the stage's heights, a tick, a tick. */
const GRAVITY = 0.0011;
/** In the stage's widths, a tick. */
const ACROSS = { least: 0.005, most: 0.013 };
const MOST_DENSITY = 2;

const anyBetween = (least: number, most: number) => least + Math.random() * (most - least);

/** The cards leap off the foundations and bounce away, each leaving its trail, as they have since 1990. */
export const celebrate: Celebration = async ({ layout, elements, overlay }, signal) => {
  const { stage, card: size } = layout;
  const density = Math.min(devicePixelRatio, MOST_DENSITY);
  const waiting = await Promise.all(
    kingsFirst(layout).map(async ([card, { x, y }]) => {
      const element = elements.get(card) as HTMLElement;
      const print = await snapshot(element.querySelector("svg") as SVGSVGElement, size, density);
      // Most go the long way, across the table.
      const direction = Math.random() < x / stage.width ? -1 : 1;
      const across = direction * anyBetween(ACROSS.least, ACROSS.most) * stage.width;
      return { element, print, x, y, across, down: -anyBetween(0, 10 * GRAVITY) * stage.height };
    }),
  );
  if (signal.aborted) return;
  const canvas = overlay.appendChild(document.createElement("canvas"));
  Object.assign(canvas, { width: stage.width * density, height: stage.height * density });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  signal.addEventListener("abort", () => {
    canvas.remove();
    for (const element of elements.values()) element.style.opacity = "";
  });

  const floor = stage.height - size.height;
  let [flying, ticks] = [[] as typeof waiting, 0];
  const tick = () => {
    const next = ticks++ % TICKS_BETWEEN_CARDS === 0 && waiting.shift();
    if (next) {
      next.element.style.opacity = "0";
      flying.push(next);
    }
    for (const card of flying) {
      card.down += GRAVITY * stage.height;
      card.x += card.across;
      card.y = Math.min(card.y + card.down, floor);
      if (card.y === floor) card.down *= -BOUNCE;
      context.drawImage(card.print, Math.round(card.x * density), Math.round(card.y * density));
    }
    flying = flying.filter(({ x }) => x > -size.width && x < stage.width);
  };
  const start = performance.now();
  while (!signal.aborted && waiting.length + flying.length > 0) {
    const now = await new Promise(requestAnimationFrame);
    while (!signal.aborted && ticks < (now - start) / TICK_MS) tick();
  }
};
