import type { DraftPile, Fault, Objection } from "../../game/draft.ts";
import type { Card } from "../../rules/cards.ts";
import { percent } from "../numbers.ts";
import { count } from "./words.ts";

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

const PILES = { stock: "Stock", waste: "Waste", foundations: "Foundations" };
const pile = (which: DraftPile): string => (typeof which === "number" ? `Column ${which}` : PILES[which]);
const within = (which: DraftPile) =>
  typeof which === "number" ? `in column ${which}` : `${which === "foundations" ? "on" : "in"} the ${which}`;

export const editor = {
  title: "Enter a board",
  pile,
  picture: "Picture",
  yourPicture: "Your picture of the table",
  aboutPicture: "Add a screenshot to copy from. It stays on this device.",
  badPicture: "This browser cannot show that picture. Try a screenshot, a JPEG or a PNG.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  removePicture: "Put the picture away",
  keypad: "The deck",
  keys: "Keys: 7H for a card, 0 for ten, + and − for face down, Enter for the next pile.",
  faceDown: (column: number) => `Face down in column ${column}`,
  onward: (column: number) => `On to column ${column}: how many lie face down?`,
  nameFaceDown: "I know them",
  unknown: "unknown card",
  putUnknown: "Unknown",
  place: (which: DraftPile, card: string, isDown: boolean) => `${pile(which)}: ${card}${isDown ? ", face down" : ""}`,
  folded: (which: DraftPile, cards: number) => `${pile(which)}: ${cards} face down`,
  add: (which: DraftPile) => `${pile(which)}: add a card`,
  guidance: {
    first: "Tap its face-up cards, starting with the highest. If it is empty, tap 0 and go on.",
    run: "Tap the card that lies on the last one, if any. Then go on.",
    down: "Tap the card that lies face down here, if you know it.",
    chosen: "Tap the card that belongs in the marked place.",
    foundations: "Tap the top card of each, if any.",
    waste: "Tap the cards that you can see, ending with the one that can be played.",
    stock: "Only if you know them: tap its cards in the order of drawing.",
  },
  objection(objection: Objection): string {
    const card = `{${objection.card}}`;
    if (objection.code === "used")
      return `${card} is ${within(objection.pile)} already. If that was a slip, tap it there.`;
    if (objection.code === "lower-used")
      return `${card} cannot be up while {${objection.lower}} is ${within(objection.pile)}.`;
    return `${card} cannot lie on {${objection.parent}}. If it belongs to another pile, go there first.`;
  },
  fault(fault: Fault): string {
    switch (fault.code) {
      case "broken-run":
        return `{${fault.card}} cannot lie on {${fault.parent}}. Change or remove one of them.`;
      case "nothing-face-up":
        return `Column ${fault.column} has no face-up card yet. Tap it, or tap 0 if the column is empty.`;
      case "top-unknown":
        return "Tap the card that is on top of the waste.";
      case "too-many":
        return `That is ${count(fault.count, "card")} more than a deck has. Check the face-down counts and the foundations.`;
      case "too-few":
        return `The columns and foundations are at least ${count(fault.count, "card")} short. Check the runs and the face-down counts.`;
    }
  },
  next: (which: DraftPile) => `Next: ${pile(which).toLowerCase()}`,
  remove: "Remove",
  insert: "Insert before",
  clear: "Clear",
  done: "Done",
  leftOver: (cards: number, listed: string, isSplit: boolean) =>
    `Left over: ${listed || count(cards, "card")}, ${isSplit ? "in the stock or under the waste’s top cards" : "in the stock"}.`,
  noneLeft: "Every card has its place.",
  inStock: "How many cards are in the stock?",
  cannotCount: "If you cannot tell, draw over there until the stock is empty. Then enter that waste, and tap 0.",
  goBack: "Go back",
  agree: "That’s my table",
};

export const along = {
  whichTurnedUp: "Which card turned up?",
  whichOnWaste: "Which card is on the waste now?",
  whichDrawn: (number: number, of: number): string =>
    of === 1 ? "Which card did you draw?" : `Which card is marked? (${number} of ${of})`,
  entered: (cards: string) => `You entered ${cards}.`,
  alreadyUsed: (card: Card) => `{${card}} is on the board already. If that was a slip, edit the board.`,
  change: "Change",
  status: (unknown: number): string =>
    unknown > 0 ? `Playing along: ${unknown} cards unknown.` : "Every card is known.",
  chance: (chance: number) => `The coach wins ${percent(chance)} from here.`,
  howTo: " Press Hint, or move as you do on the other table.",
  unlimitedPasses: "The advice assumes that you may go through the stock as often as you like.",
  stepDone: "Done, next",
  strayed: "You have left the winning line",
  rejoin: (moves: number) => `Take back ${count(moves, "move")}`,
  newLine: "Find a line from here",
  nameFirst: "To copy the board, first say which card came up.",
  edit: "Edit the board",
  finishEditing: "Finish your corrections",
  movesKept: (moves: number): string =>
    moves > 0
      ? `Undo now goes back ${count(moves, "move")}. Earlier ones do not fit the corrected board.`
      : "The game goes on from here. Its earlier moves do not fit the corrected board.",
};
