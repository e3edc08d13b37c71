export const LANGUAGES = ["zh-Hant", "zh-Hans", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The Chinese that goes with a tag of any language: by its script, or else by its region, or else Traditional. */
export const chineseFor = (tag: string): Language =>
  /^[a-z]+[-_](hans|cn|sg|my)(?![a-z])/i.test(tag) ? "zh-Hans" : "zh-Hant";

export const languageFor = (tag: string): Language => (/^zh(?![a-z])/i.test(tag) ? chineseFor(tag) : "en");

export const LANGUAGE_NAMES: Record<Language, string> = { "zh-Hant": "繁體中文", "zh-Hans": "简体中文", en: "English" };
