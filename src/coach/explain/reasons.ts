// All that the coach can say, as codes with the facts that make each true. `messages/` words them.
import type { Card } from "../../rules/cards.ts";
import type { DeadColumn } from "../judge/dead-column.ts";

export const TIP_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export type TipNumber = (typeof TIP_NUMBERS)[number];

/** What a hint says for itself. `card` is the one that it moves, and `target` one that lies on a face-down card. */
export interface Grounds {
  safe: { card: Card };
  look: { unseen: number };
  // Why a tempting move can wait for the look.
  "comes-round": { card: Card };
  "may-be-needed": { card: Card };
  "place-may-be-needed": { card: Card };
  "can-wait": { card: Card };
  // The aim of a line.
  "turns-up": { target: Card };
  "free-with": { target: Card; parent: Card };
  "free-up": { target: Card };
  "free-king": { target: Card };
  // What a move does for the line, or gains by itself.
  split: { card: Card; under: Card };
  /** `over` lies on the card on its foundation, and must come down first. */
  borrow: { card: Card; child: Card; over?: Card };
  "gives-place": { card: Card; follower: Card };
  "goes-up-first": { card: Card; follower: Card };
  "makes-room": { card: Card; follower: Card };
  "brings-into-reach": { card: Card; reached: Card };
  uncovers: { card: Card; reached: Card };
  "keeps-in-reach": { card: Card; reached: Card };
  "while-in-reach": { card: Card; spoiler: Card };
  parks: { card: Card };
  extra: { card: Card };
  "on-long-way": { card: Card };
  "last-chance": { card: Card };
  "leaves-next": { card: Card; next: Card };
  "thins-stock": { card: Card };
  "empties-column": { card: Card };
  // What later moves are for, which the aim does not need.
  "aside-thins-stock": { cards: readonly Card[] };
  "aside-empties-column": { card: Card };
  "aside-safe": object;
  // What the line has over another.
  "keeps-playable": { cards: readonly Card[] };
  deeper: { card: Card; faceDown: number; rival: Card };
  "further-back": { card: Card; rival: Card };
  "spares-stock": object;
  "before-looking": object;
  // How the game stands.
  "no-plan": object;
  "all-face-up": object;
  "only-move": object;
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

export type Coded<Facts> = { [Code in keyof Facts]: { code: Code } & Facts[Code] }[keyof Facts];
export type Reason = Coded<Grounds>;
export type Cause = Coded<Causes> & { readonly tip: TipNumber | null };
