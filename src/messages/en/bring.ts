import type { Fault } from "../../game/draft.ts";
import { percent } from "../numbers.ts";
import { count, SUIT_NAMES } from "./words.ts";

export const open = {
  title: "Open a game",
  paste: "Paste a board, a link or a deal number",
  pick: "Choose a file",
  about:
    "It also reads Green Felt, PySolFC, Microsoft, KPatience and other solvers’ deals. A win here may break their rules, such as a limit on passes.",
  ourDeal: "Jielong deal",
  ourBoard: "Board text",
  readAs: (format: string, draw: number, isAssumed: boolean) =>
    `Read as: ${format}. Draw ${draw === 1 ? "one" : "three"}${isAssumed ? " is assumed" : ""}.`,
  passLimit: (text: string) => `The limit on passes (“${text}”) is ignored: a win here may need more.`,
  passedOver: ([first, ...others]: readonly string[]) =>
    `Passed over: “${first}”${others.length > 0 ? ` and ${count(others.length, "more line")}` : ""}.`,
  unknown: (cards: number): string => (cards > 0 ? `${cards} cards are unknown.` : ""),
  choose: (games: number) => `Which of the ${games} games?`,
  play: "Play it",
  playAlong: "Get advice",
  solve: "Solve it",
};

export const editor = {
  title: "Enter a board",
  column: (number: number) => `Column ${number}`,
  piles: { stock: "Stock", waste: "Waste", foundation: "Foundations" },
  suits: SUIT_NAMES,
  faceDown: (cards: number) => `${cards} face down`,
  fewerDown: "One face-down card fewer",
  moreDown: "One face-down card more",
  unknown: "unknown card",
  place: (number: number, card: string, isDown: boolean) => `${number}: ${card}${isDown ? ", face down" : ""}`,
  places: "The pile’s cards",
  add: "Add a card",
  guidance: {
    up: "Tap the card’s rank, then its suit.",
    more: "Add the next card, or tap another pile.",
    down: "Name it only if you know it.",
    stock: "Optional: in the order of drawing. Or press Done.",
    waste: "Playable card last. First add a ? for each buried one, so that the stock’s count is right.",
    foundation: "Tap the rank of its top card.",
  },
  fault(fault: Fault): string {
    if (fault.code === "broken-run") return `{${fault.card}} cannot lie on {${fault.parent}}.`;
    if (fault.code === "unnamed") return "Name each marked card, or remove it.";
    return `The stock and waste would hold over 24 cards. Add ${count(fault.count, "card")} to the columns or foundations.`;
  },
  noRoom: "All 52 cards have a place. Remove one first.",
  remove: "Remove",
  done: "Done",
};

export const along = {
  whichTurnedUp: "Which card turned up?",
  whichOnWaste: "Which card is on the waste now?",
  whichDrawn: (number: number, of: number): string =>
    of === 1 ? "Which card did you draw?" : `Which card is the marked one? (${number} of ${of})`,
  entered: (cards: string) => `You entered ${cards}.`,
  alreadyUsed: "That card is on the board already. If that was a slip, correct it.",
  change: "Change",
  status: (unknown: number): string =>
    unknown > 0 ? `Playing along: ${unknown} cards unknown.` : "Every card is known.",
  chance: (chance: number) => `The coach wins ${percent(chance)} from here.`,
  howTo: " Press Hint, or move as you do on the other table.",
  edit: "Edit the board",
};
