import type { Causes, Grounds, Merits, Theme } from "../../coach/explain/reasons.ts";
import type { Card } from "../../rules/cards.ts";
import type { CodedWording } from "../coded-wording.ts";
import { percent } from "../numbers.ts";
import type { StepFacts } from "../sentence.ts";
import { themes } from "./themes.ts";
import { count, name } from "./words.ts";

const reasons = (card: Card | null): CodedWording<Merits & Grounds> => ({
  "table-first": () => "It turns a card up, so do it before you draw.",
  "low-card": () => "An Ace or a 2 from a column is always safe to send up.",
  "low-card-from-waste": () => "Taking it regroups the stock, but here it is worth it.",
  safe: () => `No card will need to lie on {${card}}, so it is safe.`,
  "keeps-parent": ({ parent, child }) => `In a column, {${parent}} gives {${child}} somewhere to go.`,
  "column-before-waste": ({ rival }) =>
    `{${rival}} from the stock fits there too, but a card from a column comes first.`,
  "turns-up": () => `Moving {${card}} turns a card up.`,
  "frees-card": ({ freed, isUp }) =>
    `{${freed}} can then ${isUp ? "follow it up" : "move onto it"}, off a face-down card.`,
  "starts-chain": ({ link, freed }) => `{${link}} can follow from the stock, and make a place for {${freed}}.`,
  deepest: ({ faceDown }) => `With ${faceDown} cards face down, this is the deepest column that you can dig.`,
  "better-king": ({ follower }) => `{${follower}} can follow this King. The other has no Queen ready.`,
  "room-for-king": ({ king }) => `It empties a column for {${king}}.`,
  "look-first": ({ unseen }) => `You have not seen ${count(unseen, "stock card")} yet, and looking costs nothing.`,
  shift: ({ taken, reached }) => `Taking {${taken}} shifts the cards after it, so that you can reach {${reached}}.`,
  beneath: ({ taken, reached }) => `Taking {${taken}} uncovers {${reached}}, which drawing never reaches.`,
  "keeps-reach": ({ reached }) => `Without taking {${card}}, {${reached}} would be out of reach when its turn comes.`,
  "makes-way": ({ follower }) => `It makes way for {${follower}}.`,
  "while-in-reach": ({ spoiler }) =>
    `Every stock card has to come out some time, and {${card}} is out of reach once you play {${spoiler}}.`,
  spare: () => `The next moves don’t need {${card}}, but it leaves one card fewer to fish out of the stock.`,
  plain: () => "",
  "only-move": () => "It is the only move that gets anywhere.",
  "keeps-win": () => "Every card is known now, and this keeps the win.",
  "long-shot": () => "I see no way to win, but this keeps the game moving.",
  "dead-column": ({ blocker, lower }) =>
    `This game cannot be won: {${blocker}} lies on both cards that it could go on, and on {${lower}}, which must go up first.`,
  stuck: () => "No move turns a card up, plays from the stock or adds to the foundations.",
  won: () => "Every card is on its foundation.",
});

/** `null` stands for a draw. */
type Rival = Card | null;

const playing = (rival: Rival) => (rival ? `Playing {${rival}}` : "Drawing on");

const causes = (rival: Rival): CodedWording<Causes> => ({
  "skips-table": ({ waiting }) => `{${rival}} can wait until you have seen the card under {${waiting}}.`,
  "needed-as-parent": ({ parent, child }) =>
    `With {${rival}} sent up, {${child}} cannot go on ${parent === rival ? "it" : `{${parent}}`}.`,
  "blocks-column": ({ blocked }) => `${playing(rival)} from the waste takes the only place for {${blocked}}.`,
  shallower: ({ deeper, faceDown }) =>
    `${playing(rival)} takes the only place for {${deeper}}, which has more cards under it (${faceDown}).`,
  "worse-king": ({ king }) => `${playing(rival)} fills the empty column that {${king}} needs.`,
  "no-king-ready": ({ blocked }) =>
    `Moving {${rival}} empties a column with no King ready, and takes the place of {${blocked}}.`,
  "takes-place": ({ blocked }) => `${playing(rival)} takes the only place for {${blocked}}.`,
  "out-of-reach": ({ lost }) => `${playing(rival)} now puts {${lost}} out of reach.`,
  buried: ({ lost }) => `{${lost}} can be reached only on this pass. ${playing(rival)} lets it go.`,
  "never-reached": ({ taken, lost }) =>
    `${playing(rival)} leaves {${lost}} out of reach. Taking {${taken}} first brings it in.`,
  "too-soon": ({ unseen }) => `Taking {${rival}} now regroups ${count(unseen, "stock card")} that you have not seen.`,
});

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
const listed = (cards: readonly Card[]) => new Intl.ListFormat("en-GB").format(cards.map((card) => `{${card}}`));

export const coach = {
  label: "Coach",
  reasons,
  causes,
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
  turnsNothingUp: "After that I find no way to turn a card up.",
  soStuck: (head: Card) => ` So {${head}} stays on its face-down card.`,
  losesColumn: (rival: Rival, head: Card) =>
    `${playing(rival)} leaves {${head}} no way off its face-down card for now.`,
  losesCard: (rival: Rival, lost: Card, isForGood: boolean) =>
    `${playing(rival)} leaves {${lost}} stranded in the stock ${isForGood ? "for good" : "until some new card turns up"}.`,
  worseOdds: (rival: Rival, worse: number, better: number) =>
    `${playing(rival)} wins less often: ${percent(worse)} against ${percent(better)}.`,
  closeCall: (rival: Rival) => `${playing(rival)} instead is a close call.`,
  stillClose: "Even so, it is a close call.",
  comesLater: (rival: Card) => `{${rival}} can wait: it comes later in this line.`,
  canWait: (rival: Card, regroups: boolean) =>
    regroups
      ? `Leave {${rival}} for now. It comes round again, and taking it would regroup the unseen cards.`
      : `{${rival}} can wait until you know what else there is.`,
  over: { stuck: "The game is stuck", won: "The game is won" },
  cardInWords: (card: Card) => `the ${name(card)}`,
  themeName: (theme: Theme) =>
    typeof theme === "number" ? `Tip ${theme}: ${themes[theme].title}` : themes[theme].title,
  themeInWords: (theme: Theme) => `(${typeof theme === "number" ? `tip ${theme}` : themes[theme].title.toLowerCase()})`,
  tidy: (text: string) => capitalised(text.replace(/\. (\([^)]*\))/g, " $1.")),
  stop: ". ",
  space: " ",
  thinking: "Thinking…",
  playStep: "Play this step",
  playToHere: "Play up to here",
  backToHint: "Back to the hint",
  why: "Why?",
  stepsLabel: "Steps",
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
  legend: "Bright cards can be reached. Tap one.",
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
