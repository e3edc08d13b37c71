import { count } from "./words.ts";

export const options = {
  title: "Settings",
  language: "Language",
  playTitle: "Play",
  stockOnRight: "Stock on the right",
  tapThenPlace: "Tap a card, then its place",
  tapThenPlaceNote: "No dragging, and no card moves by itself.",
  autoSafeMoves: "Send safe cards up for me",
  autoSafeMovesNote: "Only moves that can never cost the game.",
  sounds: "Sounds",
  largePrint: "Large print",
  fourColours: "Four-colour deck",
  fourColoursNote: "Orange diamonds and blue clubs.",
  showClock: "Show the clock",
  showScore: "Show the score",
  deck: "Deck",
  decks: { classic: "Classic", bold: "Bold", modern: "Modern" },
  felt: "Table",
  felts: { green: "Baize", blue: "Linen", wine: "Damask", slate: "Slate", maple: "Maple" },
  back: "Card back",
  backs: { red: "Rosette", navy: "Waves", amber: "Sun", jade: "Lotus", plum: "Blossom", ink: "Compass" },
  speed: "Speed",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  celebration: "After a win",
  celebrations: { either: "Either", cascade: "Cascade", dragon: "Dragon", none: "None" },
  haptics: "A light tick as a card lands",
  dataTitle: "Your data",
  dataNote: "It stays on this device. A backup holds your games, progress and settings, and carries them to another.",
  export: "Export",
  import: "Import",
  imported: ({ added, updated, known }: Record<"added" | "updated" | "known", number>) =>
    added + updated + known === 0
      ? "The backup has no finished games."
      : `Imported ${count(added, "game")}${updated > 0 ? `; ${updated} updated` : ""}${known > 0 ? `; ${known} already here` : ""}.`,
  brought: (games: number) => `It brought ${count(games, "unfinished game")}, now on the table or in the menu.`,
  ended: (games: number) => `${count(games, "game")} under way here had been finished there.`,
  damaged: (parts: number, named: readonly { where: string; deal: number | null }[]) =>
    `Set aside as damaged: ${named.map(({ where, deal }) => (deal ? `deal #${deal} (${where})` : where)).join(", ")}${parts > named.length ? ` and ${parts - named.length} more` : ""}. Everything else came in.`,
  takeSettings: "Use the backup’s settings too",
  noDownload: "No file arrived? Some apps’ browsers cannot download.",
  severalFiles: (files: number) => `Your games fill ${files} files. Save each one, and import them all.`,
  saveFile: (number: number) => `Save file ${number}`,
  shareBackup: "Send the backup",
  copyBackup: "Copy the backup",
  importText: "Import this text",
  pasteBackup: "Or paste a copied backup here",
};

export const history = {
  title: "Statistics",
  empty: "No finished games yet. A numbered deal counts from its first move.",
  unreadable: "Your games could not be read just now. They have not been deleted. Try again, or reload.",
  games: "Games",
  wins: "Wins",
  winRate: "Win rate",
  assistedWins: "Won with help",
  streak: "Streak",
  bestStreak: "Best streak",
  bestTime: "Best time",
  fewestMoves: "Fewest moves",
  meanTime: "Average time",
  meanMoves: "Average moves",
  finished: "Finished",
  timePlayed: "Time played",
  ofUnaided: "Games without help",
  ofUnaidedWins: "Wins without help",
  ofAll: "All games",
  assistedNote: "Help is a hint or the solver. A game with help neither extends a streak nor breaks it.",
  result: "Result",
  trend: "Win rate over time, without help",
  trendNote: (games: number, first: string, latest: string) =>
    `Averaged over ${count(games, "game")}: ${first} at first, ${latest} lately. `,
  listTitle: "History",
  won: "Won",
  lost: "Lost",
  moves: (moves: number) => count(moves, "move"),
  repeated: "Repeated deal",
  more: "Show more",
};

export const daily = {
  title: "Daily deal",
  about:
    "One winnable draw-three deal a day, the same for everyone. Choose a past day to play it, or to see its result.",
  todaysResult: "See today’s result",
  playToday: "Play today’s deal",
  streak: (days: number): string =>
    days > 0 ? `Streak: ${count(days, "day")}` : "Win today’s deal to start a streak.",
  summary(
    moves: number | null,
    shortest: number,
    { methodWins, coachWins }: Record<"methodWins" | "coachWins", boolean>,
  ) {
    const rivals = [
      ["Neither the method nor the coach won it.", "The coach won it, and the method did not."],
      ["The method won it, and the coach did not.", "The method and the coach both won it."],
    ][Number(methodWins)]?.[Number(coachWins)];
    return `${moves === null ? "Not won. T" : `Won in ${moves} moves; t`}he shortest line known has ${shortest}. ${rivals}`;
  },
  shareTitle: (day: string, isAssisted: boolean) => `Jielong daily deal, ${day}${isAssisted ? " (assisted)" : ""}`,
  share: "Copy the result to share",
  previousMonth: "Previous month",
  nextMonth: "Next month",
};

export const share = {
  title: "Share",
  dealLink: "Copy a link to this deal",
  gameLink: "Copy a link to this game, with its moves",
  board: "Copy the board as text, hidden cards included",
  copied: "Copied",
  copyByHand: "The browser refused, so copy it from here:",
  sandbox: "A trial game. Your own is waiting.",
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
    ["A", "Send up all that is safe"],
    ["Space", "Draw"],
    ["Esc", "Put the card down, or close the panel"],
    ["H", "Hint"],
    ["P", "Play the hint’s next step"],
    ["S", "Show or hide the stock map"],
    ["N", "New game"],
    ["Ctrl/⌘ Z", "Undo"],
    ["⇧ Ctrl/⌘ Z", "Redo"],
    ["T", "Screen reader: read the table"],
    ["M", "Screen reader: read the moves"],
    ["?", "This list"],
  ],
};
