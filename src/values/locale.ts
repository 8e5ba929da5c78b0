import { memoize } from "./memoize.ts";

const languageNames = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** A locale's language in English, such as "Spanish". */
export const languageNameOf = (locale: string): string => languageNames.of(locale) ?? locale;

/** A locale's language, with its script where that is not the usual one: "pt" for "pt-BR", and "zh-Hant" for "zh-TW". */
export const writtenLanguageOf = memoize((locale) => {
  const { language } = new Intl.Locale(locale);
  const [script, usual] = [locale, language].map((tag) => new Intl.Locale(tag).maximize().script);
  return script === usual ? language : `${language}-${script}`;
});

/** Whether a well-formed tag names a real language. */
export const isKnownLocale = (locale: string): boolean =>
  /^(?!und|mul|mis|zxx)/.test(locale) && languageNames.of(writtenLanguageOf(locale)) !== undefined;
