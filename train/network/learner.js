import { readFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { FEATURE_COUNT, MOST_FEATURES } from "../../dist/coach/judge/network/features.js";
import { MIXERS, UNITS } from "../../dist/coach/judge/network/network.js";

/** @import { Features } from "../../dist/coach/judge/network/features.js" */
/** @typedef {Awaited<ReturnType<typeof makeLearner>>} Learner */

/** How many of the latest examples are kept to learn from. Taken at random, they are not all of one game. */
const KEPT = 1 << 17;
const LARGEST_GROUP = 8;
/** How many kept groups are learnt from for each new one. */
const REPLAYS = 2;
/** A rare feature learns faster than a common one, by up to this much. */
const MOST_HASTE = 8;
const MIXER_RATE = 0.1;
/** Play depends on the differences within a group, so errors in those count this many times more than their shared error. */
const CONTRAST = 6;

/** @param {WebAssembly.Memory} memory */
async function compileKernels(memory) {
  const source = readFileSync(new URL("kernels.as.ts", import.meta.url), "utf8");
  const { binary, stderr } = await asc.compileString(
    `const UNITS: usize = ${UNITS}; const MIXERS: usize = ${MIXERS};\n${source}`,
    { optimizeLevel: 3, enable: ["simd"], runtime: "stub", importMemory: true },
  );
  if (!binary) throw new Error(stderr.toString());
  const { exports } = await WebAssembly.instantiate(new WebAssembly.Module(new Uint8Array(binary)), {
    env: { memory },
  });
  return /** @type {Record<string, (...addressesAndNumbers: number[]) => number>} */ (exports);
}

/**
 * The network in floating point, with the examples that it learns from. They come in groups of rival states.
 * @param {() => number} random from 0 to 1
 */
export async function makeLearner(random) {
  const memory = new WebAssembly.Memory({ initial: 1800 });
  const { forward, teachMixers, teachRows } = await compileKernels(memory);
  let free = 1024;
  /** The address of some unused bytes. @param {number} bytes */
  const allot = (bytes) => {
    const address = free;
    free += 64 * Math.ceil(bytes / 64);
    return address;
  };
  const floats = (/** @type {number} */ length) => new Float32Array(memory.buffer, allot(4 * length), length);
  const shorts = (/** @type {number} */ length) => new Uint16Array(memory.buffer, allot(2 * length), length);
  const rows = floats(FEATURE_COUNT * UNITS).fill(0);
  const mixers = floats(MIXERS * UNITS);
  const rates = floats(FEATURE_COUNT).fill(1);
  const asked = shorts(MOST_FEATURES);
  const examples = shorts(KEPT * MOST_FEATURES);
  const [rowsAt, mixersAt, ratesAt, askedAt, examplesAt] = [rows, mixers, rates, asked, examples].map(
    (array) => array.byteOffset,
  );
  const slopesAt = allot(4 * UNITS);
  /** Room for each example of a group to keep its working. */
  const working = Array.from({ length: LARGEST_GROUP }, () => ({
    unitsAt: allot(4 * UNITS),
    mixedAt: allot(4 * MIXERS),
    error: 0,
  }));
  const lengths = new Uint8Array(KEPT);
  const targets = new Float32Array(KEPT);
  /** By feature, in how many examples it was. */
  const counts = new Float64Array(FEATURE_COUNT);
  /** Where each of the latest groups begins, counted in examples. */
  const starts = new Float64Array(KEPT / 4);
  let added = 0;
  let groups = 0;
  for (const index of rows.keys()) rows[index] = 0.03 * (random() - 0.5);
  for (const index of mixers.keys()) mixers[index] = 0.3 * (random() - 0.5);

  const chanceFor = (/** @type {number} */ score) => 1 / (1 + Math.exp(-score));
  const exampleAt = (/** @type {number} */ slot) => examplesAt + 2 * slot * MOST_FEATURES;

  /** @param {number} group @param {number} rate */
  function learnFrom(group, rate) {
    const first = starts[group % starts.length];
    const size = starts[(group + 1) % starts.length] - first;
    let shared = 0;
    for (let index = 0; index < size; index++) {
      const slot = (first + index) % KEPT;
      const work = working[index];
      work.error =
        targets[slot] -
        chanceFor(forward(rowsAt, mixersAt, exampleAt(slot), lengths[slot], work.unitsAt, work.mixedAt));
      shared += work.error / size;
    }
    for (let index = 0; index < size; index++) {
      const slot = (first + index) % KEPT;
      const { error, unitsAt, mixedAt } = working[index];
      const step = rate * (shared + CONTRAST * (error - shared));
      teachMixers(mixersAt, unitsAt, mixedAt, slopesAt, MIXER_RATE * step);
      teachRows(rowsAt, ratesAt, exampleAt(slot), lengths[slot], slopesAt, step);
    }
  }

  return {
    rows,
    mixers,
    counts,
    rate: 0,
    chanceFor,
    /** @param {Features} features */
    score({ active, length }) {
      asked.set(active);
      return forward(rowsAt, mixersAt, askedAt, length, working[0].unitsAt, working[0].mixedAt);
    },
    /** Keeps an example. @param {Features} features @param {number} target the chance that they should have */
    add({ active, length }, target) {
      const slot = added++ % KEPT;
      examples.set(active, slot * MOST_FEATURES);
      lengths[slot] = length;
      targets[slot] = target;
      for (let index = 0; index < length; index++) counts[active[index]]++;
      if (added % 50_000 > 0) return;
      for (const [feature, count] of counts.entries())
        rates[feature] = Math.min(MOST_HASTE, Math.sqrt(added / (4 * count + 1)));
    },
    /** Makes a group of the examples added since the last, and learns a little. */
    closeGroup() {
      starts[++groups % starts.length] = added;
      for (let replay = 0; replay < REPLAYS; replay++) {
        learnFrom(groups - 1 - Math.floor(random() * Math.min(groups, starts.length - 1)), this.rate);
      }
    },
  };
}
