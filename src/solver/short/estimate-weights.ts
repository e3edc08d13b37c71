const DRAW_THREE = {
  dealtCard: 0.338,
  lastDealtCard: 0.292,
  blocker: 0.746,
  perLowerCardUnder: 0.152,
  perRankOverLowest: 0.033,
  perDealtRank: -0.042,
  perCardUp: 0.02,
  perCardInSight: -0.113,
  perRankInSight: -0.073,
  stockDraw: 0.989,
  wasteCard: 0.349,
  perWasteRank: 0.026,
  wasteBlocker: 0.274,
  perStockRank: 0.033,
  stockBeforeLower: 0.102,
};
export type EstimateWeights = typeof DRAW_THREE;

const DRAW_ONE: EstimateWeights = {
  dealtCard: -0.024,
  lastDealtCard: -0.245,
  blocker: 0.776,
  perLowerCardUnder: 0.087,
  perRankOverLowest: 0.041,
  perDealtRank: -0.016,
  perCardUp: -0.001,
  perCardInSight: -0.138,
  perRankInSight: -0.092,
  stockDraw: 1.079,
  wasteCard: 1.028,
  perWasteRank: -0.029,
  wasteBlocker: 0.321,
  perStockRank: 0,
  stockBeforeLower: -0.051,
};

/** What each feature of a state adds to the guess of the moves that it needs, as fitted by train/line-estimate.js. */
export const ESTIMATE_WEIGHTS = { 1: DRAW_ONE, 3: DRAW_THREE };
