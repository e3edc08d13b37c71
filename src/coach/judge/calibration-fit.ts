// Written by train/calibration.js.
export const FITTED = {
  1: { curve: [0, 1, 0, 0, 0] },
  3: { curve: [0, 1, 0, 0, 0] },
};
