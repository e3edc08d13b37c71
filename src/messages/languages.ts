export const LANGUAGES = ["zh-Hant", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
