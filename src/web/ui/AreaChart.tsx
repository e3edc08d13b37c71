import type { ComponentChildren } from "preact";
import "./charts.css";

interface AreaChartProps {
  /** From 0 to 1, one for each step so far. */
  shares: readonly number[];
  /** How many steps the whole width stands for. */
  steps: number;
  /** Drawn on top, where x is the step and y is 1 minus the share. */
  children?: ComponentChildren;
}

export function AreaChart({ shares, steps, children }: AreaChartProps) {
  const width = Math.max(1, steps);
  const line = shares.map((share, step) => `${step},${1 - share}`).join(" ");
  return (
    <svg class="chart" viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path class="chart-grid" d={`M0 0H${width}M0 .5H${width}M0 1H${width}`} />
      <polygon class="chart-area" points={`0,1 ${line} ${Math.max(0, shares.length - 1)},1`} />
      <polyline class="chart-line" points={line} />
      {children}
    </svg>
  );
}
