import type { Format } from "../../formats/names.ts";
import { LAST_DEAL } from "../../rules/deal.ts";
import type { Problems } from "../../rules/errors.ts";
import { type CodedWording, describeProblem } from "../coded-wording.ts";
import { count, obstacle } from "./words.ts";

export const formats: Record<Format, string> = {
  greenfelt: "Green Felt number",
  pysol: "PySolFC number",
  microsoft: "Microsoft Solitaire seed",
  shootme: "Klondike-Solver number",
  message: "Message",
  "deck-string": "Deck string",
  solvitaire: "Solvitaire JSON",
  "solvitaire-printout": "Solvitaire printout",
  "minimal-printout": "MinimalKlondike printout",
  printout: "Klondike-Solver printout",
  kpat: "KPatience saved game",
  ksolve: "KSolve deal",
  sigoden: "sigoden/klondike board (stock written backwards)",
};

const cardsAre = (cards: readonly string[]) => `${cards.join(", ")} ${cards.length === 1 ? "is" : "are"}`;

/** The library and the page declare these, and are checked against them where they are compiled. */
const ofHigherLayers = {
  "bad-argument": ({ name, expected }: { name: string; expected: string }) =>
    `The argument ${name} must be ${expected}.`,
  "backup-too-large": ({ limitMB }: { limitMB: number }) =>
    `The file is larger than the limit of ${limitMB} MB. Nothing was changed.`,
  "backup-not-json": () => "The file is not JSON, or it has been cut short. Nothing was changed.",
  "not-a-backup": () => "The file is not a Jielong backup. Nothing was changed.",
  "backup-too-new": ({ version }: { version: number }) =>
    `The backup comes from a newer Jielong (format ${version}). Update the game first. Nothing was changed.`,
  "backup-damaged": ({ where }: { where: string }) => `The backup is damaged at “${where}”. Nothing was changed.`,
  "backup-not-stored": () => "This browser’s storage is full or blocked. Nothing was changed.",
  "history-unreadable": () => "Your games could not be read just now, so no backup was made. Try again, or reload.",
};

export const problems: CodedWording<Problems> = {
  ...ofHigherLayers,
  "not-utf-8": () => "The file is not UTF-8 text. Save it as UTF-8, and try again.",
  "bad-deal": ({ text }) =>
    `“${text}” is not a deal number. Use a whole number from 1 to ${LAST_DEAL}, or name its program, as in pysol:123.`,
  "bad-draw": ({ text }) => `The draw count must be 1 or 3, not “${text}”.`,
  "draw-conflict": ({ own, asked }) => `This game is draw ${own}, but draw ${asked} was asked for.`,
  "bad-move": ({ text, number }) => `Move ${number}, “${text}”, is not a move. Moves look like D, 7H-3 or AS-F.`,
  "illegal-move": (move) => `Move ${move.number}, ${move.text}, cannot be played. ${obstacle(move.obstacle)}`,
  "too-many-moves": ({ limit }) => `A game holds at most ${limit.toLocaleString("en")} moves.`,
  "board-too-long": ({ limitKiB }) => `The board text is longer than the limit of ${limitKiB} KiB.`,
  "board-empty": () => "There is no game in it: it is empty, or holds only comments.",
  "bad-card": ({ text, line }) => `Line ${line}: “${text}” is not a card. Cards look like 7H, TS or <QD>.`,
  "bad-foundation": ({ text, line }) =>
    `Line ${line}: cannot read “${text}”. Give each suit once with its top rank, as in H-0 C-A D-5 S-Q.`,
  "unknown-label": ({ text, line }) => `Line ${line}: “${text}” is not one of Draw, Talon, Waste or Foundations.`,
  "repeated-label": ({ text, line }) => `Line ${line}: ${text} is given a second time.`,
  "column-count": (board) =>
    `The board has ${count(board.count, "column")} and needs 7. Write “:” for an empty column.`,
  "card-twice": ({ cards }) => `${cardsAre(cards)} on the board twice.`,
  "card-missing": ({ cards }) => `${cardsAre(cards)} missing from the board.`,
  "too-many-face-down": ({ column, line }) =>
    `Line ${line}: column ${column} can hold at most ${count(column - 1, "face-down card")}.`,
  "face-down-on-top": ({ card, line }) =>
    `Line ${line}: ${card} is face down, but face-down cards must lie under all the face-up ones.`,
  "broken-run": ({ card, parent, line }) => `Line ${line}: ${card} cannot lie on ${parent}.`,
  "talon-too-long": (talon) => `The stock and waste hold ${talon.count} cards; the most is ${talon.limit}.`,
  "card-count": (board) => `The board has ${count(board.count, "card")}, counting the unknown ones, and needs 52.`,
  "unknown-face-up": ({ line }) => `Line ${line}: a face-up card cannot be unknown. Write a face-down one as <??>.`,
  "unknown-on-waste": () => "The top card of the waste cannot be unknown.",
  "cards-unknown": (board) =>
    `${board.count} cards are unknown, and this needs every one. “hint” can advise without them.`,
  "shows-unknown": ({ number }) => `Move ${number} shows a card that is unknown. Name it in the board.`,
  "pile-or-column": ({ line }) =>
    `Line ${line} could be a column, or more of the line above. Join the two lines, or number the columns.`,
  "bad-column-number": ({ column, line }) => `Line ${line}: column ${column} is given twice, or is not one of 1 to 7.`,
  "column-length": ({ column, line }) => `Line ${line}: column ${column} of a new deal has ${count(column, "card")}.`,
  "file-too-long": ({ limitKiB }) =>
    `The text is longer than the limits: 64 KiB for one deal, and ${limitKiB} KiB for a file.`,
  "too-many-deals": ({ limit }) => `A file holds at most ${limit.toLocaleString("en")} deals.`,
  "several-games": (file) => `There are ${file.count} games here, and this takes one.`,
  "no-game-found": ({ text }) => `“${text}” holds no board, link or deal number.`,
  "which-number": ({ text }) =>
    `It is not clear which deal “${text}” names. Give each number alone on a line, as in 12 or greenfelt:12.`,
  "unread-words": ({ text, line }) =>
    `Line ${line}: it is not clear what “${text}” means for the game. Remove it, or put # before it.`,
  "two-draws": ({ text, draw }) => `The text says both draw ${draw} and “${text}”. Remove one.`,
  picture: () => "This is a picture, and its cards cannot be read. Enter the board by hand instead.",
  backup: () => "This is a Jielong backup, not one game. Import it in Settings.",
  "unread-printout": () => "It cannot be read here. Give the deal’s number, deck string or JSON instead.",
  "short-seed": () =>
    "Microsoft’s deals can be had only by their seed of about 68 digits, from solitaire.log. Enter the board instead.",
  "unknown-numbering": ({ text }) =>
    `Numbers that go with “${text}” cannot be dealt here, only ours and those of Green Felt, PySolFC and Klondike-Solver. Enter the board, or give a Jielong number alone.`,
  "bad-number": ({ text, range }) => `“${text}” is not one of its deal numbers, which are ${range}.`,
  "deck-length": ({ digits }) =>
    `It has ${digits} digits and needs 156.${digits < 156 ? " It may have been cut short." : ""}`,
  "damaged-file": ({ where }) => (where ? `It cannot be read at “${where}”.` : "It is damaged, or has been cut short."),
  "other-game": ({ text }) => `It is not a Klondike game that can be read here (“${text}”).`,
  "masked-cards": () => "Its face-down cards are written “##”. A Solvitaire seed is the same deal number here.",
  within: ({ format, deal, problem }) =>
    `${[deal && `Game ${deal}`, format && formats[format]].filter(Boolean).join(", ")}: ${describeProblem({ problems }, problem)}`,
  "link-without-game": () => "The link names no deal or board.",
  "link-with-two-games": () => "The link names more than one game.",
};
