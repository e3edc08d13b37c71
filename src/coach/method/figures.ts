// Written by `node bench/method.js --write`.
import type { Figures } from "./ladder.ts";

export const FIGURES: Figures = {
  firstDeal: 1,
  deals: 10000,
  noHabit: 761,
  upTo: {
    "safe-cards": 923,
    "work-backwards": 1464,
    "look-first": 1583,
    "split-runs": 2149,
    borrow: 2331,
    "keep-two": 2939,
    "dig-deep": 3384,
    "from-the-back": 3562,
  },
  method: 3562,
  without: {
    "safe-cards": 2664,
    "work-backwards": 1800,
    "look-first": 3114,
    "split-runs": 2720,
    borrow: 3348,
    "keep-two": 2930,
    "dig-deep": 3026,
    "from-the-back": 3384,
  },
  againstTip: {
    "1": 3537,
    "2": 3313,
    "3": 3487,
    "4": 2664,
    "5": 2970,
    "6": 527,
    "7": 3026,
    "8": 3524,
    "9": 3235,
  },
  drawOne: 6869,
};
