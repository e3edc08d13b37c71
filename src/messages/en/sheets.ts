import { count } from "./words.ts";

export const options = {
  title: "Settings",
  language: "Language",
  fromNextGame: "Applies from the next new game.",
  playTitle: "Play",
  stockOnRight: "Stock on the right",
  tapThenPlace: "Tap a card, then its place",
  tapThenPlaceNote: "No dragging, and no card moves by itself.",
  autoSafeMoves: "Send safe cards up for me",
  autoSafeMovesNote: "Only moves that can never cost the game.",
  sounds: "Sounds",
  lookTitle: "Look",
  largePrint: "Large print",
  fourColours: "Four-colour deck",
  fourColoursNote: "Orange diamonds and blue clubs.",
  showClock: "Show the clock",
  showScore: "Show the score",
  felt: "Felt",
  felts: { green: "Green", blue: "Blue", wine: "Wine", slate: "Slate" },
  back: "Card back",
  backs: { red: "Red", navy: "Navy", amber: "Amber" },
  dataTitle: "Your data",
  dataNote: "It stays on this device. A backup holds your games and settings, and carries them to another.",
  export: "Export",
  import: "Import",
  imported: (added: number, known: number) =>
    `Imported ${count(added, "game")}${known > 0 ? `; ${known} already here` : ""}.`,
  keptCurrent: " The backup’s unfinished game was left out, to keep the one you are playing.",
};

export const history = {
  title: "Statistics",
  empty: "No finished games yet. A numbered deal counts from its first move.",
  games: "Games",
  wins: "Wins",
  winRate: "Win rate",
  assistedWins: "Assisted wins",
  streak: "Streak",
  bestStreak: "Best streak",
  bestTime: "Best time",
  fewestMoves: "Fewest moves",
  assistedNote: "Wins with a hint or the solver are counted apart. They set no record and break no streak.",
  trend: "Win rate over time",
  trendNote: (games: number, first: string, latest: string) =>
    `Over ${count(games, "game")} at a time: ${first} at first, ${latest} lately.`,
  mistakes: "Mistakes by tip",
  noMistakes: "Review a game, and any mistakes in it are counted here.",
  underTip: (tip: number, title: string, times: number) => `Tip ${tip}: ${title} (${times})`,
  underNoTip: (times: number) => `Under no tip: ${times}`,
  listTitle: "History",
  won: "Won",
  lost: "Lost",
  moves: (moves: number) => count(moves, "move"),
  repeated: "Repeated deal",
  more: "Show more",
};

export const daily = {
  title: "Daily deal",
  about: "One winnable draw-three deal a day, the same for everyone. Past days can be played too.",
  playToday: "Play today’s deal",
  streak: (days: number): string =>
    days > 0 ? `Streak: ${count(days, "day")}` : "Win today’s deal to start a streak.",
  previousMonth: "Previous month",
  nextMonth: "Next month",
};

export const share = {
  title: "Share or paste a game",
  dealLink: "Copy a link to this deal",
  gameLink: "Copy a link to this game, with its moves",
  board: "Copy the board as text, hidden cards included",
  copied: "Copied",
  copyByHand: "The browser refused, so copy it from here:",
  openTitle: "Open a game",
  paste: "Paste board text or a link",
  play: "Play it",
  solve: "Solve it",
};

export const keys = {
  title: "Keyboard",
  about: "Choose the pile to take from, then the pile to put on. Choose the same pile twice for its best move.",
  list: [
    ["← → ↑ ↓", "Move between piles"],
    ["Enter", "Choose this pile"],
    ["1 – 7", "Choose a column"],
    ["W", "Choose the waste"],
    ["F", "Send up, or go to the foundations"],
    ["Space", "Draw"],
    ["Esc", "Put the card down, or close the panel"],
    ["H", "Hint; again to play it"],
    ["N", "New game"],
    ["Ctrl/⌘ Z", "Undo"],
    ["⇧ Ctrl/⌘ Z", "Redo"],
    ["T", "Screen reader: read the table"],
    ["M", "Screen reader: read the moves"],
    ["?", "This list"],
  ],
};
