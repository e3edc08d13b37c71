// Written by train/calibration.js.
export const FITTED = {
  1: { games: 1800, curve: [-0.158, 1.07, 0.165, -0.126, -0.041] },
  3: { games: 1800, curve: [-0.079, 1.038, 0.039, 0.032, -0.082] },
};
