import type { Messages } from "../en/index.ts";

export const solver: Messages["solver"] = {
  canIWin: "還有機會贏嗎？",
  peeks: "會查看蓋牌，所以這一局會標示為使用過輔助。",
  bothPeek: "這兩項會查看蓋牌，算是使用過輔助。",
  pasted: (verdict, moves) =>
    ({
      winnable: `有解，共 ${moves} 步。`,
      unwinnable: "無解，就算知道每一張牌也一樣。",
      unknown: "不確定：時間內沒算出來。",
    })[verdict],
  peeked: "這是查看蓋牌後的結果。",
  alwaysShow: "隨時顯示是否有解",
  checking: "計算中…",
  verdicts: { winnable: "仍然有解", unwinnable: "已經無解", unknown: "不確定：時間內沒算出來" },
  neverWinnable: "這一局從一開始就無解",
  rewind: "回到最後有解的局面",
  rewound: (move) => (move === 0 ? "已回到開局，這時還有解。" : `已回到第 ${move} 步，這是最後有解的局面。`),
  watch: "觀看解法",
  movesLeft: (moves) => `還有 ${moves} 步`,
  pause: "暫停",
  resume: "播放",
  step: "走一步",
  takeOver: "我來接手",
  stuck: "接下來怎麼走都不會有進展了。",
  winnableOnly: "只發有解的牌局",
  difficulty: "難度",
  difficulties: { any: "不限", easy: "簡單", medium: "中等", hard: "困難" },
  difficultyNotes: {
    any: "已證明在知道每一張牌時有解，但仍可能需要運氣。",
    easy: "只靠九個技巧就能贏。",
    medium: "光靠技巧不夠，但教練贏得了。",
    hard: "有解，但技巧和教練都贏不了。",
  },
  finding: "正在挑選牌局…",
  cannotLoad: "有部分功能載入失敗，請檢查網路後重新整理。",
};
