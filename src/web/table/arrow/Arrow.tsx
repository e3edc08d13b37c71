import { useId, useMemo } from "preact/hooks";
import { type Box, between } from "../frame.ts";
import type { Layout } from "../layout.ts";
import { type Curve, pointOn, route, setsOutBeneath } from "./route.ts";
import { terrainOf } from "./terrain.ts";
import "./arrow.css";

interface ArrowProps {
  layout: Layout;
  from: Box;
  /** Where to start instead, if `from` is hemmed in by what is avoided. */
  orFrom?: Box;
  to: Box;
  /** What else must stay readable, besides the table's ranks and suits. */
  avoiding: readonly Box[];
  label: string;
}

const STOPS = 48;

/** One outline, which swells from a fine tail to a head. */
function outlineOf(curve: Curve, width: number): string {
  const tip = curve[3];
  const spine = Array.from({ length: STOPS + 1 }, (_, stop) => pointOn(curve, stop / STOPS));
  while (spine.length > 3 && distance(spine.at(-2) ?? tip, tip) < 2.9 * width) spine.pop();
  const side = (sign: number) =>
    spine.flatMap((point, stop) => {
      const isNeck = stop === spine.length - 1;
      const next = spine[stop + 1] ?? tip;
      const aside = (half: number) => {
        const share = (sign * half * width) / distance(point, next);
        return `${point.x + share * (next.y - point.y)} ${point.y - share * (next.x - point.x)}`;
      };
      return [aside(0.24 + (0.26 * stop) / spine.length), ...(isNeck ? [aside(1.55)] : [])];
    });
  return `M${[...side(1), `${tip.x} ${tip.y}`, ...side(-1).reverse()].join("L")}z`;
}

const distance = (a: Curve[0], b: Curve[0]) => Math.hypot(a.x - b.x, a.y - b.y);

/** Where it cannot go round a rank or a suit, it passes beneath. */
export function Arrow({ layout, from, orFrom, to, avoiding, label }: ArrowProps) {
  const mask = useId();
  const [outline, print] = useMemo(() => {
    const terrain = terrainOf(layout, avoiding);
    const first = route(from, to, terrain);
    const curve = orFrom && setsOutBeneath(first, avoiding) ? route(orFrom, to, terrain) : first;
    return [outlineOf(curve, between(6, 0.12 * terrain.unit, 13)), terrain.print] as const;
  }, [layout, JSON.stringify([from, to, avoiding])]);
  return (
    <svg class="arrow" role="img" aria-label={label}>
      <mask id={mask} maskUnits="userSpaceOnUse">
        <rect width="100%" height="100%" fill="#fff" />
        {print.map((box) => (
          <rect {...box} rx={3} />
        ))}
      </mask>
      <path key={label} d={outline} mask={`url(#${mask})`} />
    </svg>
  );
}
