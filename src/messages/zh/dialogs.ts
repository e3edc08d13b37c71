import type { Messages } from "../en/index.ts";

export const dialogs: Messages["dialogs"] = {
  close: "關閉",
  cancel: "取消",
  keepPlaying: "繼續玩",
  languageName: "繁體中文",
  drawCount: "每次發牌張數",
  draw: (cards) => `一次發 ${cards} 張`,
  dealNumber: "牌局編號（選填）",
  dealNumberExample: "留白就重新洗牌",
  deal: "開始",
  givesUpCurrent: "這樣會放棄進行中的這一局。",
  giveUp: "放棄這局",
  giveUpTitle: "要放棄這局嗎？",
  giveUpText: "這一局會算輸，之後可以用同一副牌再玩一次。",
  replaceTitle: "要開啟另一局嗎？",
  replace: "放棄並開啟",
  badLink: "無法開啟這個連結",
  gameUntouched: "你原本的牌局沒有變動。",
  won: "你贏了！",
  lost: "這局輸了",
  lostText: "你放棄了這一局。要用同一副牌再試一次嗎？",
  playAgain: "同一副牌再玩一次",
  assisted: "使用過輔助",
};

export const storage: Messages["storage"] = {
  notSaving: "目前無法存檔：瀏覽器的儲存空間已滿或遭到封鎖。你仍然可以繼續玩。",
  setAside: "有些存檔資料無法讀取，已另外保留，沒有刪除。",
};
