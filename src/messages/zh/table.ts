import type { MaybeCard } from "../../rules/board.ts";
import type { Messages } from "../en/index.ts";
import { name, obstacle, place, SUIT_NAMES, spaced } from "./words.ts";

const names = (cards: readonly MaybeCard[]) => cards.map((card) => (card ? name(card) : "未知的牌")).join("、");

export const table: Messages["table"] = {
  label: "桌面",
  card: name,
  obstacle,
  nowhereToGo: (card) => spaced`${name(card)}目前沒有地方可放。`,
  faceDown: "把上面的牌移開，這張就會翻開。",
  onlyTopOfWaste: "棄牌區只有最上面那張能用。",
  notBackToStock: "牌不能放回牌堆或棄牌區。",
  nothingSafe: "目前沒有確定安全、可以收的牌。",
  skip: "略過",
  turnOver: "翻回\u200b牌堆",
  stock: (cards, canTurnOver) => {
    if (cards > 0) return `牌堆，${cards} 張`;
    return canTurnOver ? "空牌堆，可以翻回牌堆" : "空牌堆";
  },
  waste: (fan) => `棄牌區：${names([...fan].reverse()) || "沒有牌"}`,
  foundation: (suit, top) => `${SUIT_NAMES[suit]}目標放置區：${top ? name(top) : "沒有牌"}`,
  column: (number, faceDown, up) =>
    `第 ${number} 欄：${faceDown > 0 ? `${faceDown} 張蓋牌，` : ""}${names(up) || "空欄"}`,
};

export const spoken: Messages["spoken"] = {
  moved: (card, to) => spaced`${name(card)}移到${place(to)}。`,
  turnedUp: (card) => `翻開${name(card)}。`,
  drew: (card) => `抽到${name(card)}。`,
  turnedOver: "已翻回牌堆。",
  atMove: (number) => (number === 0 ? "回到起點。" : `回到第 ${number} 步。`),
  holding: (card) => `拿起${name(card)}，請選擇要放的位置。`,
  canDraw: "可以抽牌。",
  noMoves: "沒有可走的步。",
  separator: "。",
};

export const bar: Messages["bar"] = {
  title: (draw) => `接龍：一次發${draw}張牌`,
  brand: "接龍",
  newGame: "新遊戲",
  newShort: "新遊戲",
  restart: "重新開始遊戲",
  restartShort: "重新開始",
  undo: "復原",
  redo: "重做",
  hint: "提示",
  draw: "抽牌",
  finish: "自動完成",
  menu: "選單",
  deal: "牌局",
  board: "自訂盤面",
  moves: "步數",
  preview: "預覽中",
  time: "時間",
  score: "分數",
  restarted: "已回到開頭。",
  earlierAttempt: (moves) => `先前的進度（${moves} 步）`,
  bringBack: "取回剛才的進度",
};
