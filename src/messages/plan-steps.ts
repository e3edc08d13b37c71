import type { Plan } from "../coach/plan.ts";
import { type CardMove, movedCard } from "../rules/moves.ts";

const MOST_SPELT_OUT = 2;

interface StepWords {
  move(move: CardMove): string;
  takeBack(move: CardMove): string;
  moreMoves(count: number): string;
  draw(count: number, turnsWasteOver: boolean): string;
}

/** The phrases for what leads up to a plan's last move, in order. */
export function leadUpOf({ preparation, takenBack, draws, turnsWasteOver }: Plan, words: StepWords): string[] {
  const speltOut = preparation.length > MOST_SPELT_OUT ? preparation.slice(0, 1) : preparation;
  const phrases = speltOut.map((move) =>
    takenBack.includes(movedCard(move)) ? words.takeBack(move) : words.move(move),
  );
  if (speltOut !== preparation) phrases.push(words.moreMoves(preparation.length - 1));
  return draws > 0 ? [...phrases, words.draw(draws, turnsWasteOver)] : phrases;
}
