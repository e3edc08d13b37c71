import { percent } from "../numbers.ts";
import { habits } from "./habits.ts";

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
