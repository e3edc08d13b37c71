import type { Messages } from "../en/index.ts";

export const practice: Messages["practice"] = {
  title: "練習",
  course: "課程",
  puzzle: "練習題",
  ownPuzzle: (deal, move) => `你玩過的 #${deal}，第 ${move} 步`,
  finding: "正在出題…",
  next: "下一題",
  toPuzzles: "做練習題",
  done: "（已完成）",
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
    king: { title: "空欄留給 K", text: "空出來的欄只能放 K。" },
  },
  tapCard: (card) => `點一下{${card}}，或照著箭頭拖過去。`,
  tapStock: "點一下角落那疊蓋著的牌堆。",
  progress: (step, of) => `第 ${step} 步，共 ${of} 步`,
  notYet: "這樣走也可以，不過先試試標示的那一步。",
  followMarks: "箭頭指的就是這一步。",
  end: "規則就這些，而且這副牌有解。這一局會算成使用過輔助。卡住了就按「提示」；選單裡的「練習」還有課程。",
};
