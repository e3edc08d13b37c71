import type { Difficulty } from "../../coach/choose/grades.ts";
import type { Verdict } from "../../solver/solve.ts";

export const solver = {
  canIWin: "Can I still win?",
  peeks: "Peeks at hidden cards, so it counts as help.",
  peeked: "The solver looks at the face-down cards.",
  alwaysShow: "Show whether I can still win",
  checking: "Checking…",
  verdicts: {
    winnable: "Still winnable",
    unwinnable: "No longer winnable",
    unknown: "Not sure: the search ran out of time",
  } satisfies Record<Verdict, string>,
  neverWinnable: "This deal was never winnable",
  boardUnwinnable: "This board cannot be won",
  showLine: "Show the way, step by step",
  rewind: "Go back to the last winnable position",
  rewound: (move: number): string =>
    move === 0 ? "Back at the start, which is winnable." : `Back at move ${move}, the last winnable position.`,
  watch: "Watch a solution",
  movesLeft: (moves: number) => `${moves} to go`,
  pause: "Pause",
  resume: "Play",
  step: "Step",
  winnableOnly: "Winnable deals only",
  difficulty: "Difficulty",
  difficulties: { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" } satisfies Record<Difficulty, string>,
  difficultyNotes: {
    any: "Proven winnable with every card known. It can still need luck.",
    easy: "Both the nine tips alone and the coach win it.",
    medium: "Either the tips or the coach win it, but not both.",
    hard: "Winnable, but neither the tips nor the coach win it.",
  } satisfies Record<Difficulty, string>,
  reload: "Reload",
  finding: "Finding a deal…",
  cannotLoad:
    "Part of the game could not be loaded: the connection is down, or there is a new version. Reload the page; your games are kept.",
};
