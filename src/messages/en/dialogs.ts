export const dialogs = {
  close: "Close",
  cancel: "Cancel",
  keepPlaying: "Keep playing",
  languageName: "English",
  drawCount: "Cards per draw",
  draw: (cards: number): string => (cards === 1 ? "Draw one" : "Draw three"),
  dealNumber: "Deal number (optional)",
  dealNumberExample: "Leave empty for a new shuffle",
  deal: "Deal",
  givesUpCurrent: "This gives up the game you are playing.",
  giveUp: "Give up",
  giveUpTitle: "Give up this game?",
  giveUpText: "It ends as a loss. You can play the same deal again afterwards.",
  replaceTitle: "Open another game?",
  replace: "Give up and open it",
  badLink: "This link cannot be opened",
  gameUntouched: "Your game is as you left it.",
  won: "You won!",
  lost: "Game lost",
  lostText: "You gave this one up. Another go at the same cards?",
  playAgain: "Play this deal again",
  assisted: "Assisted",
};

export const storage = {
  notSaving: "Not saving: this browser’s storage is full or blocked. You can keep playing.",
  setAside: "Some saved data could not be read. It has been set aside, not deleted.",
};
