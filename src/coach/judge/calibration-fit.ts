// Written by train/calibration.js.
export const FITTED = {
  1: { games: 1800, curve: [-0.158, 1.07, 0.165, -0.126, -0.041] },
  3: { games: 5400, curve: [-0.164, 1.117, 0.222, -0.08, -0.108] },
};
