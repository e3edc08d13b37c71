export const help = {
  title: "How to play",
  about:
    "This is Klondike, also called American Patience: the game most people mean by “solitaire”. You draw three cards at a time, and may go through the stock as often as you like.",
  goalTitle: "The goal",
  goal: "Move all 52 cards to the four foundations, each in one suit from Ace up to King.",
  tableTitle: "The table",
  table: (isStockOnRight: boolean) => [
    { term: "Stock", text: `Top ${isStockOnRight ? "right" : "left"}, face down. It starts with 24 cards.` },
    { term: "Waste", text: "Beside the stock. Three cards show, and only the top one can be played." },
    { term: "Foundations", text: `Top ${isStockOnRight ? "left" : "right"}, one for each suit.` },
    { term: "Columns", text: "Seven of them, dealt one to seven cards with only the last face up." },
  ],
  rulesTitle: "The rules",
  rules: {
    build: "Build columns downwards in alternating colours. Any part of a face-up run can move together.",
    king: "Only a King, with any cards on it, can fill an empty column. A face-down card turns up once it is uncovered.",
    draw: "Tap the stock to draw three cards. When it is empty, tap again to turn the waste over, in the same order.",
    back: "The top card of a foundation may come back to a column where it fits.",
  },
  controlsTitle: "Controls",
  controls: [
    "Drag a card, or tap it to send it to its best place. Tap it again for the next place.",
    "Right-click, or hold a finger on the foundations, to send up every card that is safe.",
    "Undo as far as you like. Restart returns to the start of the same deal.",
    "Finish appears when every column is face up and a win is certain.",
    "The game never ends by itself unless you win. Give up is in the menu.",
  ],
  tipsTitle: "Nine tips",
  tryIt: "Try it",
  scoreTitle: "The score",
  score:
    "It is hidden until you switch it on in Settings. Sending a card up earns 10, and turning one up or playing one from the waste to a column earns 5. Taking one back costs 15. Turning the waste over costs 20 from the third time on, or 100 each time in draw one.",
  oddsTitle: "The odds",
  odds: "An older, often quoted figure says that about 79% of deals can be won in theory. With every card known, this game’s solver wins 81.93% of its first 1,071,884 draw-three deals, and proves that the rest cannot be won. Blake and Gent measured 81.945% ± 0.084. Real players win far fewer, because of wrong moves and face-down cards: even a winnable deal can need luck.",
  historyTitle: "History",
  history:
    "The game and its name spread with the Klondike gold rush of the late 19th century, and prospectors are said to have invented it. In 1987 it was one of the eight games of Solitaire Royale, on the Macintosh among others. Windows 3.0 made it famous in 1990.",
  credit: "Court figures by Adrian Kennard (CC0). Icons from Lucide (ISC).",
};
