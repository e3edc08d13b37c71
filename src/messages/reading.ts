// Tells the player how their text was read.
import type { Reading } from "../formats/reading.ts";
import type { Messages } from "./en/index.ts";

/** The format or program, with the number that was taken. */
export function readingName(
  { formats, open }: Messages,
  { format, number }: Pick<Reading, "format" | "number">,
): string {
  if (number === null) return format ? formats[format] : open.ourBoard;
  return typeof number === "number" ? `${open.ourDeal} ${number}` : `${formats[number.numbering]} ${number.number}`;
}

/** A sentence for each kind of thing that was in the text and is not in the game. */
export const leftOut = ({ open }: Messages, { passLimit, passedOver }: Reading): string[] => [
  ...(passLimit ? [open.passLimit(passLimit)] : []),
  ...(passedOver.length > 0 ? [open.passedOver(passedOver)] : []),
];

/** Whether there is more to say than that it is one of our own deals or boards. */
export const needsTelling = ({ format, passLimit, passedOver }: Reading): boolean =>
  format !== null || passLimit !== null || passedOver.length > 0;
