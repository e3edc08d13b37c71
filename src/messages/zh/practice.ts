import type { Messages } from "../en/index.ts";
import { percent, signed } from "../numbers.ts";

export const practice: Messages["practice"] = {
  title: "練習",
  home: "練功",
  offer: "花三分鐘練功",
  goOn: "繼續上課",
  start: (what) => `開始：${what}`,
  continue: (what) => `繼續：${what}`,
  playDeal: (habit) => `實戰一局：${habit}`,
  practise: (habit) => `加強：${habit}`,
  ladder: "八個習慣",
  ladderNote: "照到這一步為止的習慣玩，能贏幾成牌局",
  wins: (rate) => `勝率 ${percent(rate)}`,
  noHabit: "能接就接",
  standing: { done: "已完成", current: "目前進度", ahead: "還沒學到" },
  puzzles: "練習題",
  rating: "解題等級分",
  rated: (rating, change) => `練習題 · 你的等級分 ${rating}${change === null ? "" : `（${signed(change)}）`}`,
  mistakes: (due) => `你的失誤（${due}）`,
  noMistakes: "玩完的牌局裡若有明顯的失誤，會變成題目出現在這裡。",
  tipsNote: "這些技巧都已包含在八個習慣裡，各有一題可以試。",
  ownPuzzle: (deal, move) => `你玩過的 #${deal}，第 ${move} 步`,
  lesson: (habit, number, of) => (number === 0 ? habit : `${habit} · ${number}/${of}`),
  followArrows: "跟著箭頭走走看。",
  question: "找出最好的一步。這個習慣不一定適用。",
  remind: "再看一次說明",
  shown: "就是這樣。",
  right: "答對了！",
  alsoRight: "對，這樣走也行。",
  decoy: "這一題不能照習慣走。",
  oneCard: "某張牌",
  anotherCard: "另一張牌",
  next: "下一題",
  skip: "跳過",
  compare: "比較走法",
  overview: "回總覽",
  nextChapter: "下一章",
  toDeal: "實戰一局",
  solved: (right, of) => `答對 ${right}/${of}`,
  dealLeft: "還差實戰",
  dealNote: (habits) =>
    habits === 1
      ? "這副牌照第一個習慣走就會贏，能接就接則會輸。"
      : `這副牌照前 ${habits} 個習慣走就會贏，少了剛學的這個就會輸。`,
  done: "（已完成）",
};

export const progress: Messages["progress"] = {
  title: "習慣做到了多少",
  none: "不用輔助玩完一局，看看習慣做到了多少",
  tile: (games) => `最近 ${games} 局照習慣走的比例`,
  trend: (points) => (points === 0 ? "，持平" : `，${points > 0 ? "進步" : "退步"} ${Math.abs(points)}`),
  kept: (kept, occasions) => (occasions === 0 ? "還沒遇到" : `${occasions} 次中做到 ${kept} 次`),
  choose: "點一個習慣就能專門練它。",
  note: (games, moves) => `只看最近 ${games} 局沒用輔助、走了 ${moves} 步以上的牌局，每遇到該用這個習慣的時候算一次。`,
  trendNote: (games) => `進退步是和再之前的 ${games} 局相比，單位是百分點。`,
  waiting: (games) => `還有 ${games} 局等著覆盤。`,
};

export const threes: Messages["threes"] = {
  title: "三張三張數",
  about: (cards) => `牌堆有 ${cards} 張，依序排好。每一輪抽得到每三張的第三張，還有最後一張。`,
  ask: {
    "next-pass": (card) => `拿走{${card}}之後，下一輪抽得到哪些牌？全部點出來。`,
    reach: (card) => `想抽到{${card}}，該先拿走哪一張框起來的牌？`,
  },
  check: "對答案",
  right: "答對了！",
  wrong: "不太對。",
  why: {
    "next-pass": (taken) => `{${taken}}前面的牌分組不變，後面的牌都往前遞補一格。`,
    reach: (taken, wanted) => `拿走{${taken}}，{${wanted}}就成了那一組的最後一張。`,
  },
  nextPass: "下一輪的分組：",
};

export const guide: Messages["guide"] = {
  title: "新手教學",
  offer: "第一次玩接龍嗎？邊玩邊學，兩分鐘就會。",
  start: "教我玩",
  steps: {
    goal: { title: "目標", text: "把 52 張牌全部收進上方四個目標放置區，每種花色從 A 排到 K。" },
    build: { title: "由大到小接牌", text: "在下面的七欄裡，牌要接在顏色相反、比它大 1 的牌上。" },
    turnUp: { title: "翻開蓋牌", text: "把蓋牌上面的牌移開，蓋牌就會翻開。翻得越多，路就越多。" },
    draw: { title: "一次抽 3 張", text: "牌堆一次抽 3 張。抽完了再點一下，就能從頭再抽。" },
    waste: { title: "只能用最上面那張", text: "三張裡只有最上面那張能用。拿走它，下一張就能用了。" },
    run: { title: "整串一起移", text: "接好的一串牌可以一起移動，只要最大的那張接得上。" },
    king: { title: "空欄留給 K", text: "空出來的欄只能放 K。" },
  },
  tapCard: (card) => `點一下{${card}}，或照著箭頭拖過去。`,
  tapStock: "點一下角落那疊蓋著的牌堆。",
  progress: (step, of) => `第 ${step} 步，共 ${of} 步`,
  notYet: "這樣走也可以，不過先試試標示的那一步。",
  followMarks: "箭頭指的就是這一步。",
  end: "走法就這些，而且這副牌有解。這一局會算成使用過輔助。你可以接著玩，也可以先學八個致勝習慣的第一個。",
  toCourse: "開始第 1 章",
};
