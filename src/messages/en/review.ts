import type { Card } from "../../rules/cards.ts";
import { percent } from "../numbers.ts";
import { coach } from "./coach.ts";
import { count } from "./words.ts";

const lowered = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

export const review = {
  title: "Review",
  working: "Going through the game…",
  won: (mistakes: number): string =>
    mistakes > 0 ? `Won, in spite of ${count(mistakes, "mistake")}` : "Won with no clear mistake",
  neverWinnable: "This deal was never winnable",
  wasWinnable: "This deal could have been won",
  nextTime: (lesson: string) => `Next time, ${lesson}`,
  /** For a mistake that broke no habit. */
  lessons: {
    draw: "check that a card you want will come round again before you draw",
    loss: "check what a move blocks or puts out of reach",
    odds: "compare your plans before you start on one",
  },
  notStuck: "The game was not stuck where you stopped.",
  soundPlay: "Your play was sound",
  noFault: "Your play was sound.",
  stop: ".",
  turningPoint: "Turning point",
  lostHere: "As the hidden cards lay, this is where the win was lost.",
  pastHope: "As the hidden cards lay, the win was gone already.",
  brokenTimes: (times: number) => `${times} of your moves went against this habit. This is one.`,
  tooSoon: (card: Card) => `{${card}} was right, but too soon.`,
  addsUp: "It cost little here, but such slips add up.",
  stillWinnable: "It was still winnable at the end",
  unwinnable: "It ended unwinnable",
  undecided: "Whether it was still winnable is not proven",
  graph: "How often the coach would win from there",
  point: (move: number, chance?: number) =>
    `${move === 0 ? "Start" : `Move ${move}`}: ${chance === undefined ? "…" : percent(chance)}`,
  chance: (chance: number) => `The coach wins ${percent(chance)} of games from here.`,
  previous: "Previous move",
  next: "Next move",
  nextMoment: "Next moment",
  replay: "Replay",
  mistake: "Mistake",
  slip: "Slip",
  luck: "Bad luck",
  highlight: "Well played",
  moveNumber: (move: number) => `Move ${move}`,
  sides: {
    mistake: { worse: "Yours", better: "Better" },
    slip: { worse: "Yours", better: "By the habit" },
    highlight: { worse: "The obvious move", better: "Yours" },
  },
  side: (label: string, chance: number) => `${label}: wins ${percent(chance)}.`,
  betterIs: (moves: string) => `Better: ${lowered(moves)}.`,
  youFound: (moves: string) => `You found better: ${lowered(moves)}.`,
  youPlayed: (moves: string) => `Your move: ${lowered(moves)}.`,
  bySeenCards: "The chances go by what you could see. “Winnable” goes by the hidden cards too.",
  wasSound: "From what was in view, no move was clearly better.",
  swap: (wanted: Card, found: Card) =>
    `Had {${wanted}} and {${found}}, both hidden, changed places, the game would still have been winnable.`,
  badCard: (shown: Card) => `It showed {${shown}}, which was bad news.`,
  badLayout: "The hidden cards lay badly for it.",
  byOddsAlone:
    "Neither loses a card for certain. The better one wins more often when the hidden cards are guessed many times over.",
  watch: "Watch both",
  tryAgain: "Try it again",
  showHidden: "Hidden cards",
  blocked: (wanted: readonly Card[]): string =>
    wanted.length > 0
      ? `The table was waiting for ${coach.listed(wanted)}, still face down.`
      : "No face-down card would have helped at once.",
  winningLine: "Watch a win",
  playOn: "Play on",
  back: "Back to the review",
  again: "Try again",
};

export const exercise = {
  sides: { worse: "Tempting", better: "Best" },
  ownSides: { worse: "You played", better: "Best" },
  goOn: "Nothing is settled yet. Go on.",
  pending: "Find the best move, from what you can see.",
  mistake: "There is a clearly better move.",
  slip: (habit: string) => `That still goes against “${habit}”.`,
  show: "Show the answer",
};
