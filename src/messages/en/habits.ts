import type { Habit } from "../../coach/method/habits.ts";

/** `nextTime` ends the sentence that a review opens on. */
export const habits: Record<Habit, { name: string; sentence: string; why: string; nextTime: string }> = {
  "safe-cards": {
    name: "Only safe cards go straight up",
    sentence: "Send a column’s card up at once if it is safe, and let any other wait until you need it there.",
    why: "A safe card is at most 2 above both foundations of the other colour, and at most 3 above the other of its own. Any other card may yet be needed to build on.",
    nextTime: "send a card straight up only if it is safe",
  },
  "work-backwards": {
    name: "Work backwards",
    sentence:
      "For each card that covers a face-down one, ask what it needs and what that needs, then follow the shortest plan, of four moves at most.",
    why: "A red 8 needs a black 9: where is one? Play a stock card that no plan needs only when you have no plan at all.",
    nextTime: "pick a card to free, and play only what it needs",
  },
  "look-first": {
    name: "Look first",
    sentence: "Go through the whole stock once before you take a card from it.",
    why: "Looking is free, but taking a card regroups all those after it.",
    nextTime: "look through the stock before you take from it",
  },
  "split-runs": {
    name: "Split a run",
    sentence: "When a card that you want to send up is inside a run, move the cards on it to another column.",
    why: "They fit just as well on the other card of that rank and colour.",
    nextTime: "split a run to get at a card that can go up",
  },
  borrow: {
    name: "Borrow a card back",
    sentence: "When the card that you need to build on is on top of a foundation, bring it back down.",
    why: "It can go up again later.",
    nextTime: "borrow a card back when you need it to build on",
  },
  "keep-two": {
    name: "Keep two in reach",
    sentence:
      "Prefer a plan, even a longer one, after which the next pass still shows two cards that you can play, or else at least one.",
    why: "Playing a card is your only means of regrouping the stock. With none left, the stock is stuck.",
    nextTime: "leave a card or two that you can play on the next pass",
  },
  "dig-deep": {
    name: "Dig deep",
    sentence: "Between equally short plans, turn a card up in the column with the most face-down cards.",
    why: "That column takes the longest to clear.",
    nextTime: "turn a card up in the deepest column first",
  },
  "from-the-back": {
    name: "Work from the back",
    sentence: "If you still have a choice, take the card nearest the back of the stock.",
    why: "The cards before it stay in their threes, so you can still have them.",
    nextTime: "take the card nearest the back of the stock",
  },
};
