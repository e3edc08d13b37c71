// Says what each part of a text is. Together the parts hold all of it but blank lines, comments and Markdown.
import { checkText } from "../rules/board-text.ts";
import { type Line, linesOf, roleOf } from "../rules/typed-board.ts";
import { DECK_DIGITS, deckStringOn, digitsOn } from "./deck-string.ts";
import type { Syntax } from "./format.ts";
import { kpat } from "./kpat.ts";
import { REVERSED } from "./ksolve.ts";
import { diagram } from "./shootme.ts";
import { solvitaire } from "./solvitaire.ts";
import { UNREAD_PRINTOUTS } from "./unread-printouts.ts";

/** A line, or a document of several. */
export type Part = { readonly line: number; readonly text: string } & (
  | { readonly kind: "document"; readonly syntax: Syntax }
  /** `rest` is what else stands on its line. */
  | { readonly kind: "link" | "deck"; readonly rest: string }
  /** `pile` is the waste or the foundations, and `empty` may be an empty column. */
  | { readonly kind: "stock" | "pile" | "cards" | "empty"; readonly tidied: Line }
  | { readonly kind: "words" }
);

const SYNTAXES = [kpat, solvitaire, diagram, ...UNREAD_PRINTOUTS];
const LINK = /(?:\b\w{2,9}:\/\/[^\s#]{0,999})?#(?:[\w-]{1,20}=[^\s&#]{0,40}&)*(?:deal|board)=(?:(?!\]\()[!-~])*/g;

/** A `#` begins a comment, unless it marks a number that follows a word, as in "Won #12". */
const withoutComment = (text: string) => text.replace(/^\s*#.*|(\d)\s+#.*|#(?! ?(?:ms)?\d).*/i, "$1");

function partsOnLine(text: string, line: number): Part[] {
  checkText(text);
  const outsideComment = text.replace(/(^|\s)#\s(?!\d).*/, "");
  const links = outsideComment.match(LINK)?.map((link) => link.replace(/[.,;!?)\]>"'*`]+$/, ""));
  if (links) return links.map((link) => ({ kind: "link", line, text: link, rest: outsideComment.replace(LINK, " ") }));
  const deck = deckStringOn(text);
  if (deck) return [{ kind: "deck", line, text: deck.digits, rest: withoutComment(deck.rest) }];
  const [tidied] = linesOf(text, line);
  if (!tidied) return [];
  const role = REVERSED.test(tidied.text) ? "stock" : roleOf(tidied.text);
  if (!role || role === "draw") return [{ kind: "words", line, text: withoutComment(text) }];
  return [
    { kind: role === "waste" || role === "foundations" ? "pile" : role, line, text: withoutComment(text), tidied },
  ];
}

function partsOnLines(text: string, firstLine: number): Part[] {
  const parts: Part[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const last = parts.at(-1);
    const wrapped = last?.kind === "deck" && last.text.length < DECK_DIGITS && digitsOn(line);
    if (wrapped) parts[parts.length - 1] = { ...last, text: last.text + wrapped };
    else parts.push(...partsOnLine(line, firstLine + index));
  }
  return parts;
}

const breaksIn = (text: string) => text.split("\n").length - 1;

export function partsOf(file: string): Part[] {
  const text = file
    .normalize("NFKC")
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  const syntax = SYNTAXES.find(({ extent }) => extent.test(text));
  if (!syntax) return partsOnLines(text, 1);
  let line = 1;
  // Every other stretch is a document.
  return text.split(new RegExp(`(${syntax.extent.source})`, syntax.extent.flags)).flatMap((stretch, index): Part[] => {
    const first = line;
    line += breaksIn(stretch);
    return index % 2 ? [{ kind: "document", line: first, text: stretch, syntax }] : partsOnLines(stretch, first);
  });
}
