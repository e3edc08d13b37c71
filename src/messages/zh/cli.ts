import type { Source } from "../../rules/moves.ts";
import type { Messages } from "../en/index.ts";
import { percent } from "../numbers.ts";
import { name } from "./words.ts";

const source = (from: Source) =>
  typeof from === "number" ? `第 ${from} 欄` : { waste: "棄牌區", F: "目標放置區" }[from];

export const cli: Messages["cli"] = {
  badOption: (option, text, wanted) => `${option} 只能是 ${wanted}，不能是「${text}」。`,
  wholeNumber: (least, most) => `${least} 到 ${most} 的整數`,
  seconds: "0 以上（不含 0）的秒數",
  oneOf: (choices) => `${choices.join("、")} 其中之一`,
  unknownCommand: (name) => `沒有「${name}」這個指令，請看 jielong --help。`,
  unknownOption: (name) => `這裡沒有「${name}」這個選項，請看 jielong --help。`,
  needsValue: (option) => `${option} 後面少了值。`,
  needsGame: "少了牌局：請給牌局編號、連結或檔案。",
  takesOneGame: (command) => `${command} 一次只能處理一局。含有空格的內容請加上引號。`,
  seeHelp: "請看 jielong --help。",
  backwardRange: (first, last) => `範圍 ${first}..${last} 的前後顛倒了。`,
  movesNeedOneGame: "--moves 只能用在單一牌局。",
  habitsNeedMethod: "--habits 要和 --player method 一起使用。",
  gameName: (start) =>
    "deal" in start ? `牌局 ${start.deal}，一次抽 ${start.draw} 張：` : `${start.source ?? "這個盤面"}：`,
  readAs: (format, draw, isAssumed) =>
    `讀到的格式：${format}。${isAssumed ? `假設一次抽 ${draw} 張；不是的話請加上 --draw ${4 - draw}` : `一次抽 ${draw} 張`}。`,
  verdict: (verdict, moves) =>
    ({ winnable: moves > 0 ? `有解，共 ${moves} 步` : "有解", unwinnable: "無解", unknown: "已達搜尋上限，尚未確定" })[
      verdict
    ],
  grade: (grade) => `（難度：${{ easy: "簡單", medium: "中等", hard: "困難" }[grade]}）`,
  drawStep: (times, shown) => `抽牌 ${times} 次，抽到${name(shown)}`,
  turnOverStep: "把棄牌區的牌翻回牌堆",
  upStep: (card, from) => `收${source(from)}的${name(card)}`,
  columnStep: (card, from, to, parent) =>
    `把${source(from)}的${name(card)} ${parent ? `接到第 ${to} 欄的${name(parent)} 上` : `移到第 ${to} 欄（空欄）`}`,
  played: (won, moves) => `走了 ${moves} 步，${won ? "獲勝" : "卡住了"}`,
  summary(success, won, lost, undecided, rate, seconds) {
    const share = rate
      ? `（${percent(rate.share, 2)}，95% 信賴區間 ${rate.interval.map((end) => percent(end, 2)).join("～")}）`
      : "";
    const outcome = success === "won" ? `贏了 ${won} 局` : `有 ${won} 局有解`;
    return `${won + lost} 局中${outcome}${share}；${undecided} 局未定；共 ${seconds.toFixed(1)} 秒`;
  },
  serving: (address) => `接龍已啟動：${address}  （按 Ctrl-C 結束）`,
  portTaken: (port) => `連接埠 ${port} 已被占用，請用 --port 指定另一個。`,
  cannotListen: (address, cause) => `無法在 ${address} 啟動：${cause}`,
  noSuchGame: (text) => `「${text}」不是牌局編號、連結或現有的檔案。`,
  cannotWrite: (cause) => `無法寫出結果：${cause}`,
  cannotRead: (path, cause) => `無法讀取 ${path}：${cause}`,
};
