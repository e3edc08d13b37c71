// Deal numbers, ours and other programs', alone or inside a message.
import { parseDealNumber } from "../rules/deal.ts";
import { excerpt, InputError } from "../rules/errors.ts";
import { DRAW_COUNT } from "../rules/typed-board.ts";
import type { Scheme } from "./format.ts";
import { greenfelt } from "./greenfelt.ts";
import { microsoft } from "./microsoft.ts";
import { NUMBERINGS, type Numbering } from "./names.ts";
import { pysol } from "./pysol.ts";
import { shootme } from "./shootme.ts";

export const SCHEMES: Record<Numbering, Scheme> = { greenfelt, pysol, microsoft, shootme };

export type DealNumber = number | { readonly numbering: Numbering; readonly number: string };

const numberingIn = (text: string) => NUMBERINGS.find((each) => SCHEMES[each].name.test(text));
const plain = (number: string) => number.replace(/[#,\s]/g, "");

function inGreenFeltAddress(text: string): DealNumber | null {
  const [, game, number] = /greenfelt\.net\/([\w-]{1,40})\?\S{0,80}?game=(\d+)/i.exec(text) ?? [];
  if (!game || !number) return null;
  if (!/^klondike\d?$/i.test(game)) throw new InputError({ code: "other-game", text: excerpt(game) });
  return { numbering: "greenfelt", number };
}

/** `12` or `greenfelt:123`, as a field or an argument holds it. A bare number is always ours. */
export function readDealNumber(typed: string): DealNumber {
  const text = typed.normalize("NFKC").trim();
  const [, name = "", number = ""] = /^([a-z][a-z -]{0,40}):(?!\/\/)(.*)$/i.exec(text) ?? [];
  if (!name) return numberingIn(text) ? numberInMessage(text) : parseDealNumber(text);
  const numbering = numberingIn(name);
  if (!numbering) throw new InputError({ code: "unknown-numbering", text: excerpt(name.trim()) });
  return { numbering, number: plain(number) };
}

/** A line that is a whole deal: a number, or `Game: N` as in Klondike-Solver's files. */
export function numberOnLine(typed: string): string | null {
  const line = typed.normalize("NFKC").replace(/\s+/g, " ").trim();
  const [, name = "", number] = /^(?:([a-z][a-z -]{0,40}):)? ?(#? ?(?:ms)?-?\d[\d,]*)(?:\s+#.*)?$/i.exec(line) ?? [];
  if (!number || (!name && number.startsWith("#"))) return null;
  if (/^game *$/i.test(name)) return `shootme:${number}`;
  return numberingIn(name) ? `${name}:${number}` : name ? null : number;
}

const MARKED = /(?:#|\b(?:deal|game|seed|number|no)\b|牌局|編號|第)[ .:#=]{0,4}((?:ms)?\d+(?:[, ]\d{3}\b)*)/gi;
/** Any other number is taken only as the last word, where it is no count of minutes or moves. */
const LAST_WORD = /^\D*(\d+(?:,\d{3})*)[^\p{L}\d]*$/u;
/** Their numbers mean other deals than ours, and cannot be dealt here. */
const OTHER_PROGRAMS =
  /k ?pat(?:ience)?|free ?cell|spider|solitaired|world ?of ?solitaire|mobilityware|aisleriot|google|\w{2,30}\.(?:com|org|net|io)\b/i;
/** A seed of Microsoft's has about 68. The short numbers that its games show are something else. */
const LEAST_SEED_DIGITS = 40;

/** The one deal that a message names. Where it names another program, the number is that program's. */
export function numberInMessage(typed: string): DealNumber {
  const text = typed.normalize("NFKC").replace(DRAW_COUNT, "");
  const linked = inGreenFeltAddress(text);
  if (linked) return linked;
  if (/https?:\/\//i.test(text)) throw new InputError({ code: "link-without-game" });
  const [numbering, other] = [numberingIn(text), OTHER_PROGRAMS.exec(text)?.[0]];
  if (other && !numbering) throw new InputError({ code: "unknown-numbering", text: excerpt(other) });
  const named = numbering ? text.replace(new RegExp(SCHEMES[numbering].name, "gi"), "#") : text;
  const marked = [...named.matchAll(MARKED)].map(([, number]) => plain(number as string));
  const [number, ...others] = new Set(marked.length > 0 || numbering ? marked : LAST_WORD.exec(named)?.slice(1));
  if (!/\d/.test(text)) throw new InputError({ code: "no-game-found", text: excerpt(typed.trim()) });
  if (!number || others.length > 0) throw new InputError({ code: "which-number" });
  if (numbering === "microsoft" && number.length < LEAST_SEED_DIGITS) throw new InputError({ code: "short-seed" });
  return numbering ? { numbering, number } : parseDealNumber(number);
}
