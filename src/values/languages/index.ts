import { german } from "./de/index.ts";
import { english } from "./en/index.ts";
import type { Language } from "./language.ts";

export type { Language };
export { english, german };

export const languages: readonly Language[] = [english, german];

/** The pack for a locale such as "de-AT", if there is one. */
export function languageOf(locale: string): Language | undefined {
  const [code] = locale.toLowerCase().split("-");
  return languages.find((language) => language.code === code);
}

/** Remembers what was built from a pack, so that it is built on first use and not at start-up. */
export function perLanguage<Built>(build: (language: Language) => Built): (language: Language) => Built {
  const built = new WeakMap<Language, Built>();
  return (language) => {
    const known = built.get(language) ?? build(language);
    built.set(language, known);
    return known;
  };
}
