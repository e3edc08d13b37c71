// The method's choice, and whether the judge lets it stand.
import type { Move } from "../../rules/moves.ts";
import { methodLines } from "../method/advice.ts";
import type { Decision } from "./decision.ts";

/** The method's move is about as good as any when it trails the best by no more than this share of the judge's error. */
const MAY_TRAIL_BY = 0.15;

/** Each plan that the method rates best, up to its first irreversible move. While that takes a draw that may show a card, the draw. */
export function methodSteps(decision: Decision): Move[][] {
  const steps = methodLines(decision.view).map((line): Move[] => {
    if (decision.unseen > 0 && line[0] === "D") return ["D"];
    return line.slice(0, line.findIndex((move) => move !== "D" && decision.isIrreversible(move)) + 1);
  });
  return [...new Map(steps.map((step) => [step.join(), step])).values()].filter((step) => step.length > 0);
}

export function isAboutAsGoodAsAny(decision: Decision, moves: readonly Move[]): boolean {
  if (moves.join() === "D" && decision.canLookFreely) return true;
  const { chance, error } = decision.worth();
  return decision.worth(moves).chance >= chance - MAY_TRAIL_BY * error;
}
