import type { DraftPile } from "../../game/draft.ts";
import type { Messages } from "../en/index.ts";
import { percent } from "../numbers.ts";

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

const PILES = { stock: "牌堆", waste: "棄牌區", foundations: "目標放置區" };
const pile = (which: DraftPile): string => (typeof which === "number" ? `第 ${which} 欄` : PILES[which]);

export const editor: Messages["editor"] = {
  title: "輸入盤面",
  pile,
  picture: "截圖",
  yourPicture: "你的牌局截圖",
  aboutPicture: "可以加入截圖對照，圖片不會上傳。",
  badPicture: "這個瀏覽器無法顯示這張圖片。請改用截圖、JPEG 或 PNG。",
  zoomIn: "放大",
  zoomOut: "縮小",
  removePicture: "收起圖片",
  keypad: "整副牌",
  keys: "鍵盤：7H 是紅心 7，0 是 10，+ 和 − 調整蓋牌張數，Enter 換下一疊。",
  faceDown: (column) => `第 ${column} 欄的蓋牌張數`,
  onward: (column) => `換第 ${column} 欄：那一欄有幾張蓋牌？`,
  nameFaceDown: "我知道是哪幾張",
  unknown: "未知的牌",
  putUnknown: "未知",
  place: (which, card, isDown) => `${pile(which)}：${card}${isDown ? "，蓋牌" : ""}`,
  folded: (which, cards) => `${pile(which)}：${cards} 張蓋牌`,
  add: (which) => `${pile(which)}：加一張牌`,
  guidance: {
    first: "由大到小，點出正面朝上的牌。空欄就點 0，再換下一欄。",
    run: "後面還接著牌就繼續點，沒有就換下一疊。",
    down: "知道這張蓋牌是什麼，才需要點。",
    chosen: "點一下該放在標示位置的牌。",
    foundations: "每種花色只要點最上面那張，沒有就跳過。",
    waste: "點出看得到的牌，能用的那張最後點。",
    stock: "知道順序才需要輸入：照抽牌的順序點。",
  },
  objection(objection) {
    const card = `{${objection.card}}`;
    if (objection.code === "used") return `${card}已經在${pile(objection.pile)}了。如果是先前點錯，請點那張牌修改。`;
    if (objection.code === "lower-used")
      return `{${objection.lower}}還在${pile(objection.pile)}，不可能已經收到${card}。`;
    return `${card}不能接在{${objection.parent}}上。如果它在別疊，請先換過去。`;
  },
  fault(fault) {
    switch (fault.code) {
      case "broken-run":
        return `{${fault.card}}不能接在{${fault.parent}}上，請修改或移除其中一張。`;
      case "nothing-face-up":
        return `第 ${fault.column} 欄還沒有正面朝上的牌。請點出那張牌；空欄就點 0。`;
      case "top-unknown":
        return "請點出棄牌區最上面那張牌。";
      case "too-many":
        return `比一副牌多了 ${fault.count} 張。請檢查蓋牌張數和目標放置區。`;
      case "too-few":
        return `牌疊和目標放置區至少還少 ${fault.count} 張。請檢查每一欄的牌和蓋牌張數。`;
    }
  },
  next: (which) => `換${pile(which)}`,
  remove: "移除",
  insert: "插在前面",
  clear: "清空",
  done: "完成",
  leftOver: (cards, listed, isSplit) =>
    `還剩${listed || ` ${cards} 張牌`}，${isSplit ? "在牌堆裡，或壓在棄牌區底下" : "在牌堆裡"}。`,
  noneLeft: "每張牌都有位置了。",
  inStock: "牌堆裡有幾張？",
  cannotCount: "數不出來的話，先在那邊把牌堆抽完，照那時的棄牌區輸入，再點 0。",
  goBack: "回去修改",
  agree: "沒錯，就是這樣",
};

export const along: Messages["along"] = {
  whichTurnedUp: "翻開的是哪一張？",
  whichOnWaste: "棄牌區現在最上面是哪一張？",
  whichDrawn: (number, of) => (of === 1 ? "抽到哪一張？" : `標示的那張是什麼牌？（${number}／${of}）`),
  entered: (cards) => `你輸入了${cards}。`,
  alreadyUsed: (card) => `盤面上已經有{${card}}了。如果是先前輸入錯了，請編輯盤面。`,
  change: "修改",
  status: (unknown) => (unknown > 0 ? `還有 ${unknown} 張牌不知道是什麼。` : "每一張牌都知道了。"),
  chance: (chance) => `教練接手的勝率是 ${percent(chance)}。`,
  howTo: "按「提示」，或是你在那邊怎麼走，這邊就怎麼走。",
  unlimitedPasses: "這裡的建議都假設牌堆想翻幾輪都可以。",
  stepDone: "走好了，下一步",
  strayed: "你的走法和解法不一樣了",
  rejoin: (moves) => `退回 ${moves} 步`,
  newLine: "從這裡重新找解法",
  nameFirst: "要複製盤面，請先輸入剛翻出來的牌。",
  edit: "編輯盤面",
  finishEditing: "繼續修改盤面",
  movesKept: (moves) =>
    moves > 0
      ? `現在最多能復原 ${moves} 步，更早的走法和修改後的盤面對不上。`
      : "從這裡接著玩。先前的走法和修改後的盤面對不上。",
};
