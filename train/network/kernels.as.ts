// The trainer's arithmetic, in AssemblyScript, as SIMD makes it several times faster. learner.js lays the memory out.
// UNITS and MIXERS are given when it is compiled. Arguments of type usize are addresses.

const ROW: usize = 4 * UNITS;

function sumOf(lanes: v128): f32 {
  return (
    f32x4.extract_lane(lanes, 0) +
    f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) +
    f32x4.extract_lane(lanes, 3)
  );
}

/** Adds `by` times one row to another. */
function addTimes(to: usize, from: usize, by: f32): void {
  const times = f32x4.splat(by);
  for (let at: usize = 0; at < ROW; at += 32) {
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(v128.load(from + at), times)));
    v128.store(to + at, f32x4.add(v128.load(to + at, 16), f32x4.mul(v128.load(from + at, 16), times)), 16);
  }
}

/** Sets the units to the sum of the active features' rows, where that is above zero. */
function activate(rows: usize, active: usize, length: usize, units: usize): void {
  const zero = f32x4.splat(0);
  for (let part: usize = 0; part < ROW; part += 128) {
    let a = zero;
    let b = zero;
    let c = zero;
    let d = zero;
    let e = zero;
    let f = zero;
    let g = zero;
    let h = zero;
    for (let index: usize = 0; index < length; index++) {
      const at = rows + part + ROW * load<u16>(active + 2 * index);
      a = f32x4.add(a, v128.load(at));
      b = f32x4.add(b, v128.load(at, 16));
      c = f32x4.add(c, v128.load(at, 32));
      d = f32x4.add(d, v128.load(at, 48));
      e = f32x4.add(e, v128.load(at, 64));
      f = f32x4.add(f, v128.load(at, 80));
      g = f32x4.add(g, v128.load(at, 96));
      h = f32x4.add(h, v128.load(at, 112));
    }
    v128.store(units + part, f32x4.pmax(a, zero));
    v128.store(units + part, f32x4.pmax(b, zero), 16);
    v128.store(units + part, f32x4.pmax(c, zero), 32);
    v128.store(units + part, f32x4.pmax(d, zero), 48);
    v128.store(units + part, f32x4.pmax(e, zero), 64);
    v128.store(units + part, f32x4.pmax(f, zero), 80);
    v128.store(units + part, f32x4.pmax(g, zero), 96);
    v128.store(units + part, f32x4.pmax(h, zero), 112);
  }
}

/** The log odds for some features. Even mixers speak for a win, and odd ones against it. */
export function forward(rows: usize, mixers: usize, active: usize, length: usize, units: usize, mixed: usize): f32 {
  activate(rows, active, length, units);
  let score: f32 = 0;
  for (let mixer: usize = 0; mixer < MIXERS; mixer++) {
    let even = f32x4.splat(0);
    let odd = even;
    for (let at: usize = 0, row = mixers + ROW * mixer; at < ROW; at += 32) {
      even = f32x4.add(even, f32x4.mul(v128.load(units + at), v128.load(row + at)));
      odd = f32x4.add(odd, f32x4.mul(v128.load(units + at, 16), v128.load(row + at, 16)));
    }
    const sum = max<f32>(sumOf(f32x4.add(even, odd)), 0);
    store<f32>(mixed + 4 * mixer, sum);
    score += mixer & 1 ? -sum : sum;
  }
  return score;
}

/** After `forward`, moves the mixers so that the score rises by `step`, and leaves in `slopes` how each unit bears on it. */
export function teachMixers(mixers: usize, units: usize, mixed: usize, slopes: usize, step: f32): void {
  memory.fill(slopes, 0, ROW);
  for (let mixer: usize = 0; mixer < MIXERS; mixer++) {
    if (load<f32>(mixed + 4 * mixer) <= 0) continue;
    const sign: f32 = mixer & 1 ? -1 : 1;
    addTimes(slopes, mixers + ROW * mixer, sign);
    addTimes(mixers + ROW * mixer, units, sign * step);
  }
  for (let at: usize = 0; at < ROW; at += 16) {
    v128.store(slopes + at, v128.and(v128.load(slopes + at), f32x4.gt(v128.load(units + at), f32x4.splat(0))));
  }
}

/** After `teachMixers`, moves each active feature's row by `step` times its own rate. */
export function teachRows(rows: usize, rates: usize, active: usize, length: usize, slopes: usize, step: f32): void {
  for (let index: usize = 0; index < length; index++) {
    const feature: usize = load<u16>(active + 2 * index);
    addTimes(rows + ROW * feature, slopes, step * load<f32>(rates + 4 * feature));
  }
}
