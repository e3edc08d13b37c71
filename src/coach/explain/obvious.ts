import { rankOf } from "../../rules/cards.ts";
import { movesOf } from "../../rules/moves.ts";
import type { Decision } from "../choose/decision.ts";
import { type Option, optionOf } from "../choose/option.ts";
import { isPlainDig } from "./tips.ts";

/** The moves that catch a player's eye, the most striking first. */
export function obviousMoves({ position, options }: Decision): Option[] {
  const top = position.waste.at(-1);
  const fromWaste = top ? movesOf(position, top).slice(0, 1) : [];
  const all = [...fromWaste.map((move) => optionOf(position, [move])), ...options];
  const pull = (option: Option) => {
    if (option.moves.length > 1) return 0;
    if (option.to === "F" && rankOf(option.card) <= 2) return 3;
    return option.digs > 0 ? 2 + Number(isPlainDig(option)) / 2 : Number(option.from === "waste");
  };
  return all.filter((option) => pull(option) > 0).sort((a, b) => pull(b) - pull(a));
}
