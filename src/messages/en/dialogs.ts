import { dateOf } from "../../game/calendar.ts";
import type { Start } from "../../game/start.ts";
import type { BestOf } from "../../game/statistics.ts";
import { count } from "./words.ts";

export const dialogs = {
  close: "Close",
  cancel: "Cancel",
  keepPlaying: "Keep playing",
  drawCount: "Cards per draw",
  draw: (cards: number): string => (cards === 1 ? "Draw one" : "Draw three"),
  dealNumber: "Deal number (optional)",
  dealNumberExample: "Ours, Green Felt’s, PySolFC’s…",
  numbering: "Whose number is it?",
  ourNumber: "Jielong number",
  deal: "Deal",
  givesUpDaily: "This gives up your unfinished daily deal.",
  givesUp: (start: Start) => `This gives up your unfinished game${"deal" in start ? `, deal #${start.deal}` : ""}.`,
  giveUp: "Give up",
  giveUpTitle: "Give up this game?",
  giveUpText: "It ends as a loss. You can play the same deal again afterwards.",
  badLink: "This link cannot be opened",
  gameUntouched: "Your game is as you left it.",
  newDeal: "New deal",
  giveUpFreely: "It will not count in your statistics.",
  typedAsItIs: "A typed number is dealt as it is, winnable or not.",
  playAgain: "Play this deal again",
  assisted: "Assisted",
};

export const storage = {
  notSaving: "Not saving: this browser’s storage is full or blocked. You can keep playing.",
  setAside: "Some saved data could not be read. It has been set aside, not deleted.",
  mayClear:
    "This browser may clear your games after a while without a visit. Export a backup to keep them. If you add the game to your home screen, import the backup there: on an iPhone it starts empty.",
};

export const result = {
  won: "You won!",
  stuck: "This one got stuck",
  stopped: "You stopped here",
  again: "Play it again",
  shared: (isWon: boolean): string => (isWon ? "A shared game, won" : "A shared game, given up"),
  tryDeal: "Try this deal",
  yourGame: "Your best move",
  bestMove: (move: number) => `Your best move: move ${move}`,
  turningPoint: (move: number) => `The turning point: move ${move}`,
  coachTitle: "The coach, on the same deal",
  coachIsPlaying: "Playing it…",
  coachLost: "Got stuck. You beat the coach!",
  coachWon: (moves: number, yours: number): string =>
    moves > yours ? `Won too, but took ${moves} moves.` : `Won too, in ${count(moves, "move")}.`,
  records(broken: readonly BestOf[]): string {
    const names = {
      firstWin: "your first win",
      bestTime: "your best time",
      fewestMoves: "your fewest moves",
      bestStreak: "your longest streak",
    };
    return `A record: ${new Intl.ListFormat("en-GB").format(broken.map((each) => names[each]))}!`;
  },
};

export const stuck = {
  title: "No move makes progress from here",
  note: "A review or a new deal ends this game.",
  undo: "Go back",
};

export const shelf = {
  title: "Games under way",
  resume: (moves: number) => `Resume · ${count(moves, "move")}`,
  daily: (day: string) => `Daily, ${dateOf(day).toLocaleDateString("en", { month: "short", day: "numeric" })}`,
  along: "Your board",
  leftInMenu: "Your other game is waiting in the menu.",
  linked: (moves: number) => `Opened after ${count(moves, "move")}. It counts only if you restart it.`,
  nowAssisted: "Your unfinished game has these same cards, so it now counts as assisted.",
  notHere: "That game or screen is not on this device.",
  fullTitle: "Too many games",
  full: (limit: number, oldest: string, counts: boolean) =>
    `You can have ${limit} at once. To open another, give up the one that has waited longest: ${oldest}. ${counts ? "It ends as a loss." : "It will not count in your statistics."}`,
  makeRoom: "Give up and open it",
};
