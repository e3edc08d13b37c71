// Printouts that are known by sight, so that a refusal can say what to bring instead.
import { InputError } from "../rules/errors.ts";
import type { Syntax } from "./format.ts";

function read(): never {
  throw new InputError({ code: "unread-printout" });
}

export const UNREAD_PRINTOUTS: Syntax[] = [
  { format: "solvitaire-printout", extent: /--- (?:Foundations|Tableau Piles) ---.*/s, read },
  { format: "minimal-printout", extent: /\bF +G +H +I +J +K +L\b.*/s, read },
];
