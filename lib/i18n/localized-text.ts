export const LOCALES = ["en", "zh"] as const;
export type Locale = (typeof LOCALES)[number];

/** A user-facing string in both languages, so that a missing translation is a type error. */
export type LocalizedText = Readonly<Record<Locale, string>>;

export type Translate = ((text: LocalizedText) => string) & { locale: Locale };

export const LANGUAGE_TAGS: LocalizedText = { en: "en", zh: "zh-CN" };

export function createTranslator(locale: Locale): Translate {
  return Object.assign((text: LocalizedText) => text[locale], { locale });
}

/** Wraps `text` that needs no translation, such as a name from the user's files. */
export function createVerbatimText(text: string): LocalizedText {
  return { en: text, zh: text };
}
