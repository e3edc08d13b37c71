import { method as en, type MethodMessages } from "./en/method.ts";
import type { Language } from "./languages.ts";
import { method as zhHant } from "./zh/method.ts";
import { method as zhHans } from "./zh-hans/method.ts";

export const METHOD_MESSAGES: Record<Language, MethodMessages> = { en, "zh-Hant": zhHant, "zh-Hans": zhHans };
