import type { Point } from "../frame.ts";
import { ABOVE_THE_REST, pose } from "../motion.ts";
import { type Celebration, kingsFirst } from "./celebration.ts";

const STOPS = 72;
const MS = { dance: 5200, behind: 58, pearlAhead: 260 };
/** The share of its dance that a card takes to join the line, and again to leave it. */
const JOINING = 0.07;

/** The cards join head to tail, as the game's Chinese name says, and chase a pearl round the table like a dancing dragon. */
export const celebrate: Celebration = ({ layout, elements, overlay }, signal) => {
  const { stage, card: size } = layout;
  const reach = { x: (stage.width - 1.6 * size.height) / 2, y: (stage.height - 1.6 * size.height) / 2 };
  // It winds three times across the narrow way for each time along the other.
  const [acrossTurns, downTurns] = stage.height > stage.width ? [3, 1] : [1, 2];
  const pathAt = (share: number): Point => ({
    x: (stage.width - size.width) / 2 + reach.x * Math.sin(2 * Math.PI * acrossTurns * share),
    y:
      (stage.height - size.height) / 2 -
      reach.y * Math.cos(2 * Math.PI * downTurns * share + (downTurns - 1) * (Math.PI / 2)),
  });
  let heading = 0;
  const stops = Array.from({ length: STOPS + 1 }, (_, stop) => {
    const [here, next] = [pathAt(stop / STOPS), pathAt((stop + 0.1) / STOPS)];
    const degrees = (Math.atan2(next.x - here.x, here.y - next.y) * 180) / Math.PI;
    // The short way round from the last stop.
    heading = degrees + 360 * Math.round((heading - degrees) / 360);
    return { here, heading, offset: JOINING + ((1 - 2 * JOINING) * stop) / STOPS };
  });

  const cards = kingsFirst(layout);
  const dances = cards.map(([card, place], order) => {
    const element = elements.get(card) as HTMLElement;
    const girth = 1.25 - 0.75 * (order / cards.length) ** 1.5;
    const frames = [
      { transform: pose(place) },
      ...stops.map(({ here, heading, offset }) => ({ offset, transform: pose(here, heading, girth) })),
      { transform: pose(place, 360 * Math.round(heading / 360)) },
    ];
    const { zIndex } = element.style;
    element.style.zIndex = String(2 * ABOVE_THE_REST - order);
    signal.addEventListener("abort", () => Object.assign(element.style, { zIndex }));
    return element.animate(frames, { duration: MS.dance, delay: MS.pearlAhead + order * MS.behind });
  });

  const pearl = overlay.appendChild(Object.assign(document.createElement("div"), { className: "pearl" }));
  const rolling = stops.map(({ here, offset }) => ({ offset, transform: pose(here), opacity: 1 }));
  const unlit = (share: number) => ({ transform: pose(pathAt(share), 0, 0), opacity: 0 });
  pearl.animate([unlit(0), ...rolling, unlit(1)], MS.dance);
  signal.addEventListener("abort", () => {
    pearl.remove();
    for (const dance of dances) dance.cancel();
  });
  return new Promise((resolve) => dances.at(-1)?.addEventListener("finish", resolve));
};
