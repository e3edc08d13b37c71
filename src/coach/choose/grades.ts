export const DIFFICULTIES = ["any", "easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
