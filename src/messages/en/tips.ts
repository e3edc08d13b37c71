import type { TipNumber } from "../../coach/explain/reasons.ts";

export const tips: Record<TipNumber, { title: string; text: string }> = {
  1: {
    title: "Table first, then draw",
    text: "Make the useful moves on the table before you draw. Not every legal move is useful, but don’t put one off without a reason.",
  },
  2: {
    title: "Aces and 2s go up, but mind the waste",
    text: "From a column, an Ace or a 2 is always safe to send up. From the waste it may not be: taking any waste card regroups the stock on later passes.",
  },
  3: {
    title: "Know when a card is safe",
    text: "A column’s card is safe to send up once both cards of the other colour one rank higher are up. It is often safe much sooner. A red 5 is safe once both black 3s and the other red 2 are up, and so on for every card.",
  },
  4: {
    title: "Sending up costs mobility",
    text: "A card on a foundation holds nothing. Without the 10 of hearts, a black 9 may have nowhere to go.",
  },
  5: {
    title: "Columns before the waste",
    text: "A move between columns is generally better than bringing a card down from the waste.",
  },
  6: {
    title: "Turn cards up, within reason",
    text: "Turning up a face-down card is usually good, but may not be worth an unsafe move to a foundation.",
  },
  7: {
    title: "Dig the deepest column",
    text: "Given a choice, dig where the most cards are face down, unless a King needs an empty column.",
  },
  8: { title: "Choose your King", text: "Choose between a red and a black King by what each would let you play next." },
  9: {
    title: "Empty a column only for a King",
    text: "An empty column helps only a King, and leaves one place fewer for other cards. Empty one when a King is ready for it.",
  },
};
