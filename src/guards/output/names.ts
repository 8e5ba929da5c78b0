import { english, type Language, perLanguage } from "../../languages/index.ts";
import type { NameWords, Thing } from "../../languages/sections/guard.ts";
import { memoize } from "../../values/memoize.ts";
import { fold, foldedWordsOf } from "../../values/words.ts";
import { entriesOf, type Sense, sensesOf } from "../text/tokens.ts";

export type NameTag = keyof NameWords;

/** The name of a tool or field, or a short value such as a status. */
export interface Name {
  words: string[];
  /** One for each word. A phrase such as "sign up" gives its sense to its first word. */
  senses: Sense[];
  tags: Set<NameTag>;
  /** It has a negation. */
  isDenied: boolean;
}

export type NameReader = (name: string) => Name;

const LONGEST_DENIAL = 40;
const CAMEL_HUMP = /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu;

export const wordsOfName = (name: string): string[] => foldedWordsOf(name.replace(CAMEL_HUMP, " "));

/** Programmers name things in English or in their own language, so both packs count. */
export const nameReader = perLanguage((language: Language): NameReader => {
  const packs = [...new Set([english, language])];
  const tagged = packs.flatMap(({ guard }) =>
    entriesOf<NameTag, readonly string[]>(guard.claims.names).map(
      ([tag, list]) => [tag, new Set(list.map(fold))] as const,
    ),
  );
  const senseOf = (word: string, next = ""): Sense => {
    const senses = packs.flatMap((pack) => {
      const phrase = sensesOf(pack).get(`${word} ${next}`);
      const isAboutActions = phrase?.roles.every((role) => role === "ambiguous");
      return (isAboutActions ? phrase : sensesOf(pack).get(word)) ?? [];
    });
    return {
      roles: [],
      verbs: senses.flatMap(({ verbs }) => verbs),
      done: senses.flatMap(({ done }) => done),
      nouns: senses.flatMap(({ nouns }) => nouns),
      things: senses.flatMap(({ things }) => things),
    };
  };

  return memoize((name): Name => {
    const words = wordsOfName(name);
    return {
      words,
      senses: words.map((word, index) => senseOf(word, words[index + 1])),
      isDenied: words.some((word) => packs.some((pack) => sensesOf(pack).get(word)?.roles.includes("negation"))),
      tags: new Set(tagged.filter(([, list]) => words.some((word) => list.has(word))).map(([tag]) => tag)),
    };
  });
});

export const thingsIn = ({ senses }: Name): Thing[] => senses.flatMap(({ things }) => things);

/** False for `false`, 0, `[]`, "none" and the like. */
export function isAffirmed(value: unknown, nameOf: NameReader): boolean {
  if (typeof value !== "string") return Array.isArray(value) ? value.length > 0 : Boolean(value);
  return value !== "" && (value.length > LONGEST_DENIAL || !nameOf(value).tags.has("absent"));
}
