import { wilsonInterval } from "../dist/game/interval.js";
import { parseDealNumber } from "../dist/rules/deal.js";
import { LINE_KINDS } from "../dist/solver/solve.js";

/** @param {string} text */
export function lineKindIn(text) {
  const kind = LINE_KINDS.find((each) => each === text);
  if (!kind) throw new Error(`--line takes one of ${LINE_KINDS.join(", ")}.`);
  return kind;
}

/** @param {string} range `A..B`, or one number */
export function dealsIn(range) {
  const [first, last = first] = range.split("..").map(parseDealNumber);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** @param {number[]} values */
export function percentiles(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (fraction) => Number(sorted[Math.ceil(fraction * sorted.length) - 1]?.toPrecision(3));
  return { median: at(0.5), p95: at(0.95), p99: at(0.99), worst: at(1) };
}

/**
 * @param {number} count
 * @param {number} total
 */
export function share(count, total) {
  const percent = (fraction) => (100 * fraction).toFixed(2);
  return `${percent(count / total)}% (${count} of ${total}; 95%: ${wilsonInterval(count, total).map(percent).join(" to ")})`;
}

/**
 * Runs the work, and adds its milliseconds to `times`.
 * @template Result
 * @param {number[]} times
 * @param {() => Result} work
 */
export function timed(times, work) {
  const started = performance.now();
  const result = work();
  times.push(performance.now() - started);
  return result;
}

/**
 * Runs the work, and gives the processor time that it took, which other programs disturb less than the clock's.
 * @template Result
 * @param {() => Result} work
 */
export function cpuTimed(work) {
  const started = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(started);
  return { result, ms: (user + system) / 1000 };
}
