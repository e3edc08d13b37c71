import type { Problems } from "../rules/errors.ts";

export type ProblemWording = { [Code in keyof Problems]: (facts: Problems[Code]) => string };
