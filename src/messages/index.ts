import { en, type Messages } from "./en/index.ts";
import { LANGUAGES, type Language, languageFor } from "./languages.ts";
import { zh as zhHant } from "./zh/index.ts";
import { zh as zhHans } from "./zh-hans/index.ts";

export type { Language, Messages };
export { LANGUAGES, languageFor };

export const MESSAGES: Record<Language, Messages> = { en, "zh-Hant": zhHant, "zh-Hans": zhHans };

export { describeProblem } from "./coded-wording.ts";
