// Written by train/calibration.js.
export const FITTED = {
  1: { games: 900, curve: [-0.032, 1.129, 0.066, -0.202, 0.085] },
  3: { games: 1100, curve: [-0.118, 1.059, 0.109, -0.07, 0.014] },
};
