// Finds an arrow's way from one box to another, clear of ranks and suits wherever there is such a way.
import type { Box, Point, Size } from "../frame.ts";

/** A cubic Bézier curve: its start, two control points and end. */
export type Curve = readonly [Point, Point, Point, Point];

export interface Terrain {
  readonly stage: Size;
  /** A card's width, which is the measure of everything here. */
  readonly unit: number;
  /** What must stay readable. */
  readonly print: readonly Box[];
  /** What is better gone round. */
  readonly cards: readonly Box[];
}

/** What a length of arrow costs, against the same length over bare felt. */
const COSTS = { overCard: 1.2, overPrint: 40, offStage: 100, perRadian: 0.55 };
/** How far the curve runs straight out of a box, or into one, in card widths. */
const REACHES = [0.35, 0.9, 1.8, 3.2];
const SHORTEST = 0.95;
const INSET = 0.13;
const CLEARANCE = 0.06;
const SAMPLES = 32;

export function pointOn([a, b, c, d]: Curve, t: number): Point {
  const along = (key: "x" | "y") =>
    (1 - t) ** 3 * a[key] + 3 * (1 - t) ** 2 * t * b[key] + 3 * (1 - t) * t ** 2 * c[key] + t ** 3 * d[key];
  return { x: along("x"), y: along("y") };
}

const isNear = (box: Box, { x, y }: Point, margin: number) =>
  x > box.x - margin && x < box.x + box.width + margin && y > box.y - margin && y < box.y + box.height + margin;

/** Where an arrow may meet a box, each with a control point: at the top, at the foot, and on either side below the print. */
function endsAt({ x, y, width, height }: Box, unit: number): [Point, Point][] {
  const inset = width < unit ? 0 : INSET * unit;
  const low = y + height - 0.5 * Math.min(width, height);
  const sides = [
    [x + width / 2, y + inset, 0, -1],
    [x + width / 2, y + height - inset, 0, 1],
    [x + inset, low, -1, 0],
    [x + width - inset, low, 1, 0],
  ] as const;
  return sides.flatMap(([x, y, across, down]) =>
    REACHES.map((reach): [Point, Point] => [
      { x, y },
      { x: x + across * reach * unit, y: y + down * reach * unit },
    ]),
  );
}

function costOf(curve: Curve, { stage, unit, print, cards }: Terrain, limit: number): number {
  let [cost, length, last, heading] = [0, 0, curve[0], Number.NaN];
  for (let sample = 1; sample <= SAMPLES && cost < limit; sample++) {
    const point = pointOn(curve, sample / SAMPLES);
    const [step, angle] = [
      Math.hypot(point.x - last.x, point.y - last.y) / unit,
      Math.atan2(point.y - last.y, point.x - last.x),
    ];
    const turn = Math.acos(Math.cos(angle - heading)) || 0;
    cost += step + COSTS.perRadian * turn * (1 + 4 * turn);
    if (!isNear({ x: 0, y: 0, ...stage }, point, -CLEARANCE * unit)) cost += COSTS.offStage * step;
    if (cards.some((box) => isNear(box, point, 0))) cost += COSTS.overCard * step;
    if (print.some((box) => isNear(box, point, CLEARANCE * unit))) cost += COSTS.overPrint * step;
    [length, last, heading] = [length + step, point, angle];
  }
  return length < SHORTEST ? Infinity : cost;
}

export function route(from: Box, to: Box, terrain: Terrain): Curve {
  let best: { curve?: Curve; cost: number } = { cost: Infinity };
  for (const [start, outward] of endsAt(from, terrain.unit))
    for (const [end, inward] of endsAt(to, terrain.unit)) {
      const curve = [start, outward, inward, end] as const;
      const cost = costOf(curve, terrain, best.cost);
      if (cost < best.cost) best = { curve, cost };
    }
  return best.curve as Curve;
}

/** Whether an arrow passes beneath one of the boxes as it sets out, and so seems to start from that one. */
export function setsOutBeneath(curve: Curve, boxes: readonly Box[]): boolean {
  const outset = Array.from({ length: SAMPLES }, (_, sample) => pointOn(curve, (sample + 1) / SAMPLES / 4));
  return outset.some((point) => boxes.some((box) => isNear(box, point, 0)));
}
