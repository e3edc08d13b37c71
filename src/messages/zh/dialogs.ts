import { dateOf } from "../../game/calendar.ts";
import type { Messages } from "../en/index.ts";

export const dialogs: Messages["dialogs"] = {
  close: "關閉",
  cancel: "取消",
  keepPlaying: "繼續玩",
  drawCount: "每次抽牌張數",
  draw: (cards) => `一次抽 ${cards} 張`,
  dealNumber: "牌局編號（選填）",
  dealNumberExample: "本遊戲、Green Felt、PySolFC…",
  numbering: "是哪裡的編號？",
  ourNumber: "本遊戲的編號",
  deal: "開始",
  givesUpDaily: "這樣會放棄你還沒玩完的每日牌局。",
  givesUp: (start) => `這樣會放棄你還沒玩完的那一局${"deal" in start ? `（牌局 #${start.deal}）` : ""}。`,
  giveUp: "放棄這局",
  giveUpTitle: "要放棄這局嗎？",
  giveUpText: "這一局會算輸，之後可以用同一副牌再玩一次。",
  badLink: "無法開啟這個連結",
  gameUntouched: "你原本的牌局沒有變動。",
  newDeal: "換一副牌",
  giveUpFreely: "這一局不會計入戰績。",
  typedAsItIs: "指定編號時會照編號發牌，不保證有解。",
  playAgain: "同一副牌再玩一次",
  assisted: "使用過輔助",
};

export const storage: Messages["storage"] = {
  notSaving: "目前無法存檔：瀏覽器的儲存空間已滿或遭到封鎖。你仍然可以繼續玩。",
  setAside: "有些存檔資料無法讀取，已另外保留，沒有刪除。",
  mayClear:
    "一陣子沒來，瀏覽器可能會清除你的紀錄。想保留的話，請匯出備份。在 iPhone 上把遊戲加到主畫面，紀錄不會跟過去，要在那裡匯入備份。",
};

export const result: Messages["result"] = {
  won: "你贏了！",
  stuck: "這局卡住了",
  stopped: "這局到此為止",
  again: "再玩一次",
  shared: (isWon) => (isWon ? "分享的牌局：贏了" : "分享的牌局：沒有過關"),
  tryDeal: "我也來試試",
  yourGame: "本局最佳一步",
  bestMove: (move) => `本局最佳一步：第 ${move} 步`,
  turningPoint: (move) => `本局轉捩點：第 ${move} 步`,
  coachTitle: "教練玩同一副牌",
  coachIsPlaying: "教練正在玩…",
  coachLost: "卡住了，你贏過教練！",
  coachWon: (moves, yours) => (moves > yours ? `也贏了，但用了 ${moves} 步。` : `也贏了，用了 ${moves} 步。`),
  records(broken) {
    const names = { firstWin: "第一場勝利", bestTime: "最快時間", fewestMoves: "最少步數", bestStreak: "最長連勝" };
    return `新紀錄：${broken.map((each) => names[each]).join("、")}！`;
  },
};

export const stuck: Messages["stuck"] = {
  title: "接下來怎麼走都不會有進展了",
  note: "覆盤或換一副牌，這局就會結束。",
  undo: "退回去",
};

export const shelf: Messages["shelf"] = {
  title: "進行中的牌局",
  resume: (moves) => `繼續玩 · ${moves} 步`,
  daily: (day) => `每日牌局 ${dateOf(day).toLocaleDateString("zh-Hant", { month: "numeric", day: "numeric" })}`,
  along: "你輸入的盤面",
  leftInMenu: "剛才那一局還在，可以從選單繼續。",
  linked: (moves) => `這局已經走了 ${moves} 步，重新開始才會計入戰績。`,
  nowAssisted: "你還沒玩完的那一局也是這副牌，所以會算成使用過輔助。",
  notHere: "這台裝置上找不到那一局或那個畫面。",
  fullTitle: "進行中的牌局太多了",
  full: (limit, oldest, counts) =>
    `最多同時進行 ${limit} 局。想再開一局，得先放棄最久沒玩的「${oldest}」。${counts ? "那一局會算輸。" : "那一局不會計入戰績。"}`,
  makeRoom: "放棄並開啟",
};
