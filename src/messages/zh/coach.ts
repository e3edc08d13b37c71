import type { Card } from "../../rules/cards.ts";
import type { Messages } from "../en/index.ts";
import { percent } from "../numbers.ts";
import type { StepFacts } from "../sentence.ts";
import { themes } from "./themes.ts";
import { name, spaced } from "./words.ts";

const reasons: Messages["coach"]["reasons"] = (card) => ({
  "table-first": () => "這一步能翻開蓋牌，先走再抽牌。",
  "low-card": () => "欄裡的 A 和 2，收了一定安全。",
  "low-card-from-waste": () => "拿走它會改變牌堆的分組，不過這裡值得。",
  safe: () => `已經沒有牌需要接在{${card}}上，可以放心收。`,
  "keeps-parent": ({ parent, child }) => `{${parent}}放在欄裡，{${child}}才有地方接。`,
  "column-before-waste": ({ rival }) => `牌堆裡的{${rival}}也接得上，但欄裡的牌優先。`,
  "turns-up": () => `移開{${card}}就能翻開一張蓋牌。`,
  "frees-card": ({ freed, isUp }) => `接著{${freed}}就能${isUp ? "跟著收" : "接上來"}，翻開一張蓋牌。`,
  "starts-chain": ({ link, freed }) => `再從牌堆拿{${link}}接上，{${freed}}就有地方去了。`,
  deepest: ({ faceDown }) => `能翻的幾欄裡，這一欄的蓋牌最多，有 ${faceDown} 張。`,
  "better-king": ({ follower }) => `這張 K 有{${follower}}可以接，另一色的沒有。`,
  "room-for-king": ({ king }) => `這樣能空出一欄給{${king}}。`,
  "look-first": ({ unseen }) => `牌堆還有 ${unseen} 張沒看過，先看一看不吃虧。`,
  shift: ({ taken, reached }) => `拿走{${taken}}，後面的牌會往前遞補，就抽得到{${reached}}了。`,
  beneath: ({ taken, reached }) => `拿走{${taken}}，底下的{${reached}}才會露出來；光抽牌是抽不到的。`,
  "keeps-reach": ({ reached }) => `不先拿走{${card}}，等一下要用{${reached}}時就抽不到了。`,
  "makes-way": ({ follower }) => `這一步是替{${follower}}鋪路。`,
  "while-in-reach": ({ spoiler }) => `牌堆的牌遲早都要拿出來，趁現在先拿：等走了{${spoiler}}，就抽不到{${card}}了。`,
  spare: () => `接下來用不到{${card}}，不過順手拿出來，牌堆裡就少一張要煩惱的牌。`,
  plain: () => "",
  "only-move": () => "只有這一步能讓牌局有進展。",
  "keeps-win": () => "所有牌的位置都確定了，這樣走一定能贏。",
  "long-shot": () => "我沒找到贏法，但這樣至少還能走下去。",
  "dead-column": ({ blocker, lower }) => `這局贏不了：{${blocker}}能接的兩張牌都壓在它底下，得先收的{${lower}}也是。`,
  stuck: () => "怎麼走都翻不開蓋牌、用不到牌堆，也收不了更多牌。",
  won: () => "所有的牌都收完了。",
});

const playing = (rival: Card | null) => (rival ? `先走{${rival}}` : "繼續抽牌");

const causes: Messages["coach"]["causes"] = (rival) => ({
  "skips-table": ({ waiting }) => `{${rival}}不急，先看看{${waiting}}底下是什麼牌再決定。`,
  "needed-as-parent": ({ parent, child }) =>
    `收了{${rival}}，{${child}}就不能接在${parent === rival ? "它" : `{${parent}}`}上面了。`,
  "blocks-column": ({ blocked }) => `棄牌區的{${rival}}會占走{${blocked}}唯一的位置。`,
  shallower: ({ deeper, faceDown }) => `{${rival}}會占走{${deeper}}唯一的位置，而那一欄蓋牌更多，有 ${faceDown} 張。`,
  "worse-king": ({ king }) => `{${rival}}會占走{${king}}需要的空欄。`,
  "no-king-ready": ({ blocked }) => `移開{${rival}}空出的欄沒有 K 可放，還占走了{${blocked}}的位置。`,
  "takes-place": ({ blocked }) => `{${rival}}會占走{${blocked}}唯一的位置。`,
  "out-of-reach": ({ lost }) => `${playing(rival)}的話，{${lost}}就抽不到了。`,
  buried: ({ lost }) => `{${lost}}只有這一輪拿得到，${playing(rival)}就錯過了。`,
  "never-reached": ({ taken, lost }) => `${playing(rival)}的話拿不到{${lost}}，要先拿{${taken}}才行。`,
  "too-soon": ({ unseen }) => `現在拿{${rival}}，會打亂還沒看過的 ${unseen} 張牌的分組。`,
});

function step(facts: StepFacts, isAlone: boolean): string {
  switch (facts.kind) {
    case "draw":
      return isAlone && facts.times === 1 ? "抽牌" : `抽牌 ${facts.times} 次`;
    case "up":
      return `收{${facts.card}}`;
    case "to-empty":
      return `把{${facts.card}}移到空欄`;
    case "on":
      return `把{${facts.card}}接到{${facts.parent}}`;
    case "back-on":
      return `把{${facts.card}}拿回來接到{${facts.parent}}`;
  }
}

const listed = (cards: readonly Card[]) => cards.map((card) => `{${card}}`).join("、");

export const coach: Messages["coach"] = {
  label: "教練",
  reasons,
  causes,
  listed,
  steps(steps, skips) {
    const phrases = steps.map((each) => step(each, steps.length === 1));
    const last = phrases.pop();
    return phrases.length > 0 ? `${phrases.join("、")}，${skips ? "照步驟走，最後" : "再"}${last}` : `${last}`;
  },
  followUp(first, last) {
    const before =
      typeof first === "number" ? `再移 ${first} 張牌，最後` : first.length > 0 ? `走${listed(first)}，再` : "";
    return `接著${before}${step(last, true)}，就能翻開蓋牌。`;
  },
  thenPlayable: (first, card) => `接著${first.length > 0 ? `走${listed(first)}，` : ""}就能把牌堆的{${card}}拿出來。`,
  turnsUpAtOnce: "馬上能翻開一張蓋牌。",
  turnsNothingUp: "之後就找不到翻開蓋牌的辦法了。",
  soStuck: (head) => `{${head}}也就移不開，底下的蓋牌翻不了。`,
  losesColumn: (rival, head) => `${playing(rival)}的話，{${head}}暫時就移不開，底下的蓋牌翻不了。`,
  losesCard: (rival, lost, isForGood) =>
    `${playing(rival)}的話，{${lost}}${isForGood ? "就永遠" : "在翻開新的牌之前都"}卡在牌堆裡。`,
  worseOdds: (rival, worse, better) => `${playing(rival)}的勝率比較低：${percent(worse)} 對 ${percent(better)}。`,
  closeCall: (rival) => `${playing(rival)}也差不多。`,
  stillClose: "不過勝率差不多。",
  comesLater: (rival) => `{${rival}}不急，等一下就會走到。`,
  canWait: (rival, regroups) =>
    regroups ? `{${rival}}先別拿：下一輪還會出現，現在拿會打亂後面的分組。` : `{${rival}}不急，看完牌堆再決定。`,
  over: { stuck: "牌局卡住了", won: "這局已經贏了" },
  cardInWords: name,
  themeName: (theme) => (typeof theme === "number" ? `技巧 ${theme}：${themes[theme].title}` : themes[theme].title),
  themeInWords: (theme) => `（${typeof theme === "number" ? `技巧 ${theme}` : themes[theme].title}）`,
  tidy: (text) => spaced`${text.replaceAll(" （", "（")}`,
  stop: "。",
  space: "",
  thinking: "思考中…",
  playStep: "幫我走這步",
  playToHere: "幫我走到這步",
  backToHint: "回到提示",
  why: "為什麼？",
  stepsLabel: "步驟",
  noUse: "教練看不出現在移這張牌有什麼用。",
  aboutEqual: "差不多",
  noOthers: "目前沒有別的選擇。",
  askWhy: (chance) => `照提示走的勝率是 ${percent(chance)}。點一張牌或一種走法，看看為什麼不選它。`,
};

export const stockMap: Messages["stockMap"] = {
  title: "牌堆一覽",
  button: "牌堆",
  offer: "牌堆都看過一輪了。記牌表可以幫你記住順序，而且不算輔助。",
  accept: "打開記牌表",
  legend: "亮的牌抽得到，點一張看看。",
  nothingSeen: "抽過的牌會顯示在這裡。",
  here: "下一次從這裡抽",
  unseen: (cards) => `${cards} 張還沒看過`,
  card: (card, draws) => `${name(card)}，${draws === null ? "抽不到" : draws === 0 ? "在最上面" : `再抽 ${draws} 次`}`,
  effect(card, gained, lost) {
    const effects = [gained.length > 0 && `就抽得到${listed(gained)}`, lost.length > 0 && `會抽不到${listed(lost)}`];
    return `拿走{${card}}，${effects.filter(Boolean).join("；") || "其他牌不受影響"}。`;
  },
  outOfReach: (card, by) => `{${card}}現在抽不到。${by.length > 0 ? `先走{${by[0]}}就可以。` : ""}`,
  drawTo: (draws) => `抽到這張（${draws} 次）`,
};
