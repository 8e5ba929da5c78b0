import { english, type Language, perLanguage } from "../../values/languages/index.ts";
import type { NameWords } from "../../values/languages/sections/guard.ts";
import { memoize } from "../../values/memoize.ts";
import { fold, wordsOf } from "../../values/words.ts";
import { entriesOf, newSense, type Sense, sensesOf } from "../text/tokens.ts";

export type NameTag = keyof NameWords;

/** The name of a tool or field, or a short value such as a status. */
export interface Name {
  words: string[];
  /** One for each word. A phrase such as "sign up" gives its sense to its first word. */
  senses: Sense[];
  tags: Set<NameTag>;
}

const CAMEL_HUMP = /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu;

export const wordsOfName = (name: string): string[] => wordsOf(name.replace(CAMEL_HUMP, " ")).map(({ text }) => text);

/** Programmers name things in English or in their own language, so both packs count. */
export const nameReader = perLanguage((language: Language) => {
  const packs = [...new Set([english, language])];
  const tagged = packs.flatMap(({ guard }) =>
    entriesOf<NameTag, readonly string[]>(guard.claims.names).map(
      ([tag, list]) => [tag, new Set(list.map(fold))] as const,
    ),
  );
  const senseOf = (word: string, next = ""): Sense => {
    const merged = newSense();
    for (const sense of packs.flatMap((pack) => [`${word} ${next}`, word].map((key) => sensesOf(pack).get(key)))) {
      for (const [part, meanings] of entriesOf<keyof Sense, string[]>(sense ?? newSense())) {
        (merged[part] as string[]).push(...meanings);
      }
    }
    return merged;
  };

  return memoize((name): Name => {
    const words = wordsOfName(name);
    return {
      words,
      senses: words.map((word, index) => senseOf(word, words[index + 1])),
      tags: new Set(tagged.filter(([, list]) => words.some((word) => list.has(word))).map(([tag]) => tag)),
    };
  });
});
