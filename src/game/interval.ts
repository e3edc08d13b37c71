const Z_95 = 1.96;

/** Wilson's 95% interval for a share, which stays sensible for few trials and for shares near 0 or 1. */
export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  const centre = successes + Z_95 ** 2 / 2;
  const margin = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4);
  return [Math.max(0, centre - margin) / (trials + Z_95 ** 2), Math.min(1, (centre + margin) / (trials + Z_95 ** 2))];
}
