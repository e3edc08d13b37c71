import { Workspace } from "../src/coach/workspace.ts";

export const workspace = new Workspace();
export const solve = (position, options) => workspace.solver.solve(position, options);
export const verdictOf = (position, budget) => workspace.solver.verdictOf(position, budget);
