// Deal numbers, ours and other programs', alone or among words. Any number is some deal, so no doubt is passed over.
import { parseDealNumber } from "../rules/deal.ts";
import { excerpt, InputError } from "../rules/errors.ts";
import type { DrawCount } from "../rules/position.ts";
import { unusualWords } from "./everyday-words.ts";
import { numberWithin, type Scheme } from "./format.ts";
import { greenfelt } from "./greenfelt.ts";
import { microsoft } from "./microsoft.ts";
import { NUMBERINGS, type Numbering } from "./names.ts";
import { pysol } from "./pysol.ts";
import type { Remark } from "./remarks.ts";
import { shootme } from "./shootme.ts";

export const SCHEMES: Record<Numbering, Scheme> = { greenfelt, pysol, microsoft, shootme };

export type DealNumber = number | { readonly numbering: Numbering; readonly number: string };

/** Solvitaire's seeds are our deals, as far as they go. */
const OUR_NAMES = /(?:jielong|solvitaire|klondike)(?: solitaire)?/gi;
const LAST_SOLVITAIRE_SEED = 2n ** 31n - 1n;
/** A seed of Microsoft's has about 68. The short numbers that its games show are something else. */
const LEAST_SEED_DIGITS = 40;

const GREEN_FELT_ADDRESS = /(?:https?:\/\/)?(?:www\.)?greenfelt\.net\/([\w-]{1,40})\/?\?\S{0,80}?game=/i;
/** All the digits that stand together, however they are grouped, or a range. */
const NUMBER = /(?:\bms|-|\b)\d+(?:(?:\.\.|[,.'_ -])\d+)*\b/gi;
const MARK = /(?:#|\b(?:deal|game|seed|number|no)|牌局|[編编][號号]|第)[ .:#=]{0,4}$/i;

export const numberingsIn = (text: string): Numbering[] => NUMBERINGS.filter((each) => SCHEMES[each].name.test(text));

const unknownNumbering = (name: string) =>
  new InputError({ code: "unknown-numbering", text: /^ran$/i.test(name) ? `KSolve ${name}` : excerpt(name) });

/** Without the marks between groups of three digits, or of five as PySolFC shows them. Other marks stay, to be refused. */
const ungrouped = (number: string) =>
  /^(?:ms)?(?:\d{1,3}([,.'_ ])\d{3}(?:\1\d{3})*|\d{1,5}([ -])\d{5}(?:\2\d{5})*)$/i.test(number)
    ? number.replace(/[,.'_ -]/g, "")
    : number;

function theirs(numbering: Numbering, typed: string): DealNumber {
  const number = ungrouped(typed);
  if (numbering === "microsoft" && /^\d+$/.test(number) && number.length < LEAST_SEED_DIGITS)
    throw new InputError({ code: "short-seed" });
  return { numbering, number };
}

/** `12` or `greenfelt:123`, as a field or an argument holds it, or null if it has more words than that. */
export function readDealNumber(typed: string): DealNumber | null {
  const text = typed.normalize("NFKC").trim();
  const [, name = "", number = ""] = /^([a-z][a-z -]{0,40}):(?!\/\/)(.*)$/i.exec(text) ?? [];
  if (!name) return numberingsIn(text).length > 0 ? null : parseDealNumber(text);
  const [numbering] = numberingsIn(name);
  if (!numbering) throw unknownNumbering(name.trim());
  if (name.replace(SCHEMES[numbering].name, "").trim()) return null;
  return theirs(numbering, number.replace(/^[\s#]+/, "").replace(/^ms /i, "ms"));
}

/** Sets a number apart from a word that leads up to it, as in `deal12` and a Green Felt address. */
const spaced = (rest: string) =>
  rest.replace(GREEN_FELT_ADDRESS, " greenfelt #").replace(/\b(deal|game|seed|no|pysol|greenfelt)-?(?=\d)/gi, "$1 ");

export const hasNumber = ({ rest }: Remark): boolean => /\d/.test(rest);

/** Green Felt has an address for each draw count. */
function drawOfAddress(text: string): DrawCount | undefined {
  const game = GREEN_FELT_ADDRESS.exec(text)?.[1];
  if (game && !/^klondike[13]?$/i.test(game)) throw new InputError({ code: "other-game", text: excerpt(game) });
  return game ? (game.endsWith("3") ? 3 : 1) : undefined;
}

export interface Mention {
  /** The first and last deal of a range, or one deal. */
  readonly numbers: readonly DealNumber[];
  readonly usualDraw: DrawCount | undefined;
  /** Whether other words stand on its line. */
  readonly isWorded: boolean;
  /** The line and its context, without the number and the program's name. */
  readonly remarks: readonly Remark[];
}

/** The deal that a line names. It is ours only if every word on the line, and in its context, is known to name no other program. */
export function readMention(line: Remark, context: readonly Remark[]): Mention {
  const usualDraw = drawOfAddress(line.rest);
  const text = spaced(line.rest);
  if (/https?:\/\//i.test(text)) throw new InputError({ code: "link-without-game" });
  const everything = [text, ...context.map(({ rest }) => rest)].join("\n");
  const own = numberingsIn(text);
  // `Game: N` is how Klondike-Solver's files give a number.
  const [named = /^game ?: ?\S+[ ·,]*$/i.test(text) ? "shootme" : undefined, rival] =
    own.length > 0 ? own : numberingsIn(everything);
  const [match, second] = text.matchAll(NUMBER);
  const unclear = new InputError({ code: "which-number", text: excerpt(line.text) });
  if (!match || second || rival) throw unclear;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  if (/\d/.test(before + after)) throw unclear;
  const withoutNames = (words: string) =>
    (named ? words.replace(new RegExp(SCHEMES[named].name, "gi"), " ") : words).replace(OUR_NAMES, " ");
  const beside = withoutNames(`${before} ${after}`);
  const remarks = [
    { ...line, rest: beside, aside: unusualWords(beside).join(" ") },
    ...context.map((remark) => ({ ...remark, rest: withoutNames(remark.rest) })),
  ];
  const isWorded = /\p{L}/u.test(before + after);
  const ends = match[0].split("..");
  if (named && own.length > 0) return { numbers: [theirs(named, match[0])], usualDraw, isWorded, remarks };
  const unusual = remarks.flatMap(({ rest }) => unusualWords(rest));
  if (unusual.length > 0 && (!named || numberingsIn(everything).length === 0))
    throw unknownNumbering(unusual.join(" "));
  if (named) return { numbers: [theirs(named, match[0])], usualDraw, isWorded, remarks };
  // A number that nothing marks as the deal is taken only as the last word.
  const isMarked = MARK.test(before);
  if (ends.length > 2 || (!isMarked && /\p{L}/u.test(after))) throw unclear;
  const numbers = ends.map((end) => parseDealNumber(isMarked && !/^\d+\.\d+$/.test(end) ? ungrouped(end) : end));
  if (/solvitaire/i.test(everything)) numberWithin(String(numbers.at(-1)), 1n, LAST_SOLVITAIRE_SEED);
  return { numbers, usualDraw, isWorded, remarks };
}
