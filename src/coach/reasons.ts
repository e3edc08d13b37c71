import type { Card } from "../rules/cards.ts";

export const TIP_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export type TipNumber = (typeof TIP_NUMBERS)[number];

/** What can be said for a move, with the facts that make it true. */
export interface Merits {
  "table-first": object;
  "low-card": object;
  "low-card-from-waste": object;
  safe: object;
  "keeps-parent": { parent: Card; child: Card };
  "column-before-waste": { rival: Card };
  "turns-up": object;
  "frees-card": { freed: Card; isUp: boolean };
  "starts-chain": { link: Card; freed: Card };
  deepest: { faceDown: number };
  "better-king": { follower: Card };
  "room-for-king": { king: Card };
  // No tip explains these.
  "brings-within-reach": { reached: Card };
  "gives-a-place": { reached: Card };
  "only-move": object;
  "keeps-win": object;
  "tested-best": object;
  "long-shot": object;
}

/** What can be said against one. */
export interface Faults {
  "skips-table": { waiting: Card };
  "regroups-stock": object;
  "not-yet-safe": object;
  "strands-child": { child: Card };
  "blocks-column": { blocked: Card };
  "risky-dig": object;
  shallower: { column: number };
  "worse-king": { king: Card };
  "no-king-ready": object;
}

type Coded<Facts> = { [Code in keyof Facts]: { code: Code } & Facts[Code] }[keyof Facts];
export type Merit = Coded<Merits>;
export type Fault = Coded<Faults>;
