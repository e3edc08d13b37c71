/** Other programs' ways to number their deals. */
export const NUMBERINGS = ["greenfelt", "pysol", "microsoft", "shootme"] as const;
export type Numbering = (typeof NUMBERINGS)[number];
/** All that is read besides Jielong's own numbers, links and board text. */
export type Format =
  | Numbering
  | "message"
  | "deck-string"
  | "solvitaire"
  | "solvitaire-printout"
  | "minimal-printout"
  | "printout"
  | "kpat"
  | "ksolve"
  | "sigoden";
