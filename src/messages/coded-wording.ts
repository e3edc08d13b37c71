import "../formats/problems.ts";
import "../game/problems.ts";
import type { Problem, Problems } from "../rules/errors.ts";

/** A sentence for each code, made from the facts that come with it. */
export type CodedWording<Facts> = { [Code in keyof Facts]: (facts: Facts[Code]) => string };

export function word<Facts>(wording: CodedWording<Facts>, coded: { code: keyof Facts }): string {
  return (wording[coded.code] as (facts: unknown) => string)(coded);
}

export const describeProblem = ({ problems }: { problems: CodedWording<Problems> }, problem: Problem): string =>
  [problem, ...(problem.others ?? [])].map((each) => word(problems, each)).join(" ");
