// The words around a game. Each is used, known to be harmless, shown as passed over, or refused by name.
import { type Board, placesOf } from "../rules/board.ts";
import { excerpt, InputError, refuseFor } from "../rules/errors.ts";
import { tidy } from "../rules/notation.ts";
import type { DrawCount } from "../rules/position.ts";
import { unusualWords } from "./everyday-words.ts";

/** A line beside a game, or the part of a line that is not the game. */
export interface Remark {
  readonly line: number;
  readonly text: string;
  /** What to show as passed over, where `text` also holds the deal that was read. */
  readonly aside?: string;
  /** What is left without the rules that it states, and without dates, times and counts. */
  readonly rest: string;
  readonly draws: readonly { readonly count: DrawCount; readonly text: string }[];
  readonly passLimit: string | null;
}

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "gi");

const NO_PASS_LIMIT = anyOf(
  /\b(?:unlimited|infinite) (?:pass|re-?deal|recycle)e?s\b|\b(?:passes|re-?deals)[ :=]{1,3}(?:unlimited|infinite|-1)/,
  /\bno pass limit|不限[輪轮次][數数]?/,
);

const PASS_LIMIT = anyOf(
  /\b(?:max(?:imum)?[ _-]?)?(?:pass(?:es)?|re-?deals?|recycles?)(?:[ _-]?limit)?[ :=]{1,3}(?:\d\d?|none|no|false|one|two|three)\b/,
  /\b(?:\d\d?|no|one|single|two|three|limited)[ -](?:pass(?:es)?|re-?deals?|recycles?)\b(?! ?[:=] ?\d)/,
  /\b(?:once|twice|(?:\d|one|two|three) times?) through(?: the (?:deck|stock))?|\bvegas\b/,
  /(?:只能|最多|限)?[翻抽]? ?[\d一二兩两三] ?[輪轮遍]|[維维]加斯/,
);

/** The one group that matches is the count. */
const DRAW = anyOf(
  /\bdraw(?:[ _-]?count|[ _-]?mode| by)?[ :=-]{0,3}(\d+|(?:one|two|three|four|five)\b)s?(?:[ -]cards?\b)?(?: at a time)?/,
  /\b(?:turn|flip)[ :=-]{0,3}(1|3|one|three)\b(?:[ -]cards?\b)?(?: at a time)?/,
  /\b(?:deal )?(1|3|one|three)(?:[ -]cards?(?: draw| deal| mode| at a time|(?= klondike|\)))| at a time)/,
  /\b(single|triple)[ -](?:card(?: draw)?|draw)|\bby (one|three)s\b|\bdeal (one|three)\b/,
  // Klondike-Solver's option.
  /\/DC (\d+)/,
  /(?:[一每]次)?[抽發发翻]牌?(?:[張张][數数])?[ :=]{0,3}(\d+|[一二兩两三])(?![\d次]) ?(?:[張张]牌?)?/,
  /[一每]次 ?([13一三]) ?[張张]牌?|([單单三])[張张]模式/,
  /^draw ?(?:count)? ?[:=] ?(.+)/,
);
const COUNT_WORDS = { 1: /^(1|one|single|[一單单])$/i, 3: /^(3|three|triple|三)$/i };

const MONTH =
  "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\b\\.?";
const HARMLESS = anyOf(
  new RegExp(`\\b${MONTH} \\d\\d?\\b(?:,? 20\\d\\d\\b)?|\\b\\d\\d? ${MONTH},? 20\\d\\d\\b`),
  /\b20\d\d[-/]\d\d?[-/]\d\d?\b|\b\d\d?\/\d\d?\/20\d\d\b|(?:\d{4} ?年 ?)?\d\d? ?月 ?\d\d? ?[日號号]/,
  /\b\d\d?(?::\d\d){1,2}\b(?: ?[ap]m\b)?/,
  /\b\d{1,5} ?(?:(?:moves?|tries|times|attempts|points|hours?|min(?:ute)?s?|sec(?:ond)?s?)\b|%|步|次|分[鐘钟]?|秒|小[時时])/,
  /\b(?:moves?|score|level)[ :]{1,2}\d{1,5}\b/,
);

const OTHER_GAME = anyOf(
  /\b(?:free ?cell|spider(?:ette)?|yukon|canfield|pyramid|tri ?peaks|golf|scorpion|forty thieves|whitehead|gargantua)\b/,
  /\b(?:easthaven|westcliff|(?:double|triple) klondike|(?:two|2) decks|jokers?)\b|蜘蛛|新接[龍龙]|空[當当]接[龍龙]|金字塔/,
);

/** Moves, a pile, or the order in which cards are written. To pass over any would be to read another game. */
const CHANGES_BOARD = anyOf(
  /\b(?:10|[2-9TJQKA])[CDHS]-[1-7F]\b|.*\b(?:waste|foundations?)\d? ?:.*/,
  /\b(?:top|bottom|last|face.up)(?: cards?)? (?:first|last|to (?:top|bottom))\b|\brevers|\bbackwards|倒[著着序]/,
);

function drawCountOf(word: string): DrawCount {
  const count = ([1, 3] as const).find((each) => COUNT_WORDS[each].test(word));
  if (!count) throw new InputError({ code: "bad-draw", text: excerpt(word) });
  return count;
}

export function readRemark(typed: string, line: number): Remark {
  const text = typed.replace(/\s+/g, " ").trim();
  const [otherGame] = text.match(OTHER_GAME) ?? [];
  if (otherGame) throw new InputError({ code: "other-game", text: otherGame });
  // The mark keeps the digits on either side of what is taken out from joining up.
  const without = (pattern: RegExp, from: string) => from.replace(pattern, " · ");
  const limited = without(NO_PASS_LIMIT, text);
  const drawn = without(PASS_LIMIT, limited);
  const draws = [...drawn.matchAll(DRAW)].map(([words, ...count]) => ({
    count: drawCountOf(count.join("")),
    text: words,
  }));
  const passLimit = limited.match(PASS_LIMIT)?.[0].trim() ?? null;
  return { line, text, rest: without(HARMLESS, without(DRAW, drawn)), draws, passLimit };
}

/** The draw count that a game and the remarks on it agree on. */
export function statedDraw(own: DrawCount | undefined, remarks: readonly Remark[]): DrawCount | undefined {
  const draws = remarks.flatMap((remark) => remark.draws);
  const draw = own ?? draws[0]?.count;
  const other = draws.find(({ count }) => count !== draw);
  if (draw && other) throw new InputError({ code: "two-draws", text: excerpt(other.text), draw });
  return draw;
}

export const unread = ({ text, line }: Pick<Remark, "text" | "line">) =>
  new InputError({ code: "unread-words", text: excerpt(text), line });

/** Refuses a remark that may be part of the board: a card that has no place on it, moves, or digits with no word to them. */
export function checkBeside(board: Board, remark: Remark): void {
  const { rest, line } = remark;
  const cards = rest.match(/\b(?:10|[2-9])[cdhs]\b|\b(?:10|[2-9TJQKA])(?:[CDHS]\b|[♠-♧])/g) ?? [];
  const stray = cards.find((card) => !placesOf(board).some((each) => each === tidy(card)));
  const text = remark.text.match(CHANGES_BOARD)?.[0] ?? stray;
  if (text) throw unread({ text, line });
  if (/\d/.test(rest) && !/\p{L}{2}|\p{sc=Han}|#/u.test(rest)) throw unread(remark);
}

const isPassedOver = ({ rest }: Remark) => unusualWords(rest).length > 0;

/** Where a board lacks something, a line that was not understood is the likely cause, and is named first. */
export function blamingRemarks<Result>(remarks: readonly Remark[], read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || !/^(card-missing|column-count)$/.test(error.problem.code)) throw error;
    const { others = [], ...first } = error.problem;
    const suspects = remarks.filter((remark) => isPassedOver(remark) && /\d|[♠-♧]|[TJQKA][CDHS]/.test(remark.rest));
    refuseFor([...suspects.map((remark) => unread(remark).problem), first, ...others]);
    throw error;
  }
}

/** What the player is told of the remarks, besides the draw count. */
export const accountOf = (remarks: readonly Remark[]) => ({
  passLimit: remarks.find(({ passLimit }) => passLimit)?.passLimit ?? null,
  passedOver: remarks.filter(isPassedOver).map(({ text, aside = text }) => excerpt(aside)),
});
