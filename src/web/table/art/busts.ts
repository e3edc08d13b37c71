// The modern deck's court figures, 100 high and centred on x = 0. The bold deck borrows their headwear.

export type Court = "J" | "Q" | "K";

/** A class of cards.css, and the outline that it fills. */
type Shape = readonly [paint: "suit" | "hair" | "skin" | "gold" | "white" | "line", outline: string];

export const HEADWEAR: Record<Court, string> = {
  J: "M-22 31c-5-13 6-21 20-20 13 0 24 7 22 20zM8 12C10 2 20-2 31 1 28 10 20 15 8 12z",
  Q: "M-16 27-22 11q10 2 14 8 2-9 8-13 6 4 8 13 4-6 14-8l-6 16q-16-5-32 0M-3 2a3 3 0 1 1 6 0 3 3 0 0 1-6 0M-26 7a3 3 0 1 1 6 0 3 3 0 0 1-6 0M20 7a3 3 0 1 1 6 0 3 3 0 0 1-6 0",
  K: "M-19 29-23 5l13 11L0 0l10 16L23 5l-4 24z",
};

const EYES: Shape = ["line", "M-10 41q3 3 6 0m8 0q3 3 6 0"];

/** From the back to the front. */
export const BUSTS: Record<Court, readonly Shape[]> = {
  J: [
    ["suit", "M-36 100V90q0-20 24-22h24q24 2 24 22v10z"],
    ["hair", "M-19 29h38v20q0 8-8 8h-22q-8 0-8-8z"],
    ["skin", "M-14 30h28v17q0 10-8 13v8l-6 6-6-6v-8q-8-3-8-13z"],
    ["white", "M-7 65 0 74l-10 6-7-11zM7 65 0 74l10 6 7-11z"],
    ["suit", HEADWEAR.J],
    ["gold", "M-21 28h41v5h-41zM8 12C10 2 20-2 31 1 28 10 20 15 8 12z"],
    EYES,
    ["line", "M-3 52q3 2 6 0"],
  ],
  Q: [
    ["hair", "M-21 42a21 21 0 0 1 42 0c0 12 7 16 7 24q0 10-12 10h-32q-12 0-12-10c0-8 7-12 7-24z"],
    ["suit", "M-37 100q2-26 23-30h28q21 4 23 30z"],
    ["skin", "M0 28q4 8 14 10v8q0 11-9 14v7l10 3Q10 81 0 81t-15-11l10-3v-7q-9-3-9-14v-8q10-2 14-10z"],
    ["gold", HEADWEAR.Q],
    ["gold", "M-15 70Q-10 81 0 81t15-11l3 1Q13 84 0 84t-18-13z"],
    ["line", "M-10 43q3 3 6 0m8 0q3 3 6 0"],
    ["suit", "M-4 53q2-2 4-1 2-1 4 1-4 5-8 0z"],
  ],
  K: [
    ["suit", "M-42 100q0-32 28-36h28q28 4 28 36z"],
    ["gold", "M-28 69q6-4 12-5l3 36h-8zM28 69q-6-4-12-5l-3 36h8z"],
    ["hair", "M-19 28h38v24Q19 70 0 82-19 70-19 52z"],
    ["skin", "M-14 28h28v20q-7 6-14 1-7 5-14-1z"],
    ["skin", "M-5 57h10q-5 5-10 0z"],
    ["gold", HEADWEAR.K],
    ["line", "M-10 38q3 3 6 0m8 0q3 3 6 0"],
  ],
};
