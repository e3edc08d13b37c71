// What can be wrong with a file, or with another program's deal.
import type { Format } from "./names.ts";

declare module "../rules/errors.ts" {
  interface Problems {
    "column-length": { column: number; line: number };
    "file-too-long": { limitKiB: number };
    "too-many-deals": { limit: number };
    "several-games": { count: number };
    "no-game-found": { text: string };
    "which-number": { text: string };
    "unread-words": { text: string; line: number };
    "two-draws": { text: string; draw: number };
    picture: object;
    backup: object;
    "unread-printout": object;
    "short-seed": object;
    "unknown-numbering": { text: string };
    "bad-number": { text: string; range: string };
    "deck-length": { digits: number };
    "damaged-file": { where: string | null };
    "other-game": { text: string };
    "masked-cards": object;
    /** Says in which format, or in which deal of a file, another problem lies. */
    within: { format: Format | null; deal: number | null; problem: Problem };
  }
}
