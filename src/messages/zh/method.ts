import type { MethodMessages } from "../en/method.ts";
import { percent } from "../numbers.ts";
import { habits } from "./habits.ts";

const points = (worth: number) => `${worth.toFixed(1)} 個百分點`;

export const method: MethodMessages = {
  title: "贏牌心法：八個習慣",
  about: (noHabit, all, deals) =>
    `一次抽 3 張時，有牌就接的人勝率只有 ${percent(noHabit, 1)}。照這些習慣玩，不偷看、不復原，實測 ${deals.toLocaleString("zh-Hant")} 局的勝率是 ${percent(all, 1)}。建議照順序一個一個學。`,
  habits,
  rung: (rate, worth) => `學到這裡，勝率 ${percent(rate, 1)}。八個習慣只少這一個，勝率會掉 ${points(worth)}。`,
  drawOne: (rate) =>
    `一次抽 1 張時沒有分組的問題，不必管「${habits["keep-two"].name}」和「${habits["from-the-back"].name}」，牌堆裡安全的牌也可以馬上收。這樣的勝率是 ${percent(rate, 1)}。`,
  tipsMeasure: "每個技巧值多少，是看照心法玩、卻故意違反它時，勝率會掉多少。",
  tip: (worth, habitNumber, habitName) =>
    `${worth === null ? "影響小到測不出來" : `值 ${points(worth)}`}。包含在第 ${habitNumber} 個習慣「${habitName}」裡。`,
};
