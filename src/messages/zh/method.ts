import type { MethodMessages } from "../en/method.ts";
import { percent } from "../numbers.ts";

const habits: MethodMessages["habits"] = {
  "safe-cards": {
    name: "安全的牌才馬上收",
    sentence: "欄裡的牌，安全的就馬上收，其他的等用得到再收。",
    why: "比另一種顏色收到的兩疊最多大 2，又比同色的另一疊最多大 3，就是安全的牌。其他的牌留著，也許還要用來接牌。",
  },
  "work-backwards": {
    name: "從目標倒推",
    sentence: "看看壓著蓋牌的牌各缺哪一張、那一張又缺什麼，挑步數最少的來翻，最多想四步。",
    why: "紅色的 8 缺一張黑色的 9，那張 9 在哪裡？用不到的牌先留在牌堆，等到哪一欄都翻不開再拿。",
  },
  "look-first": {
    name: "先看一輪",
    sentence: "把牌堆從頭到尾看過一輪，再開始拿牌。",
    why: "只看不拿沒有損失；一拿牌，後面的牌就會重新分組。",
  },
  "split-runs": {
    name: "把一串牌拆開",
    sentence: "想收的牌夾在一串牌中間時，把壓著它的牌移到別欄。",
    why: "那些牌接到另一張同色、同點數的牌上也一樣。",
  },
  borrow: {
    name: "把牌借回來",
    sentence: "要用來接牌的那張已經收走、又在最上面時，就把它拿回來。",
    why: "用完之後還可以再收。",
  },
  "keep-two": {
    name: "留兩張能出的牌",
    sentence: "寧可多走幾步，也要讓下一輪還抽得到兩張能出的牌，留不了兩張就留一張。",
    why: "要改變牌堆的分組，只能靠出牌；一張都出不了，牌堆就卡死了。",
  },
  "dig-deep": {
    name: "先挖最深的一欄",
    sentence: "步數一樣多時，先翻蓋牌最多的那一欄。",
    why: "那一欄要翻最多次才清得完。",
  },
  "from-the-back": {
    name: "從後面拿起",
    sentence: "還是分不出高下，就拿牌堆裡最後面的那張。",
    why: "排在它前面的牌分組不變，之後照樣拿得到。",
  },
};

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
