import type { TipNumber } from "../../coach/explain/reasons.ts";
import { type Card, rankOf } from "../../rules/cards.ts";
import type { Messages } from "../en/index.ts";
import { percent } from "../numbers.ts";
import type { StepFacts } from "../sentence.ts";
import { habits } from "./habits.ts";
import { tips } from "./tips.ts";
import { name, spaced } from "./words.ts";

const listed = (cards: readonly Card[]) => cards.map((card) => `{${card}}`).join("、");

const reasons: Messages["coach"]["reasons"] = {
  safe: ({ card }) =>
    rankOf(card) === 1
      ? `A 上面不能接牌，{${card}}可以放心收。`
      : `能接在{${card}}上的牌都收了，或一出來就能收，所以不必留它。`,
  look: ({ unseen }) => `先把牌堆看完再決定，還有 ${unseen} 張沒看過。`,
  "comes-round": ({ card }) => `{${card}}先別拿，下一輪還會出現。`,
  "may-be-needed": ({ card }) => `{${card}}先別收：牌堆裡也許有牌要接在它上面。`,
  "place-may-be-needed": ({ card }) => `{${card}}先別動：牌堆裡也許有牌更需要那個位置。`,
  "can-wait": ({ card }) => `現在移{${card}}也可以，不過看牌沒有損失，這一步等一下還是能走。`,
  "turns-up": ({ target }) => `移開{${target}}就能翻開一張蓋牌。`,
  "free-with": ({ target, parent }) => `目標是把{${target}}接到{${parent}}，翻開蓋牌。`,
  "free-up": ({ target }) => `目標是把{${target}}收上去，翻開蓋牌。`,
  "free-king": ({ target }) => `目標是把{${target}}移到空欄，翻開蓋牌。`,
  split: ({ card, under }) => `把{${card}}移開，{${under}}才收得了。`,
  borrow: ({ card, child, over }) => `${over ? `先把{${over}}拿下來，再` : ""}把{${card}}借回來，讓{${child}}接上去。`,
  "gives-place": ({ card, follower }) => `有了{${card}}，{${follower}}才有地方接。`,
  "goes-up-first": ({ card, follower }) => `要先收{${card}}，才收得了{${follower}}。`,
  "makes-room": ({ card, follower }) => `移開{${card}}，替{${follower}}讓路。`,
  "brings-into-reach": ({ card, reached }) => `拿走{${card}}，就抽得到{${reached}}。`,
  uncovers: ({ card, reached }) => `棄牌區裡，{${card}}壓著{${reached}}，要先拿走。`,
  "keeps-in-reach": ({ card, reached }) => `先拿{${card}}，等要用{${reached}}的時候才抽得到。`,
  "while-in-reach": ({ card, spoiler }) => `{${card}}和目標無關，但這次要先拿：等出了{${spoiler}}就抽不到它了。`,
  parks: ({ card }) => `趁{${card}}抽得到先拿下來，等一下會用到。`,
  extra: ({ card }) => `{${card}}和目標無關，但這次先拿，免得它之後卡在牌堆裡。`,
  "on-long-way": ({ card }) => `離目標還遠，所以順路先拿{${card}}。`,
  "last-chance": ({ card }) => `{${card}}現在就拿：再抽下去，下一輪就不會出現了。`,
  "leaves-next": ({ card, next }) => `先拿{${card}}，之後{${next}}照樣拿得到。`,
  "thins-stock": ({ card }) => `趁現在能出，先把{${card}}出掉，免得它卡在牌堆裡。`,
  "empties-column": ({ card }) => `移開{${card}}，先空出一欄，留給 K。`,
  "aside-thins-stock": ({ cards }) => `途中的${listed(cards)}只是順便從牌堆拿出來。`,
  "aside-empties-column": ({ card }) => `途中移開{${card}}，是為了空出一欄。`,
  "aside-safe": () => "過程中有安全的牌就順手收掉。",
  "keeps-playable": ({ cards }) => `這樣走，下一輪還有${listed(cards)}能出。`,
  deeper: ({ card, faceDown, rival }) => `{${card}}底下有 ${faceDown} 張蓋牌，比{${rival}}底下的多。`,
  "further-back": ({ card, rival }) => `{${card}}排在{${rival}}後面，先拿它比較不會打亂順序。`,
  "spares-stock": () => "這樣走不會打亂牌堆的分組。",
  "before-looking": () => "這一步不動牌堆，現在走或看完再走都可以。",
  "no-plan": () => "目前翻不開任何蓋牌，所以先用牌堆的牌。",
  "only-move": () => "只有這一步能讓牌局有進展。",
  "all-face-up": () => "蓋牌都翻開了，只要把牌堆清完就好。",
  "long-shot": () => "不過這局已經很難贏了。",
  "dead-column": ({ blocker, lower }) => `這局贏不了：{${blocker}}能接的兩張牌都壓在它底下，得先收的{${lower}}也是。`,
  stuck: () => "怎麼走都翻不開蓋牌、用不到牌堆，也收不了更多牌。",
  won: () => "所有的牌都收完了。",
};

const playing = (rival: Card | null) => (rival ? `先動{${rival}}` : "繼續抽牌");

const causes: Messages["coach"]["causes"] = (rival) => ({
  "skips-table": ({ waiting }) => `{${rival}}不急，先看看{${waiting}}底下是什麼牌再決定。`,
  "needed-as-parent": ({ parent, child }) =>
    `收了{${rival}}，{${child}}就不能接在${parent === rival ? "它" : `{${parent}}`}上面了。`,
  "blocks-column": ({ blocked }) => `{${rival}}雖然能接，卻會佔掉{${blocked}}唯一的位置。`,
  shallower: ({ deeper, faceDown }) =>
    `${playing(rival)}的話，會佔掉{${deeper}}唯一的位置，而那一欄蓋牌更多，有 ${faceDown} 張。`,
  "worse-king": ({ king }) => `${playing(rival)}的話，會佔掉{${king}}需要的空欄。`,
  "no-king-ready": ({ blocked }) => `移開{${rival}}空出的欄沒有 K 可放，還佔掉了{${blocked}}的位置。`,
  "takes-place": ({ blocked }) => `{${rival}}雖然能接，卻會佔掉{${blocked}}唯一的位置。`,
  "out-of-reach": ({ lost }) => `${playing(rival)}的話，{${lost}}就抽不到了。`,
  buried: ({ lost }) => `{${lost}}只有這一輪拿得到，${playing(rival)}就錯過了。`,
  "never-reached": ({ lost }) => `${playing(rival)}的話，還是抽不到{${lost}}。`,
  "too-soon": ({ unseen }) => `還有 ${unseen} 張沒看過，要是現在拿{${rival}}，三張一組的順序就會亂掉。`,
});

function step(facts: StepFacts, isAlone: boolean): string {
  switch (facts.kind) {
    case "draw":
      return isAlone && facts.times === 1 ? "抽牌" : `抽牌 ${facts.times} 次`;
    case "up":
      return `把{${facts.card}}收上去`;
    case "to-empty":
      return `把{${facts.card}}移到空欄`;
    case "on":
      return `把{${facts.card}}接到{${facts.parent}}`;
    case "back-on":
      return `把{${facts.card}}拿回來接到{${facts.parent}}`;
  }
}

const tipName = (tip: TipNumber) => `技巧 ${tip}：${tips[tip].title}`;

export const coach: Messages["coach"] = {
  label: "教練",
  reasons,
  causes,
  faults: {
    "not-safe": ({ card }) => `{${card}}還不安全，可能有牌要接在它上面。`,
    "spoils-plan": ({ card, target }) => `{${card}}雖然能出，{${target}}卻暫時移不開了。`,
    unneeded: ({ card, target }) => `{${card}}對移開{${target}}沒有幫助，留到沒路走的時候再出。`,
    "keeps-fewer": ({ card, kept }) => `出{${card}}的話，下一輪${kept === 0 ? "沒有牌" : "只剩一張牌"}能用。`,
    "shifts-away": ({ card, lost }) => `先拿{${card}}，後面的{${lost}}就抽不到了。`,
    "shifts-more": ({ card }) => `拿{${card}}會打亂更多牌的分組。`,
  },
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
  turnsNothingUp: "之後就沒有簡單的辦法翻開蓋牌了。",
  losesColumn: (rival, head) => `${playing(rival)}的話，{${head}}暫時就移不開，底下的蓋牌翻不了。`,
  losesCard: (rival, lost, isForGood) =>
    `${playing(rival)}的話，{${lost}}${isForGood ? "就永遠" : "在翻開新的牌之前都"}沒辦法出。`,
  worseOdds: (rival, worse, better) => `${playing(rival)}的話，勝率會從 ${percent(better)} 掉到 ${percent(worse)}。`,
  closeCall: (rival) => `${playing(rival)}也差不多。`,
  stillClose: "不過勝率差不多。",
  comesLater: (rival) => `{${rival}}不急，等一下就會走到。`,
  usualIsFine: (usual) => `照習慣會${playing(usual)}，那樣走也差不多。`,
  usualWinsLess: (usual, worse, better) =>
    `照習慣會${playing(usual)}，但那樣勝率是 ${percent(worse)}，這樣走是 ${percent(better)}。`,
  exception: (usual) => `照習慣會${playing(usual)}，但這裡我不選它。`,
  quicker: (card) => `先移開{${card}}比較快，但這裡先翻蓋牌多的那一欄比較重要。`,
  over: { stuck: "牌局卡住了", won: "這局已經贏了" },
  cardInWords: name,
  citedName: (cited) => (typeof cited === "number" ? tipName(cited) : habits[cited].name),
  citedInWords: (cited) => `（${typeof cited === "number" ? `技巧 ${cited}` : habits[cited].name}）`,
  tidy: (text) => spaced`${text.replace(/。 (（[^）]*）)/g, "$1。")}`,
  space: "",
  thinking: "思考中…",
  playStep: "幫我走這步",
  playHint: "照提示走",
  playToHere: "幫我走到這步",
  backToHint: "回到提示",
  why: "為什麼？",
  stepsLabel: "步驟",
  notYet: "照提示走下去，等一下就輪到這張牌。",
  noUse: "教練看不出現在移這張牌有什麼用。",
  aboutEqual: "差不多",
  noOthers: "目前沒有別的選擇。",
  askWhy: (chance) => `照提示走的勝率是 ${percent(chance)}。點一張牌或一種走法，看看為什麼不選它。`,
};

export const stockMap: Messages["stockMap"] = {
  title: "記牌表",
  button: "記牌表",
  offer: "牌堆都看過一輪了。記牌表可以幫你記住順序，而且不算輔助。",
  accept: "打開記牌表",
  legend: "亮的牌都抽得到。",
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
