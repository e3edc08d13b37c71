import * as v from "valibot";
import type { MaybeCard } from "../rules/board.ts";
import { withDealMarked } from "../rules/board-check.ts";
import { type Card, isCard, RANKS } from "../rules/cards.ts";
import { excerpt, InputError } from "../rules/errors.ts";
import { heightsOf } from "../rules/typed-cards.ts";
import { damaged, type Syntax } from "./format.ts";

const pile = v.array(v.string());
const DealSchema = v.looseObject({
  "tableau piles": v.array(pile),
  stock: v.optional(pile, []),
  waste: v.optional(pile, []),
  foundations: v.optional(v.array(v.union([v.string(), pile])), []),
  // lonelybot's spelling.
  foundation: v.optional(v.array(v.union([v.string(), pile])), []),
});

/** Piles that only Solvitaire's other games have. */
const OTHER_PILES = ["cells", "reserve", "hole", "sequences", "accordion"];

function cardIn(text: string): MaybeCard {
  if (text === "##") throw new InputError({ code: "masked-cards" });
  if (/^\?\??$/.test(text)) return null;
  const card = text
    .trim()
    .toUpperCase()
    .replace(/^1[0-3]?/, (rank) => RANKS[Number(rank) - 1] as string);
  if (!isCard(card)) throw damaged(text);
  return card;
}

/** The first thing outside quotes that is no punctuation of JSON. */
const strayIn = (text: string) => /[^\s{}[\],:][^\n{}[\],]*/.exec(text.replace(/"[^"\n]*"/g, ""))?.[0].trim();

function dataIn(text: string): v.InferOutput<typeof DealSchema> {
  let data: unknown;
  try {
    // These files are often edited by hand, which leaves a comma after the last card.
    data = JSON.parse(text.trim().replace(/,(?=\s{0,99}[\]}])/g, ""));
  } catch {
    throw damaged(strayIn(text));
  }
  // JSON keeps only the last of a repeated key.
  const keys: string[] = text.match(/"[^"]*"(?=\s*:)/g) ?? [];
  const repeated = keys.find((key, index) => keys.indexOf(key) < index);
  if (repeated) throw damaged(repeated);
  const other = OTHER_PILES.find((name) => v.is(v.object({ [name]: v.nonNullish(v.unknown()) }), data));
  if (other) throw new InputError({ code: "other-game", text: excerpt(other) });
  const { success, output, issues } = v.safeParse(DealSchema, data);
  if (!success) throw damaged(v.getDotPath(issues[0]));
  return output;
}

/** The JSON of Solvitaire and lonelybot. In a column, a lower-case suit is face down. */
export const solvitaire: Syntax = {
  format: "solvitaire",
  extent: /\{(?:[^{}"]{0,99}"(?:[^{}]|\{[^{}]*\})*\}?|\s*$)/,
  read(text) {
    const data = dataIn(text);
    const named = (each: string): Card => {
      const card = cardIn(each);
      if (!card) throw damaged(each);
      return card;
    };
    const foundations = heightsOf([...data.foundations, ...data.foundation].flat().map(named));
    if ("stray" in foundations) throw damaged(`foundations: ${foundations.stray}`);
    const columns = data["tableau piles"].map((cards, index) => ({
      line: index + 1,
      cards: cards.map((each) => ({ card: cardIn(each), faceDown: /[cdhs?]\s*$/.test(each) })),
    }));
    const [stock, waste] = [data.stock.map(cardIn).reverse(), data.waste.map(cardIn)];
    const remarks = Object.entries(data)
      .filter(([key]) => !Object.hasOwn(DealSchema.entries, key))
      .map(([key, value]) => `${key}: ${typeof value === "object" ? "…" : value}`);
    return { ...withDealMarked({ stock, waste, foundations, columns }), remarks };
  },
};
