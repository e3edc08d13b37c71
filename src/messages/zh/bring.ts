import type { Messages } from "../en/index.ts";
import { percent } from "../numbers.ts";
import { SUIT_NAMES } from "./words.ts";

export const open: Messages["open"] = {
  title: "開啟牌局",
  paste: "貼上盤面、連結或牌局編號",
  pick: "選擇檔案",
  about:
    "也能讀取 Green Felt、PySolFC、微軟接龍、KPatience 和其他求解程式的牌局。它們的規則可能較嚴（例如限制翻幾輪），這裡的解法不一定適用。",
  ourDeal: "本遊戲的牌局編號",
  ourBoard: "盤面文字",
  readAs: (format, draw, isAssumed) => `讀到的格式：${format}。${isAssumed ? "先假設" : ""}一次抽 ${draw} 張。`,
  passLimit: (text) => `這裡不限制翻幾輪，所以「${text}」不算數，解法可能要翻更多輪。`,
  passedOver: (lines) => `已略過「${lines[0]}」${lines.length > 1 ? `等 ${lines.length} 行` : ""}。`,
  unknown: (cards) => (cards > 0 ? `有 ${cards} 張牌未知。` : ""),
  choose: (games) => `共有 ${games} 局，要開哪一局？`,
  play: "開始玩",
  playAlong: "請教練看看",
  solve: "求解",
};

export const editor: Messages["editor"] = {
  title: "輸入盤面",
  column: (number) => `第 ${number} 欄`,
  piles: { stock: "牌堆", waste: "棄牌區", foundation: "目標放置區" },
  suits: SUIT_NAMES,
  faceDown: (cards) => `${cards} 張蓋牌`,
  fewerDown: "少一張蓋牌",
  moreDown: "多一張蓋牌",
  unknown: "未知的牌",
  place: (number, card, isDown) => `第 ${number} 張：${card}${isDown ? "，蓋牌" : ""}`,
  places: "這一疊的牌",
  add: "加一張牌",
  guidance: {
    up: "點一下花色，再點一下點數。",
    more: "接著輸入下一張，或點別的位置。",
    down: "知道是哪一張才需要輸入。",
    stock: "可以照抽牌順序輸入，也可以直接按「完成」。",
    waste: "最上面那張最後輸入。看不到的牌先用 ? 補上，牌堆的張數才會對。",
    foundation: "點一下最上面那張的點數。",
  },
  fault(fault) {
    if (fault.code === "broken-run") return `{${fault.card}}不能接在{${fault.parent}}上。`;
    if (fault.code === "unnamed") return "紅框的牌還沒輸入。沒有這張牌的話，請按「移除」。";
    return `這樣牌堆和棄牌區會超過 24 張。牌疊或目標放置區還少 ${fault.count} 張。`;
  },
  noRoom: "52 張牌都有位置了，請先移除一張。",
  remove: "移除",
  done: "完成",
};

export const along: Messages["along"] = {
  whichTurnedUp: "翻開的是哪一張？",
  whichOnWaste: "棄牌區現在最上面是哪一張？",
  whichDrawn: (number, of) => (of === 1 ? "抽到哪一張？" : `標示的那張是什麼牌？（${number}／${of}）`),
  entered: (cards) => `你輸入了${cards}。`,
  alreadyUsed: "盤面上已經有這張牌了。如果是先前輸入錯了，請修改。",
  change: "修改",
  status: (unknown) => (unknown > 0 ? `跟著另一桌玩：還有 ${unknown} 張未知。` : "每一張牌都知道了。"),
  chance: (chance) => `教練接手的勝率是 ${percent(chance)}。`,
  howTo: "按「提示」，或照你在另一桌的走法走。",
  edit: "編輯盤面",
};
