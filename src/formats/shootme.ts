// Klondike-Solver's game numbers and printouts.
import { InputError } from "../rules/errors.ts";
import { linesOf, readTypedBoard } from "../rules/typed-board.ts";
import { heightsOf, readPile } from "../rules/typed-cards.ts";
import {
  columnsFrom,
  damaged,
  dealtInRows,
  deckBySuit,
  type Layout,
  numberWithin,
  type Scheme,
  type Syntax,
  swap,
} from "./format.ts";

const SWAPS = 269;

function generator(seed: number): () => number {
  let [a, b, c] = [seed, 51651237, 895213268];
  const next = () => {
    const mixed = (c - b) ^ a ^ b ^ c;
    b ^= a ^ c;
    a ^= c - b;
    c ^= a ^ mixed;
    a ^= (c << 7) ^ (b >> 16) ^ (mixed << 8);
    return a & 0x7fffffff;
  };
  for (let step = 0; step < 50; step++) next();
  a = 0x9417b3af ^ seed ^ (seed >> 15);
  for (let step = 0; step < 950; step++) next();
  return next;
}

export const shootme: Scheme = {
  name: /shootme|klondike-?solver(?:\.exe)?/i,
  deal(text) {
    const next = generator(Number(numberWithin(text, 0n, 2n ** 31n - 1n)));
    const deck = deckBySuit("CDSH");
    for (let step = 0; step < SWAPS; step++) swap(deck, next() % deck.length, next() % deck.length);
    return dealtInRows(deck);
  },
};

/** Our board text, but for one line that holds the waste, playable card first, and then the stock between arrows. */
export const printout: Layout = {
  format: "printout",
  recognises: (lines) => lines.some((line) => /^TALON ?:.*==>/.test(line.text)),
  read(lines) {
    const talon = lines.find((line) => line.text.includes("==>"));
    const [, waste, stock] = /^TALON ?:([^=]*)==>([^=]*)<==$/.exec(talon?.text ?? "") ?? [];
    if (!talon || waste === undefined || stock === undefined) throw damaged(talon?.text);
    const board = readTypedBoard(lines.map((line) => (line === talon ? { ...line, text: `TALON:${stock}` } : line)));
    if (board.waste) throw new InputError({ code: "repeated-label", text: "WASTE", line: talon.number });
    return { ...board, waste: readPile(waste, talon.number).reverse() };
  },
};

const [WASTE, STOCK, PILE_COUNT] = [0, 8, 13];

/** Its usual printout: thirteen numbered piles, each from its top card down, with a dash before a face-down card. */
export const diagram: Syntax = {
  format: "printout",
  extent:
    /(?:^|\n).{0,20}\b0:(?!\d\d).*(?:\n.*){1,16}?\n.{0,20}\b8:.*(?:(?:\n.*){0,2}?\n.{0,20}\b(?:9|1[0-2]):(?!\d\d).*)*/,
  read(text) {
    const piles = linesOf(text).map(({ text: line }, index) => {
      const [, number, up = "", down = ""] = /^(\d+|T):([^-]*)(.*)/.exec(line) ?? [];
      if (number?.replace("T", "10") !== String(index) || index >= PILE_COUNT) throw damaged(line);
      const side = (cards: string, faceDown: boolean) => readPile(cards, index + 1).map((card) => ({ card, faceDown }));
      return [...side(up, false), ...side(down.replaceAll("-", " "), true)].reverse();
    });
    const cardsOf = (pile: (typeof piles)[number] = []) => pile.map(({ card }) => card);
    const foundations = heightsOf(
      piles.slice(STOCK + 1).flatMap((pile) => cardsOf(pile).filter((card) => card !== null)),
    );
    if ("stray" in foundations) throw damaged(foundations.stray);
    return {
      stock: cardsOf(piles[STOCK]).reverse(),
      waste: cardsOf(piles[WASTE]),
      foundations,
      columns: columnsFrom(0).map((index) => ({ line: index + 2, cards: piles[index + 1] ?? [] })),
    };
  },
};
