import type { Habit } from "../../coach/method/habits.ts";
import { percent } from "../numbers.ts";

const habits: Record<Habit, { name: string; sentence: string; why: string }> = {
  "safe-cards": {
    name: "Only safe cards go straight up",
    sentence: "Send a column’s card up at once if it is safe, and let any other wait until you need it there.",
    why: "A safe card is at most 2 above both foundations of the other colour, and at most 3 above the other of its own. Any other card may yet be needed to build on.",
  },
  "work-backwards": {
    name: "Work backwards",
    sentence:
      "For each card that covers a face-down one, ask what it needs and what that needs, then follow the shortest plan, of four moves at most.",
    why: "A red 8 needs a black 9: where is one? Play a stock card that no plan needs only when you have no plan at all.",
  },
  "look-first": {
    name: "Look first",
    sentence: "Go through the whole stock once before you take a card from it.",
    why: "Looking is free, but taking a card regroups all those after it.",
  },
  "split-runs": {
    name: "Split a run",
    sentence: "When a card that you want to send up is inside a run, move the cards on it to another column.",
    why: "They fit just as well on the other card of that rank and colour.",
  },
  borrow: {
    name: "Borrow a card back",
    sentence: "When the card that you need to build on is on top of a foundation, bring it back down.",
    why: "It can go up again later.",
  },
  "keep-two": {
    name: "Keep two in reach",
    sentence:
      "Prefer a plan, even a longer one, after which the next pass still shows two cards that you can play, or else at least one.",
    why: "Playing a card is your only means of regrouping the stock. With none left, the stock is stuck.",
  },
  "dig-deep": {
    name: "Dig deep",
    sentence: "Between equally short plans, turn a card up in the column with the most face-down cards.",
    why: "That column takes the longest to clear.",
  },
  "from-the-back": {
    name: "Work from the back",
    sentence: "If you still have a choice, take the card nearest the back of the stock.",
    why: "The cards before it stay in their threes, so you can still have them.",
  },
};

const points = (worth: number) => `${worth.toFixed(1)} percentage points`;

/** Kept out of the main messages, so that it loads only with the screens that show it. */
export const method = {
  title: "The method: eight habits",
  about: (noHabit: number, all: number, deals: number) =>
    `In draw three, someone who takes whatever fits wins ${percent(noHabit, 1)} of deals. These habits win ${percent(all, 1)}, with no peeking and no undo, measured on ${deals.toLocaleString("en")} deals. Learn them in order.`,
  habits,
  rung: (rate: number, worth: number) =>
    `The habits so far win ${percent(rate, 1)}. Leaving out only this one costs ${points(worth)}.`,
  drawOne: (rate: number) =>
    `In draw one nothing regroups, so forget the habits “${habits["keep-two"].name}” and “${habits["from-the-back"].name}”, and send safe cards up from the stock too. That wins ${percent(rate, 1)}.`,
  tipsMeasure: "A tip’s worth is how far the method’s win rate falls when it goes against that tip.",
  tip: (worth: number | null, habitNumber: number, habitName: string) =>
    `${worth === null ? "Its worth is too small to measure" : `Worth ${points(worth)}`}. Part of habit ${habitNumber}, “${habitName}”.`,
};

export type MethodMessages = typeof method;
