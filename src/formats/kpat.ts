import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { type Card, cardOf, SUITS } from "../rules/cards.ts";
import { parseDrawCount } from "../rules/deal.ts";
import { excerpt, InputError } from "../rules/errors.ts";
import { heightsOf } from "../rules/typed-cards.ts";
import { columnsFrom, damaged, type Syntax } from "./format.ts";

const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const COLUMNS = columnsFrom(0).map((index) => `play${index}`);
const FOUNDATIONS = SUITS.map((_, index) => `target${index}`);

/** An element's children, which must all have this name. */
function childrenOf({ children }: XmlElement, name: string): XmlElement[] {
  const elements = children.filter((child) => child instanceof XmlElement);
  const other = elements.find((element) => element.name !== name);
  if (other) throw damaged(`<${other.name}>`);
  return elements;
}

function rootOf(text: string): XmlElement {
  try {
    return parseXml(text).root as XmlElement;
  } catch (error) {
    const isCutShort = !text.endsWith("</kpat-game>");
    if (error instanceof XmlError) throw damaged(isCutShort ? null : text.split("\n")[error.line - 1]?.trim());
    // Elements nested thousands deep overflow the parser's stack.
    if (error instanceof RangeError) throw damaged();
    throw error;
  }
}

function cardIn({ attributes: { rank = "", suit = "" } }: XmlElement): Card {
  const letter = SUITS[SUIT_NAMES.indexOf(suit)];
  if (!letter || !RANK_NAMES.includes(rank)) throw damaged(`${rank} ${suit}`);
  return cardOf(RANK_NAMES.indexOf(rank) + 1, letter);
}

/** Plays the saved history up to its current state. Later states were undone. */
function pilesAfter(states: readonly XmlElement[]) {
  const piles = new Map(["talon", "pile", ...COLUMNS, ...FOUNDATIONS].map((name): [string, Card[]] => [name, []]));
  const faceUp = new Set<Card>();
  const current = states.findIndex(({ attributes }) => attributes.current === "true");
  for (const move of states.slice(0, current + 1 || undefined).flatMap((state) => childrenOf(state, "move"))) {
    const { pile: name = "", position = "" } = move.attributes;
    const pile = piles.get(name);
    if (!pile || !/^\d+$/.test(position)) throw damaged(`${name} ${position}`);
    for (const [index, element] of childrenOf(move, "card").entries()) {
      const card = cardIn(element);
      const from = [...piles.values()].find((cards) => cards.includes(card));
      from?.splice(from.indexOf(card), 1);
      pile.splice(Number(position) + index, 0, card);
      if (element.attributes.turn === "face-up") faceUp.add(card);
      else if (element.attributes.turn === "face-down") faceUp.delete(card);
    }
  }
  return { cardsOf: (name: string) => piles.get(name) as Card[], faceUp };
}

/** The saved games of KDE's KPatience. */
export const kpat: Syntax = {
  format: "kpat",
  extent: /<(?:\?xml|kpat|dealer\b).*?(?:<\/kpat-game>|$)/s,
  read(text) {
    const root = rootOf(text);
    const game = root.name === "kpat-game" ? (root.attributes["game-type"] ?? "") : `<${root.name}>`;
    if (game !== "klondike") throw new InputError({ code: "other-game", text: excerpt(game) });
    if (root.text.trim()) throw damaged(root.text.trim());
    const { cardsOf, faceUp } = pilesAfter(childrenOf(root, "state"));
    const foundations = heightsOf(FOUNDATIONS.flatMap(cardsOf));
    if ("stray" in foundations) throw damaged(foundations.stray);
    const draw = root.attributes["game-type-options"];
    return {
      draw: draw ? parseDrawCount(draw) : undefined,
      stock: cardsOf("talon").reverse(),
      waste: cardsOf("pile"),
      foundations,
      columns: COLUMNS.map((name, index) => ({
        line: index + 1,
        cards: cardsOf(name).map((card) => ({ card, faceDown: !faceUp.has(card) })),
      })),
    };
  },
};
