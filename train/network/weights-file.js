import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { QUESTIONS } from "../../dist/coach/judge/network/features.js";

/** A feature met less often than this has learnt little but its random start, and zeros compress better. */
const LEAST_COUNT = 200;
/** Weights beyond this are clipped. They are few, and a finer step for the rest is worth more. */
const LARGEST_ROW_WEIGHT = 1;

const base64 = (/** @type {number[]} */ bytes) => Buffer.from(Int8Array.from(bytes).buffer).toString("base64");
const toByte = (/** @type {number} */ steps) => Math.max(-127, Math.min(127, Math.round(steps)));

/**
 * Rounds the weights to bytes and writes them as the module that the product loads.
 * @param {string} path
 * @param {{ rows: Float32Array, mixers: Float32Array, counts: Float64Array }} learnt
 * @param {Record<string, number>} madeBy
 */
export function writeWeights(path, { rows, mixers, counts }, madeBy) {
  const units = rows.length / counts.length;
  const mixerCount = mixers.length / units;
  const rowStep = LARGEST_ROW_WEIGHT / 127;
  const mixerStep = Math.max(...mixers.map(Math.abs)) / 127;
  const isLearnt = (/** @type {number} */ index) => counts[Math.floor(index / units)] >= LEAST_COUNT;
  const byUnit = Array.from(
    mixers,
    (_, index) => mixers[(index % mixerCount) * units + Math.floor(index / mixerCount)],
  );
  const weights = {
    ...madeBy,
    questions: createHash("sha256").update(JSON.stringify(QUESTIONS)).digest("hex").slice(0, 16),
    scale: rowStep * mixerStep,
    mixers: base64(byUnit.map((weight) => toByte(weight / mixerStep))),
    rows: base64(Array.from(rows, (weight, index) => (isLearnt(index) ? toByte(weight / rowStep) : 0))),
  };
  const fields = Object.entries(weights).map(([name, value]) => `  ${name}: ${JSON.stringify(value)},\n`);
  writeFileSync(
    path,
    `// Written by train/network.js, which says what each field is.\nexport const WEIGHTS = {\n${fields.join("")}};\n`,
  );
}
