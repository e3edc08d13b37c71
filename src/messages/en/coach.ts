import type { Faults } from "../../coach/explain/fault.ts";
import type { Causes, Grounds, TipNumber } from "../../coach/explain/reasons.ts";
import { type Card, rankOf } from "../../rules/cards.ts";
import type { CodedWording } from "../coded-wording.ts";
import { percent } from "../numbers.ts";
import type { Cited, StepFacts } from "../sentence.ts";
import { habits } from "./habits.ts";
import { tips } from "./tips.ts";
import { count, name } from "./words.ts";

const listed = (cards: readonly Card[]) => new Intl.ListFormat("en-GB").format(cards.map((card) => `{${card}}`));
const MOST_NAMED = 2;

const reasons: CodedWording<Grounds> = {
  safe: ({ card }) =>
    rankOf(card) === 1
      ? `{${card}} is safe to send up: no card ever lies on an Ace.`
      : `{${card}} is safe: whatever fits on it can go up instead.`,
  look: ({ unseen }) => `See the whole stock before you choose: ${count(unseen, "card")} to go.`,
  "comes-round": ({ card }) => `Leave {${card}} for now: it comes round again.`,
  "may-be-needed": ({ card }) => `{${card}} can wait: a stock card may need to lie on it.`,
  "place-may-be-needed": ({ card }) => `{${card}} should wait: a stock card may need its place more.`,
  "can-wait": ({ card }) => `Moving {${card}} now is fine too, but looking is free, and it will keep.`,
  "turns-up": ({ target }) => `Moving {${target}} turns a card up.`,
  "free-with": ({ target, parent }) => `To turn a card up, get {${target}} onto {${parent}}.`,
  "free-up": ({ target }) => `To turn a card up, get {${target}} to its foundation.`,
  "free-king": ({ target }) => `To turn a card up, get {${target}} an empty column.`,
  split: ({ card, under }) => `Move {${card}} aside so that {${under}} can go up.`,
  borrow: ({ card, child, over }) =>
    `Borrow ${over ? `{${over}}, then {${card}},` : `{${card}} back`} for {${child}} to lie on.`,
  "gives-place": ({ card, follower }) => `{${card}} gives {${follower}} a place.`,
  "goes-up-first": ({ card, follower }) => `{${card}} must go up before {${follower}}.`,
  "makes-room": ({ card, follower }) => `Moving {${card}} makes way for {${follower}}.`,
  "brings-into-reach": ({ card, reached }) => `Taking {${card}} brings {${reached}} into reach.`,
  uncovers: ({ card, reached }) => `Take {${card}} to uncover {${reached}} in the waste.`,
  "keeps-in-reach": ({ card, reached }) => `Taking {${card}} makes {${reached}} show when it is needed.`,
  "while-in-reach": ({ card, spoiler }) => `This time take {${card}} too, before {${spoiler}} regroups the stock.`,
  parks: ({ card }) => `Take {${card}} while it shows: it moves on later.`,
  extra: ({ card }) => `This time take {${card}} too, so it cannot get stuck.`,
  "on-long-way": ({ card }) => `The way is long, so take {${card}} as you go.`,
  "last-chance": ({ card }) => `Take {${card}} now: if you draw, it will not come round again.`,
  "leaves-next": ({ card, next }) => `Take {${card}} first: {${next}} can still be taken after it.`,
  "thins-stock": ({ card }) => `Take {${card}} now, so that it cannot get stuck later.`,
  "empties-column": ({ card }) => `Moving {${card}} empties a column for a King.`,
  "aside-thins-stock": ({ cards }) =>
    cards.length > MOST_NAMED ? "The other stock cards are bonuses." : `On the way, take ${listed(cards)} as a bonus.`,
  "aside-empties-column": ({ card }) => `On the way, {${card}} empties a column.`,
  "aside-safe": () => "Safe cards go up on the way.",
  "keeps-playable": ({ cards }) => `This way ${listed(cards)} can be played next pass.`,
  deeper: ({ card, faceDown, rival }) => `{${card}} covers ${faceDown} cards, more than {${rival}} does.`,
  "further-back": ({ card, rival }) => `{${card}} comes later than {${rival}}, so fewer cards shift.`,
  "spares-stock": () => "This way the stock keeps its threes.",
  "before-looking": () => "Do it now or after looking: it takes no stock card.",
  "no-plan": () => "No card can be freed yet, so use the stock.",
  "only-move": () => "It is the only move that gets anywhere.",
  "all-face-up": () => "Every column is open, so just empty the stock.",
  "long-shot": () => "A win looks unlikely from here.",
  "dead-column": ({ blocker, lower }) =>
    `This game cannot be won: {${blocker}} lies on both cards that it could go on, and on {${lower}}, which must go up first.`,
  stuck: () => "No move turns a card up, plays from the stock or adds to the foundations.",
  won: () => "Every card is on its foundation.",
};

/** `null` stands for a draw. */
type Rival = Card | null;

const playing = (rival: Rival) => (rival ? `Playing {${rival}} now` : "Drawing on");

const usualChoice = (usual: Rival) => `The method’s move, ${usual ? `{${usual}}` : "drawing"},`;

const causes = (rival: Rival): CodedWording<Causes> => ({
  "skips-table": ({ waiting }) => `{${rival}} can wait: move {${waiting}} first, and see what turns up.`,
  "needed-as-parent": ({ parent, child }) =>
    `With {${rival}} sent up, {${child}} cannot go on ${parent === rival ? "it" : `{${parent}}`}.`,
  "blocks-column": ({ blocked }) => `{${rival}} fits, but takes the only place for {${blocked}}.`,
  shallower: ({ deeper }) => `{${rival}} would take the place of {${deeper}}, which covers more.`,
  "worse-king": ({ king }) => `{${rival}} fits, but fills the empty column that {${king}} needs.`,
  "no-king-ready": ({ blocked }) => `Moving {${rival}} empties a column too soon, and blocks {${blocked}}.`,
  "takes-place": ({ blocked }) => `{${rival}} fits, but takes the only place for {${blocked}}.`,
  "out-of-reach": ({ lost }) => `${playing(rival)} would put {${lost}} out of reach.`,
  buried: ({ lost }) => `${playing(rival)} buries {${lost}}: only this pass shows it.`,
  "never-reached": ({ lost }) => `${playing(rival)} leaves {${lost}} out of reach.`,
  "too-soon": ({ unseen }) => `Taking {${rival}} now would regroup ${count(unseen, "card")} you have not seen.`,
});

const faults: CodedWording<Faults> = {
  "not-safe": ({ card }) => `{${card}} is not safe yet: a card may need to lie on it.`,
  "spoils-plan": ({ card, target }) => `{${card}} fits, but leaves no way to free {${target}} now.`,
  unneeded: ({ card, target }) =>
    `Freeing {${target}} does not need {${card}}: keep it as a spare move for when you are stuck.`,
  "keeps-fewer": ({ card, kept }) =>
    `The plan with {${card}} leaves ${kept === 0 ? "no card" : "only one card"} to play next pass.`,
  "shifts-away": ({ card, lost }) => `Taking {${card}} first shifts {${lost}} out of reach.`,
  "shifts-more": ({ card }) => `Taking {${card}} regroups more of the stock.`,
};

const TIMES: Record<number, string> = { 1: "", 2: " twice" };

function step(facts: StepFacts, isAlone: boolean): string {
  switch (facts.kind) {
    case "draw":
      return `draw${facts.times === 1 && !isAlone ? " once" : (TIMES[facts.times] ?? ` ${facts.times} times`)}`;
    case "up":
      return `send {${facts.card}} up`;
    case "to-empty":
      return `move {${facts.card}} to an empty column`;
    case "on":
      return `put {${facts.card}} on {${facts.parent}}`;
    case "back-on":
      return `take {${facts.card}} back onto {${facts.parent}}`;
  }
}

const capitalised = (text: string) => text.replace(/(^|[.?] )([a-z])/g, (start) => start.toUpperCase());
const tipName = (tip: TipNumber) => `Tip ${tip}: ${tips[tip].title}`;

export const coach = {
  label: "Coach",
  reasons,
  causes,
  faults,
  listed,
  /** When `skips`, only the first and the last of a longer line are given. */
  steps(steps: readonly StepFacts[], skips: boolean): string {
    const phrases = steps.map((each) => step(each, steps.length === 1));
    const last = phrases.pop();
    return capitalised(
      phrases.length > 0 ? `${phrases.join(", ")}, ${skips ? "follow the steps, then" : "then"} ${last}` : `${last}`,
    );
  },
  followUp(first: readonly Card[] | number, last: StepFacts): string {
    const before =
      typeof first === "number"
        ? `play ${first} more cards and `
        : first.length > 0
          ? `play ${listed(first)}, and `
          : "";
    return `Then ${before}${step(last, true)}, which turns a card up.`;
  },
  thenPlayable: (first: readonly Card[], card: Card) =>
    `${first.length > 0 ? `After ${listed(first)},` : "Then"} {${card}} can be played from the stock.`,
  turnsUpAtOnce: "A card turns up at once.",
  turnsNothingUp: "After that I see no simple way to turn a card up.",
  losesColumn: (rival: Rival, head: Card) => `${playing(rival)} leaves {${head}} nowhere to go.`,
  losesCard: (rival: Rival, lost: Card, isForGood: boolean) =>
    `${playing(rival)} leaves {${lost}} no way out of the stock${isForGood ? " for good" : ""}.`,
  worseOdds: (rival: Rival, worse: number, better: number) =>
    `${playing(rival)} wins less often: ${percent(worse)} against ${percent(better)}.`,
  closeCall: (rival: Rival) => `${playing(rival)} is a close call.`,
  stillClose: "Even so, it is a close call.",
  comesLater: (rival: Card) => `{${rival}} can wait: it comes later in this line.`,
  usualIsFine: (usual: Rival) => `${usualChoice(usual)} is fine too.`,
  usualWinsLess: (usual: Rival, worse: number, better: number) =>
    `${usualChoice(usual)} wins less often: ${percent(worse)} against ${percent(better)}.`,
  exception: (usual: Rival) => `The habits would ${usual ? `start with {${usual}}` : "draw"}, but I prefer this.`,
  quicker: (card: Card) => `{${card}} is quicker to free, but here depth counts for more.`,
  over: { stuck: "The game is stuck", won: "The game is won" },
  cardInWords: (card: Card) => `the ${name(card)}`,
  citedName: (cited: Cited) => (typeof cited === "number" ? tipName(cited) : habits[cited].name),
  citedInWords: (cited: Cited) => `(${typeof cited === "number" ? `tip ${cited}` : habits[cited].name.toLowerCase()})`,
  tidy: (text: string) => capitalised(text.replace(/\. (\([^)]*\))/g, " $1.")),
  space: " ",
  thinking: "Thinking…",
  playStep: "Play this step",
  playHint: "Play the hint",
  playToHere: "Play up to here",
  backToHint: "Back to the hint",
  why: "Why?",
  stepsLabel: "Steps",
  notYet: "That card’s turn comes later in the hint.",
  noUse: "The coach sees no use in moving that card now.",
  aboutEqual: "About equal",
  noOthers: "There is no other real choice just now.",
  askWhy: (chance: number) => `The hint wins ${percent(chance)}. Tap a card or a move to ask why not that.`,
};

export const stockMap = {
  title: "Stock map",
  button: "Map",
  offer: "You have seen the whole stock. The map remembers it for you, and does not count as help.",
  accept: "Show the map",
  legend: "Drawing reaches the bright cards.",
  nothingSeen: "Cards show here once you have drawn them.",
  here: "Next draw",
  unseen: (cards: number) => count(cards, "unseen card"),
  card(card: Card, draws: number | null): string {
    return `${name(card)}, ${draws === null ? "out of reach" : draws === 0 ? "on top" : `${count(draws, "draw")} away`}`;
  },
  effect(card: Card, gained: readonly Card[], lost: readonly Card[]): string {
    const effects = [gained.length > 0 && `brings in ${listed(gained)}`, lost.length > 0 && `puts out ${listed(lost)}`];
    return `Taking {${card}} ${effects.filter(Boolean).join("; ") || "changes nothing else"}.`;
  },
  outOfReach: (card: Card, by: readonly Card[]) =>
    `{${card}} is out of reach.${by.length > 0 ? ` Playing {${by[0]}} would bring it in.` : ""}`,
  drawTo: (draws: number) => `Draw to it (${draws})`,
};
