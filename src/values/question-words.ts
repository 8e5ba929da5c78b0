import { type Language, perLanguage } from "../languages/index.ts";
import type { Aspect } from "../languages/sections/questions.ts";
import { phraseFinder } from "./phrase-finder.ts";
import { contains } from "./span.ts";
import { fold, type Word, wordsOf } from "./words.ts";

/** A pack's question words, ready to search. */
export const questionWordsOf = perLanguage(({ dialog: { questions } }) => {
  const { general, light, weak, aspects, requests, stem } = questions;
  const asks = Object.entries(aspects).flatMap(([aspect, { asks }]) =>
    asks.map((text) => [text, aspect as Aspect] as const),
  );
  return {
    general: new Set(general.map(fold)),
    light: new Set(light.map(fold)),
    weakStems: new Set(weak.map(fold).map(stem)),
    findAspects: phraseFinder(asks),
    findRequests: phraseFinder(requests.map((text) => [text, true] as const)),
  };
});

export function stemsIn(text: string, { dialog }: Language): string[] {
  return wordsOf(text).map((word) => dialog.questions.stem(word.text));
}

/** What a question asks for, such as a price, and the words that say of what. */
export function topicWordsOf(words: readonly Word[], language: Language): { aspects: Aspect[]; topicWords: Word[] } {
  const { general, light, findAspects } = questionWordsOf(language);
  const asked = findAspects(words);
  return {
    aspects: [...new Set(asked.flatMap(({ meanings }) => meanings))],
    topicWords: words.filter(
      (word) => !general.has(word.text) && !light.has(word.text) && !asked.some((span) => contains(span, word)),
    ),
  };
}
