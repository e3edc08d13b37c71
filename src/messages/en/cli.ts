import type { Grade } from "../../coach/choose/difficulty.ts";
import type { Start } from "../../game/start.ts";
import type { Card } from "../../rules/cards.ts";
import type { ColumnNumber, Source } from "../../rules/moves.ts";
import type { Verdict } from "../../solver/solve.ts";
import { percent } from "../numbers.ts";
import { count, name, place } from "./words.ts";

const source = (from: Source) => (from === "waste" ? "the waste" : place(from));

export const cli = {
  badOption: (option: string, text: string, wanted: string) => `${option} takes ${wanted}, not “${text}”.`,
  wholeNumber: (least: number, most: number) => `a whole number from ${least} to ${most}`,
  seconds: "a number of seconds above 0",
  oneOf: (choices: readonly string[]) => `one of ${choices.join(", ")}`,
  unknownCommand: (name: string) => `“${name}” is an unknown command. See jielong --help.`,
  unknownOption: (name: string) => `“${name}” is an unknown option here. See jielong --help.`,
  needsValue: (option: string) => `${option} needs a value.`,
  needsGame: "A game is missing: give a deal number, a link or a file.",
  takesOneGame: (command: string) => `${command} takes one game. Put quotes round anything with spaces in it.`,
  seeHelp: "See jielong --help.",
  backwardRange: (first: number, last: number) => `The range ${first}..${last} runs backwards.`,
  movesNeedOneGame: "--moves needs a single game.",
  habitsNeedMethod: "--habits needs --player method.",
  gameName: (start: Start & { source?: string }): string =>
    "deal" in start ? `Deal ${start.deal}, draw ${start.draw}: ` : `${start.source ?? "This board"}: `,
  readAs: (format: string, draw: number, isAssumed: boolean) =>
    `Read as: ${format}. Draw ${draw}${isAssumed ? ` is assumed; use --draw ${4 - draw} for the other` : ""}.`,
  verdict: (verdict: Verdict, moves: number) =>
    ({
      winnable: moves > 0 ? `winnable in ${count(moves, "move")}` : "winnable",
      unwinnable: "unwinnable",
      unknown: "unknown (the budget ran out)",
    })[verdict],
  grade: (grade: Grade): string => ` (${grade})`,
  drawStep: (times: number, shown: Card) =>
    `Draw ${times === 1 ? "once" : `${times} times`} (the ${name(shown)} is on top)`,
  turnOverStep: "Turn the waste over",
  upStep: (card: Card, from: Source) => `Send up the ${name(card)} from ${source(from)}`,
  columnStep: (card: Card, from: Source, to: ColumnNumber, parent: Card | undefined) =>
    `Move the ${name(card)} from ${source(from)} ${parent ? `onto the ${name(parent)} in` : "to the empty"} column ${to}`,
  played: (won: boolean, moves: number) => `${won ? "won" : "stuck"} after ${count(moves, "move")}`,
  summary(
    success: "won" | "winnable",
    won: number,
    lost: number,
    undecided: number,
    rate: { share: number; interval: number[] } | null,
    seconds: number,
  ) {
    const share = rate
      ? ` (${percent(rate.share, 2)}, 95% interval ${rate.interval.map((end) => percent(end, 2)).join(" to ")})`
      : "";
    return `${won} of ${won + lost} ${success}${share}; ${undecided} undecided; ${seconds.toFixed(1)} s`;
  },
  serving: (address: string) => `Jielong is at ${address}  (Ctrl-C stops it)`,
  portTaken: (port: number) => `Port ${port} is already in use. Choose another with --port.`,
  cannotListen: (address: string, cause: string) => `Cannot listen on ${address}: ${cause}`,
  noSuchGame: (text: string) => `“${text}” is not a deal number, a link or an existing file.`,
  cannotWrite: (cause: string) => `Cannot write the results: ${cause}`,
  cannotRead: (path: string, cause: string) => `Cannot read ${path}: ${cause}`,
};
