import type { Card } from "../../rules/cards.ts";
import { percent, signed } from "../numbers.ts";
import { count } from "./words.ts";

export const practice = {
  title: "Practice",
  home: "Get better",
  offer: "Get better in three minutes",
  goOn: "Go on with the course",
  start: (what: string) => `Start: ${what}`,
  continue: (what: string) => `Next: ${what}`,
  playDeal: (habit: string) => `Play a whole deal: ${habit}`,
  practise: (habit: string) => `Practise: ${habit}`,
  ladder: "The method",
  ladderNote: "how often someone wins with the habits so far",
  wins: (rate: number) => `wins ${percent(rate)}`,
  noHabit: "Take whatever fits",
  standing: { done: "Done", current: "You are here", ahead: "Still to come" },
  puzzles: "Puzzles",
  rating: "puzzle rating",
  rated: (rating: number, change: number | null) =>
    `Puzzle · your rating ${rating}${change === null ? "" : ` (${signed(change)})`}`,
  mistakes: (due: number) => `Your mistakes (${due})`,
  noMistakes: "Clear mistakes in the games that you finish come back here as puzzles.",
  tipsNote: "The habits already hold these tips. Each has one position to try.",
  ownPuzzle: (deal: number, move: number) => `Your game #${deal}, move ${move}`,
  lesson: (habit: string, number: number, of: number) => (number === 0 ? habit : `${habit} · ${number}/${of}`),
  followArrows: "Follow the arrows.",
  question: "Find the best move. The habit may not apply.",
  remind: "Remind me",
  shown: "That is the habit.",
  right: "Right!",
  alsoRight: "Right, that works too.",
  decoy: "Here the habit misleads.",
  oneCard: "one card",
  anotherCard: "another card",
  next: "Next",
  skip: "Skip",
  compare: "Compare",
  overview: "Overview",
  nextChapter: "Next chapter",
  toDeal: "Play a deal",
  solved: (right: number, of: number) => `${right}\u00a0of\u00a0${of}\u00a0right`,
  dealLeft: "a deal to play",
  dealNote: (habits: number) =>
    habits === 1
      ? "The first habit wins this deal, and taking whatever fits loses it."
      : `The first ${habits} habits win this deal, and it is lost without the last of them.`,
  done: " (done)",
};

export const progress = {
  title: "Habits kept",
  none: "Finish a game without help to see the habits you keep",
  tile: (games: number) => `of habits kept in ${games === 1 ? "your last game" : `your last ${games} games`}`,
  trend: (points: number): string =>
    points === 0 ? ", steady" : `, ${points > 0 ? "up" : "down"} ${Math.abs(points)}`,
  kept: (kept: number, occasions: number): string =>
    occasions === 0 ? "Has not come up" : `Kept ${kept} of ${count(occasions, "time")}`,
  choose: "Choose a habit to practise it.",
  note: (games: number, moves: number) =>
    `A habit counts once for each choice that it decided, in your last ${games} games without help of ${moves} moves or more.`,
  trendNote: (games: number) => `Up and down are percentage points since the ${games} games before.`,
  waiting: (games: number) => `Still to be reviewed: ${count(games, "game")}.`,
};

export const threes = {
  title: "Count the threes",
  about: (cards: number) => `A stock of ${cards}, first card first. A pass shows every third card, and the last.`,
  ask: {
    "next-pass": (card: Card) => `You take {${card}}. Tap each card that the next pass shows.`,
    reach: (card: Card) => `You want {${card}}. Which ringed card do you take to reach it?`,
  },
  check: "Check",
  right: "Right!",
  wrong: "Not quite.",
  why: {
    "next-pass": (taken: Card) => `Cards before {${taken}} keep their threes, and those after it move up one place.`,
    reach: (taken: Card, wanted: Card) => `Taking {${taken}} makes {${wanted}} the last of its three.`,
  },
  nextPass: "The next pass, in its threes:",
};

export const guide = {
  title: "A guided first game",
  offer: "New to this solitaire? Learn it by playing, in two minutes.",
  start: "Show me how",
  steps: {
    goal: {
      title: "The goal",
      text: "Send all 52 cards up to the four foundations: one suit to each, from Ace to King.",
    },
    build: {
      title: "Build downwards",
      text: "In the columns, a card goes on one of the other colour that is one higher.",
    },
    turnUp: {
      title: "Turn cards up",
      text: "Moving a card off a face-down one turns that up. Each new card opens new moves.",
    },
    draw: {
      title: "Draw three",
      text: "The stock deals three cards at a time. When it runs out, tap it to start again.",
    },
    waste: {
      title: "Play the top one",
      text: "Only the top card of the three can be played. Taking it frees the next.",
    },
    run: { title: "Move a run", text: "Cards in order move together. The highest of them must fit where they go." },
    king: { title: "Kings fill gaps", text: "Only a King may move to an empty column." },
  },
  tapCard: (card: Card) => `Tap {${card}}, or drag it along the arrow.`,
  tapStock: "Tap the stock: the face-down pile in the corner.",
  progress: (step: number, of: number) => `Step ${step} of ${of}`,
  notYet: "That is allowed, but try the marked move first.",
  followMarks: "The arrow shows this move.",
  end: "Those are the moves, and this deal can be won. It counts as a game with help. Play on, or learn the first of eight habits that win more games.",
  toCourse: "Start chapter 1",
};
