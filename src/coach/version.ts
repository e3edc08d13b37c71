/** Raised whenever the coach may judge a move otherwise than before, so that stored judgements are made again. */
export const COACH_VERSION = 2;
