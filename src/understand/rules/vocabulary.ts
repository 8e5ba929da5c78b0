import { perLanguage } from "../../values/languages/index.ts";
import type { Cue, Operator } from "../../values/languages/sections/dialog.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import { spellOut } from "../../values/read/phrases.ts";
import type { Word } from "../../values/words.ts";
import { fold } from "../../values/words.ts";

/** A pack's dialog words, ready to search. */
export const vocabularyOf = perLanguage((language) => {
  const { cues, operators, requests, filler } = language.dialog;
  const phrasesOf = <Key extends string>(lists: Record<Key, readonly string[]>) =>
    (Object.entries(lists) as [Key, readonly string[]][]).flatMap(([key, texts]) =>
      texts.map((text) => [text, key] as const),
    );
  const { question, ...others } = cues;
  const condition = spellOut(language.consent.replies.condition, language);
  // "Will it" opens a question, and holds a pronoun too. "Instead of" negates, and ends in a preposition.
  const finders = [
    phraseFinder<Cue | Operator>(phrasesOf({ question })),
    phraseFinder<Cue | Operator>(phrasesOf({ ...others, ...operators, condition })),
  ];
  return {
    findCues: (words: readonly Word[]) => finders.flatMap((find) => find(words)),
    findRequests: phraseFinder(phrasesOf(requests)),
    isOperator: (cue: string) => Object.hasOwn(operators, cue),
    filler: new Set(filler.map(fold)),
  };
});
