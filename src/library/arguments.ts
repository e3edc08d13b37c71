// The library's callers may pass anything. Each of these returns a fresh, valid value, or throws an InputError.
import type { Player } from "../coach/choose/autoplay.ts";
import { HABITS } from "../coach/method/habits.ts";
import { LANGUAGES, type Language, languageFor } from "../messages/languages.ts";
import { completed } from "../rules/board.ts";
import { checkBoard } from "../rules/board-check.ts";
import { type Card, isCard, KING } from "../rules/cards.ts";
import { parseDrawCount } from "../rules/deal.ts";
import { excerpt, InputError } from "../rules/errors.ts";
import type { Move } from "../rules/moves.ts";
import { parseMoves } from "../rules/notation.ts";
import type { DrawCount, Position } from "../rules/position.ts";
import { type Budget, LINE_KINDS } from "../solver/solve.ts";
import type { SolveRequest } from "./solution.ts";

function refuse(name: string, expected: string): never {
  throw new InputError({ code: "bad-argument", name, expected });
}

export const textIn = (value: unknown, name: string): string =>
  typeof value === "string" ? value : refuse(name, "a string");

export const numberIn = (value: unknown, name: string): number =>
  typeof value === "number" ? value : refuse(name, "a number");

export const flagIn = (value: unknown, name: string): boolean =>
  typeof value === "boolean" ? value : refuse(name, "true or false");

function fieldsIn(value: unknown, name: string): Record<string, unknown> {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : refuse(name, "an object");
}

/** An option of any other name is refused, since a misspelt budget would otherwise be no budget. */
export function optionsIn<Name extends string>(value: unknown, names: readonly Name[]): Record<Name, unknown> {
  const fields = fieldsIn(value, "options");
  const stray = Object.keys(fields).find((key) => !names.some((name) => name === key));
  if (stray !== undefined) refuse(`options.${excerpt(stray)}`, `left out: the options are ${names.join(", ")}`);
  return fields;
}

function listIn<Item>(value: unknown, name: string, itemIn: (item: unknown, name: string) => Item): Item[] {
  return Array.isArray(value)
    ? Array.from(value, (item, index) => itemIn(item, `${name}[${index}]`))
    : refuse(name, "an array");
}

export function oneOf<Option extends string>(value: unknown, name: string, options: readonly Option[]): Option {
  return options.find((option) => option === value) ?? refuse(name, `one of ${options.join(", ")}`);
}

/** A tag such as `en-GB` or `zh-TW` stands for its language. */
export function languageIn(value: unknown): Language {
  const tag = textIn(value, "language");
  const language = languageFor(tag);
  const primaryOf = (each: string) => each.toLowerCase().split(/[-_]/)[0];
  return primaryOf(tag) === primaryOf(language) ? language : refuse("language", `one of ${LANGUAGES.join(", ")}`);
}

export const drawIn = (value: unknown, name: string): DrawCount =>
  typeof value === "number" || typeof value === "string" ? parseDrawCount(String(value)) : refuse(name, "1 or 3");

const cardIn = (value: unknown, name: string): Card =>
  typeof value === "string" && isCard(value) ? value : refuse(name, 'a card, such as "7H"');

export const movesIn = (value: unknown): Move[] =>
  parseMoves(typeof value === "string" ? value : listIn(value, "moves", textIn).join(" "));

export function habitCountIn(options: unknown, player: Player): number | undefined {
  const { habits } = optionsIn(options, ["habits"]);
  if (habits === undefined) return habits;
  if (player !== "method") refuse("options.habits", 'left out unless the player is "method"');
  const isCount = typeof habits === "number" && Number.isInteger(habits) && habits >= 0 && habits <= HABITS.length;
  return isCount ? habits : refuse("options.habits", `a whole number from 0 to ${HABITS.length}`);
}

export function requestIn(value: unknown): SolveRequest {
  const fields = optionsIn(value, ["nodes", "milliseconds", "line", "grade"]);
  const limit = (name: keyof Budget) => {
    const most = fields[name];
    return most === undefined || (typeof most === "number" && most >= 0)
      ? most
      : refuse(`options.${name}`, "a number from 0 up");
  };
  const { line = "quick", grade = false } = fields;
  return {
    nodes: limit("nodes"),
    milliseconds: limit("milliseconds"),
    line: oneOf(line, "options.line", LINE_KINDS),
    grade: flagIn(grade, "options.grade"),
  };
}

/** A position that a game could hold. In a refusal, a column's "line" is its number. */
export function positionIn(value: unknown): Position {
  const { draw, stock, waste, foundations, columns } = fieldsIn(value, "position");
  const heightOf = (suit: string) => {
    const height = fieldsIn(foundations, "position.foundations")[suit];
    const isHeight = typeof height === "number" && Number.isInteger(height) && height >= 0 && height <= KING;
    return isHeight ? height : refuse(`position.foundations.${suit}`, "a whole number from 0 to 13");
  };
  const cardsOf = (column: unknown, name: string) =>
    ["down", "up"].flatMap((side) =>
      listIn(fieldsIn(column, name)[side], `${name}.${side}`, cardIn).map((card) => ({
        card,
        faceDown: side === "down",
      })),
    );
  const board = {
    stock: listIn(stock, "position.stock", cardIn),
    waste: listIn(waste, "position.waste", cardIn),
    foundations: { C: heightOf("C"), D: heightOf("D"), H: heightOf("H"), S: heightOf("S") },
    columns: listIn(columns, "position.columns", cardsOf).map((cards, index) => ({ cards, line: index + 1 })),
  };
  return completed(checkBoard(board, drawIn(draw, "position.draw")));
}
