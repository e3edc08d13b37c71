import type { Card } from "../../rules/cards.ts";

export const practice = {
  title: "Practice",
  course: "Course",
  puzzle: "Puzzle",
  ownPuzzle: (deal: number, move: number) => `Your game #${deal}, move ${move}`,
  finding: "Making a puzzle…",
  next: "Next",
  toPuzzles: "Puzzles",
  done: " (done)",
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
    king: { title: "Kings fill gaps", text: "Only a King may move to an empty column." },
  },
  tapCard: (card: Card) => `Tap {${card}}, or drag it along the arrow.`,
  tapStock: "Tap the stock: the face-down pile in the corner.",
  progress: (step: number, of: number) => `Step ${step} of ${of}`,
  notYet: "That is allowed, but try the marked move first.",
  followMarks: "The arrow shows this move.",
  end: "That is all there is to it, and this deal can be won. It counts as a game with help. Hint is there if you need it, and Practice in the menu has a course.",
};
