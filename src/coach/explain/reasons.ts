// All that the coach can say, as codes with the facts that make each true. `messages/` words them.
import type { Card } from "../../rules/cards.ts";
import type { DeadColumn } from "../judge/dead-column.ts";

export const TIP_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export type TipNumber = (typeof TIP_NUMBERS)[number];

/** The recurring ideas about the stock, which the nine tips leave out. */
export const IDEAS = ["look-first", "shift", "beneath", "from-the-back", "keep-threes", "this-pass"] as const;
export type Idea = (typeof IDEAS)[number];

export type Theme = TipNumber | Idea;
export const THEMES: readonly Theme[] = [...TIP_NUMBERS, ...IDEAS];

/** The themes that have a lesson, in the order of the course. Looking first takes no practice. */
export const COURSE = [...TIP_NUMBERS, "beneath", "shift", "keep-threes", "from-the-back", "this-pass"] as const;
export type LessonTheme = (typeof COURSE)[number];

export const tipOf = (theme: Theme | null | undefined): TipNumber | null => (typeof theme === "number" ? theme : null);

/** What a tip says for moving `card`. */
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
}

/** What a hint rests on, where no tip does. */
export interface Grounds {
  "look-first": { unseen: number };
  shift: { taken: Card; reached: Card };
  beneath: { taken: Card; reached: Card };
  /** Without the move, the line would fail at this card. */
  "keeps-reach": { reached: Card };
  "makes-way": { follower: Card };
  /** The line does not need the move. It would put the card out of reach, or else the card is one fewer to find a place for. */
  "while-in-reach": { spoiler: Card };
  spare: object;
  /** Its follow-up, or the comparison with another move, is all the reason that it needs. */
  plain: object;
  "only-move": object;
  "keeps-win": object;
  "long-shot": object;
  "dead-column": DeadColumn;
  stuck: object;
  won: object;
}

/** Why one move is worse than another. Each is given only when it is what makes the difference. */
export interface Causes {
  "skips-table": { waiting: Card };
  "needed-as-parent": { parent: Card; child: Card };
  "blocks-column": { blocked: Card };
  shallower: { deeper: Card; faceDown: number };
  "worse-king": { king: Card };
  "no-king-ready": { blocked: Card };
  "takes-place": { blocked: Card };
  "out-of-reach": { lost: Card };
  buried: { lost: Card };
  "never-reached": { taken: Card; lost: Card };
  "too-soon": { unseen: number };
}

type Coded<Facts> = { [Code in keyof Facts]: { code: Code } & Facts[Code] }[keyof Facts];
export type Merit = Coded<Merits>;
export type Reason = Coded<Merits & Grounds> & { readonly theme: Theme | null };
export type Cause = Coded<Causes> & { readonly theme: Theme | null };
