import { parseMoves } from "../../rules/notation.ts";
import type { LessonTheme } from "../explain/reasons.ts";
import type { Spot } from "./spot.ts";

type Written = { deal: number; moves: string; tempting: string };

/** Found by scripts/find-lessons.js in draw-three deals. The answers are worked out when a lesson is opened. */
const LESSONS: Record<LessonTheme, Written> = {
  "1": { deal: 252739, moves: "AD-F 2D-F 2C-1 D D D D D D D D D D D JH-7 TS-7", tempting: "QH-2" },
  "2": {
    deal: 200329,
    moves:
      "AS-F 5S-2 D D D D D D D D D D D TH-3 D D D D D D D D D D D D 9C-3 8H-3 D D D D D D D D D QD-6 JC-6 6C-4 D D D D D 5H-4 4S-4 8C-3 7H-3 D D D D D D D D D D D D QH-4 D D D D D D D JS-4 TD-4 9S-4 AH-F 2H-F KC-1 D 4D-2 7D-6 D D D D 3D-3 JD-7 D D D D D TS-7 9D-7 KS-3 AC-F D D D KD-4 3H-F QC-4 3S-2 JH-7 2D-2 TC-7 D D 8D-3 6S-6",
    tempting: "2S-F",
  },
  "3": {
    deal: 245154,
    moves:
      "AS-F 8D-4 D D D D D D D D D D D D D AD-F 2D-F QS-2 D D D D D D D D D D TD-6 9S-6 D D D D D D JH-2 D D TS-2 9H-2 KD-1 D 8S-2 7D-2 KH-3 AH-F 2H-F 7S-6 D KC-2 D D D TC-5 D D D D D D D D QH-2 JS-2 6C-3 D 2S-F D 3S-F 4S-F 9C-6 2C-4 8H-6 D D D D 6H-2 5C-2 4D-2 D 3C-2 D D 9D-5 JC-7 TH-7 5S-F D 7C-7 6D-7 6S-F",
    tempting: "3H-F",
  },
  "4": {
    deal: 201198,
    moves:
      "JH-6 8C-7 7S-3 9H-2 6S-1 QC-7 5H-1 D D D D D D D D 7H-2 KD-1 8H-7 9S-6 KS-3 TC-1 KC-2 D D D QD-2 D D D D D D D D D D AC-F 2C-F 2D-4 3C-5 4C-1 D 9C-7 8D-7 AS-F D D QH-3 AH-F AD-F 2D-F 3C-F 2H-F 4C-F 2S-F 3S-F D D D D 3H-F D D 4H-F 5H-F 5D-1 4S-F D D D 7C-7",
    tempting: "D 5C-F",
  },
  "5": {
    deal: 201144,
    moves:
      "AC-F 5H-1 AD-F 2D-F 8H-7 D D D D D D D D D D D 4C-1 JC-3 D D D D D D TH-3 9C-3 4S-5 7D-7 6S-7 KC-1 QH-1 TC-4 AS-F D D D D 3C-6 2H-6 2C-F KH-2 D D D D D D D QS-2 JH-2 D 3H-5 D D D D D D D 9D-2 8S-2",
    tempting: "7S-3",
  },
  "6": {
    deal: 200245,
    moves:
      "D D D D D D D D D D 9S-1 D D D D D D D D D D D D D D 8C-2 7D-2 7C-6 QD-3 QC-5 8H-1 6C-2 D D 5H-2 D D D D AS-F D 2S-F JD-5",
    tempting: "3S-F",
  },
  "7": {
    deal: 250733,
    moves:
      "D D D D D D D D 8S-7 D D D D D D D AD-F D D D D D D D D D AH-F 2H-F 7H-7 D 9S-2 8D-2 D D D D 7S-2 6H-2 D D D 3S-5 D D D 2D-F AC-F D QC-1 D QS-3 D D D D D D JD-1 D D JH-3 D D D D TS-1 9D-1 5S-2 2C-F 4H-2 D 6C-1 5D-1 3C-F 8C-7 KH-5 3H-F 9C-4",
    tempting: "TH-6",
  },
  "8": {
    deal: 200301,
    moves:
      "AD-F 7C-3 4C-7 3H-7 AS-F 4H-1 D D D D D D D D D D D D D D D D 6H-3 5C-3 D D D JD-6 D D D D D D D D D 9C-4 8H-4 3S-1 QH-2",
    tempting: "KC-3",
  },
  "9": {
    deal: 200105,
    moves:
      "5D-3 7S-4 D D D D D D D D D D 2C-6 D D AC-F 2C-F D D D D D D D D D D D D 8S-1 D D D D D D D D D 7D-1 6C-1 3H-3 8D-7 4C-1 D QH-4 JC-4 3C-F KC-2 7C-5 3D-4 2S-1 D D AH-F D D D D D D D D TD-2 9S-2 6H-2 4S-7 D 5C-2 D D KS-4 QD-4 2D-3 6D-5 TC-6 D 4H-2 D 5S-5 D D JS-4 3S-2 D D D D KD-3 D D QC-3 AS-F 2S-F JH-3",
    tempting: "9D-3",
  },
  beneath: {
    deal: 212032,
    moves:
      "D D D D D D D D D D 9D-2 8S-2 D D D 4D-4 D D D D D D D AD-F 2D-F 5D-7 TS-6 9C-2 KC-1 6S-5 4S-5 7H-6 JH-5 3C-4 D D D D D D D D D D 3H-5 2C-5 D D D 2S-3 3D-6",
    tempting: "D QD-1",
  },
  shift: { deal: 260008, moves: "TH-5 QH-3 JC-3 9C-3 JH-7 D D D D D D D D D D D D D 4D-5", tempting: "D D D 2S-4" },
  "keep-threes": {
    deal: 200336,
    moves:
      "D D D D D D D D AS-F D D D 9D-4 8C-4 D D D D D D D D D AH-F 2H-F 8D-3 KC-1 QH-1 9S-7 D D D D D D D D D D KD-3 D D D D D D D D QC-3 D JC-1 TD-1 D D JH-3 TC-3 4D-4 5S-2 D 3D-7 D D 3C-2 7C-1 6D-1 7H-3 6S-3 2S-F D AC-F 3H-F KS-4 QD-4 JS-4 D D 2D-1 D 8H-5 8S-6 D D D 4H-F",
    tempting: "7D-6",
  },
  "from-the-back": {
    deal: 5001021,
    moves:
      "QS-1 D D D D D D D D D D QD-4 JS-4 D D D D 4S-7 D D D 3D-7 2C-7 TD-4 JD-1 KC-3 TC-1 9H-1 AD-F 2D-F 9S-3 AC-F 2C-F 3C-F 8C-1 D D AH-F D D D D D D D D D D D KH-2 D QC-2 JH-2 7D-1 D D D 6S-1 5D-1 3H-6 D D KS-4 D 6D-5 D D AS-F 3D-F D 2H-F 3H-F 4C-F D 6C-6 4H-F",
    tempting: "QH-4",
  },
  "this-pass": {
    deal: 270150,
    moves:
      "D D D D D D D D D D D D D D D JC-3 TH-3 JH-1 9S-3 D 8S-6 D D D D AH-F TS-1 9H-1 D D 4H-2 3C-2 2D-2 AD-F 2D-F 4S-6 D D D D D D 8D-3 7S-3",
    tempting: "D D 7D-1",
  },
};

const spotOf = ({ deal, moves, tempting }: Written): Spot => ({
  deal,
  draw: 3,
  moves: parseMoves(moves),
  tempting: parseMoves(tempting),
});

export const lessonOn = (theme: LessonTheme): Spot => spotOf(LESSONS[theme]);

/** For a player who asks for a puzzle before the device has had time to make one. */
export const FIRST_PUZZLE = spotOf({
  deal: 200017,
  moves: "9S-4 JH-1 4D-2 D D D D D D D D 5H-3 D D D D D 4S-3 D D D D D D D D D 3D-3 2S-3 8S-5 QS-6 KD-1",
  tempting: "8H-4",
});
