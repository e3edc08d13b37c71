import type { Problem } from "../rules/errors.ts";
import { word } from "./coded-wording.ts";
import { en, type Messages } from "./en/index.ts";
import { LANGUAGES, type Language } from "./languages.ts";
import { zhHant } from "./zh/index.ts";

export type { Language, Messages };
export { LANGUAGES };

export const MESSAGES: Record<Language, Messages> = { en, "zh-Hant": zhHant };

/** Any kind of Chinese gets Traditional Chinese, and everything else gets English. */
export const languageFor = (tag: string): Language => (/^zh\b/i.test(tag) ? "zh-Hant" : "en");

export const describeProblem = (messages: Messages, problem: Problem): string => word(messages.problems, problem);
