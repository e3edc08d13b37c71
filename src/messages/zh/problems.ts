import type { Format } from "../../formats/names.ts";
import { LAST_DEAL } from "../../rules/deal.ts";
import type { Problems } from "../../rules/errors.ts";
import { type CodedWording, describeProblem } from "../coded-wording.ts";
import { obstacle } from "./words.ts";

export const formats: Record<Format, string> = {
  greenfelt: "Green Felt 編號",
  pysol: "PySolFC 編號",
  microsoft: "微軟接龍的種子",
  shootme: "Klondike-Solver 編號",
  message: "訊息",
  "deck-string": "牌序數字串",
  solvitaire: "Solvitaire JSON",
  "solvitaire-printout": "Solvitaire 的輸出",
  "minimal-printout": "MinimalKlondike 的輸出",
  printout: "Klondike-Solver 的輸出",
  kpat: "KPatience 存檔",
  ksolve: "KSolve 牌局",
  sigoden: "sigoden/klondike 盤面（牌堆倒著寫）",
};

/** The library and the page declare these, and are checked against them where they are compiled. */
const ofHigherLayers = {
  "bad-argument": ({ name, expected }: { name: string; expected: string }) =>
    `參數 ${name} 不正確，應該是 ${expected}。`,
  "backup-too-large": ({ limitMB }: { limitMB: number }) => `檔案超過 ${limitMB} MB 的上限。資料沒有任何變動。`,
  "backup-not-json": () => "檔案不是 JSON 格式，或內容不完整。資料沒有任何變動。",
  "not-a-backup": () => "這不是接龍的備份檔。資料沒有任何變動。",
  "backup-too-new": ({ version }: { version: number }) =>
    `這份備份來自較新的版本（格式 ${version}），請先更新遊戲。資料沒有任何變動。`,
  "backup-damaged": ({ where }: { where: string }) => `備份檔的「${where}」已損毀。資料沒有任何變動。`,
  "backup-not-stored": () => "瀏覽器的儲存空間已滿或遭到封鎖。資料沒有任何變動。",
  "history-unreadable": () => "目前讀不到你的牌局紀錄，所以沒有建立備份。請再試一次，或重新整理。",
};

export const problems: CodedWording<Problems> = {
  ...ofHigherLayers,
  "not-utf-8": () => "這個檔案不是 UTF-8 文字檔。請另存成 UTF-8 再試一次。",
  "bad-deal": ({ text }) =>
    `「${text}」不是牌局編號。請輸入 1 到 ${LAST_DEAL} 的整數，或註明是哪個程式的編號，如 pysol:123。`,
  "bad-draw": ({ text }) => `每次抽牌張數只能是 1 或 3，不能是「${text}」。`,
  "draw-conflict": ({ own, asked }) => `這一局是一次抽 ${own} 張，卻指定了一次抽 ${asked} 張。`,
  "bad-move": ({ text, number }) => `看不懂第 ${number} 步「${text}」。正確的寫法如 D、7H-3、AS-F。`,
  "illegal-move": (move) => `第 ${move.number} 步 ${move.text} 不合規則：${obstacle(move.obstacle)}`,
  "too-many-moves": ({ limit }) => `一局最多只能記錄 ${limit.toLocaleString("zh-TW")} 步。`,
  "board-too-long": ({ limitKiB }) => `盤面文字超過 ${limitKiB} KiB 的上限。`,
  "board-empty": () => "裡面沒有牌局：內容是空的，或只有註解。",
  "bad-card": ({ text, line }) => `第 ${line} 行：「${text}」不是一張牌。正確的寫法如 7H、TS、<QD>。`,
  "bad-foundation": ({ text, line }) =>
    `第 ${line} 行：看不懂「${text}」。每種花色寫一次，加上最上面那張的點數，如 H-0 C-A D-5 S-Q。`,
  "unknown-label": ({ text, line }) => `第 ${line} 行：「${text}」不是 Draw、Talon、Waste 或 Foundations。`,
  "repeated-label": ({ text, line }) => `第 ${line} 行：${text} 重複出現。`,
  "column-count": ({ count }) => `盤面有 ${count} 欄，應該要有 7 欄。空欄請寫「:」。`,
  "card-twice": ({ cards }) => `${cards.join("、")} 在盤面上出現了兩次。`,
  "card-missing": ({ cards }) => `盤面上少了 ${cards.join("、")}。`,
  "too-many-face-down": ({ column, line }) => `第 ${line} 行：第 ${column} 欄最多只能有 ${column - 1} 張蓋牌。`,
  "face-down-on-top": ({ card, line }) => `第 ${line} 行：${card} 是蓋牌，必須壓在所有正面朝上的牌底下。`,
  "broken-run": ({ card, parent, line }) => `第 ${line} 行：${card} 不能接在 ${parent} 上。`,
  "talon-too-long": ({ count, limit }) => `牌堆和棄牌區共有 ${count} 張牌，最多只能有 ${limit} 張。`,
  "card-count": ({ count }) => `連同未知的牌，盤面上有 ${count} 張，應該要有 52 張。`,
  "unknown-face-up": ({ line }) => `第 ${line} 行：正面朝上的牌不能是未知的。蓋牌請寫成 <??>。`,
  "unknown-on-waste": () => "棄牌區最上面的牌不能是未知的。",
  "cards-unknown": ({ count }) => `有 ${count} 張牌未知，而這項功能需要知道每一張。改用「hint」就能得到建議。`,
  "shows-unknown": ({ number }) => `第 ${number} 步會翻出未知的牌，請先在盤面裡寫明是哪一張。`,
  "pile-or-column": ({ line }) => `看不出第 ${line} 行是一欄，還是上一行沒寫完。請把兩行接起來，或替各欄編號。`,
  "bad-column-number": ({ column, line }) => `第 ${line} 行：第 ${column} 欄重複出現，或不在 1 到 7 之間。`,
  "column-length": ({ column, line }) => `第 ${line} 行：開局時第 ${column} 欄應該有 ${column} 張牌。`,
  "file-too-long": ({ limitKiB }) => `內容超過上限：一局 64 KiB，一個檔案 ${limitKiB} KiB。`,
  "too-many-deals": ({ limit }) => `一個檔案最多只能有 ${limit.toLocaleString("zh-TW")} 局。`,
  "several-games": ({ count }) => `這裡有 ${count} 局，但一次只能處理一局。`,
  "no-game-found": ({ text }) => `「${text}」裡找不到盤面、連結或牌局編號。`,
  "which-number": ({ text }) => `看不出「${text}」指的是哪一局。請一行只寫一個編號，如 12 或 greenfelt:12。`,
  "unread-words": ({ text, line }) => `第 ${line} 行：看不懂「${text}」對牌局有什麼影響。請刪掉，或在前面加上 #。`,
  "two-draws": ({ text, draw }) => `內容同時寫了一次抽 ${draw} 張和「${text}」，請刪掉其中一個。`,
  picture: () => "這是圖片，讀不出上面的牌。請改用輸入盤面。",
  backup: () => "這是接龍的備份檔，不是單一牌局。請到設定裡匯入。",
  "unread-printout": () => "無法讀取這種格式。請改給牌局編號、牌序數字串或 JSON。",
  "short-seed": () => "微軟接龍的牌局只能用 solitaire.log 裡約 68 位數的種子重現。請改用輸入盤面。",
  "unknown-numbering": ({ text }) =>
    `無法重現「${text}」的編號，只支援本遊戲和 Green Felt、PySolFC、Klondike-Solver。請改用輸入盤面；如果是本遊戲的編號，請只給數字。`,
  "bad-number": ({ text, range }) => `「${text}」不在它的編號範圍（${range}）內。`,
  "deck-length": ({ digits }) => `共有 ${digits} 位數，應該要有 156 位。${digits < 156 ? "可能沒有複製完整。" : ""}`,
  "damaged-file": ({ where }) => (where ? `看不懂「${where}」。` : "內容已損毀，或不完整。"),
  "other-game": ({ text }) => `這不是可以讀取的克朗代克牌局（「${text}」）。`,
  "masked-cards": () => "蓋牌都寫成了「##」。Solvitaire 的種子就是這裡的牌局編號，直接輸入即可。",
  within: ({ format, deal, problem }) =>
    `${[deal && `第 ${deal} 局`, format && formats[format]].filter(Boolean).join("，")}：${describeProblem({ problems }, problem)}`,
  "link-without-game": () => "連結裡沒有牌局編號或盤面。",
  "link-with-two-games": () => "連結裡不只一個牌局。",
};
