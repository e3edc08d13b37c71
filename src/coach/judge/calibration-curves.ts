/** By draw count, the weights of the terms in calibration.ts. bench/tune-chance.js fits them. */
export const CURVES = { 1: [-0.264, 1.468, 0.634, -0.699], 3: [0.545, 1.313, -0.213, -0.311] };
