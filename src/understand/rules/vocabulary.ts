import { perLanguage } from "../../languages/index.ts";
import type { Cue, Operator } from "../../languages/sections/dialog.ts";
import { labelled, phraseFinder } from "../../values/phrase-finder.ts";
import { spellOut } from "../../values/read/phrases.ts";
import { fold, type Word } from "../../values/words.ts";

const finderOf = <Key extends string>(lists: Partial<Record<Key, readonly string[]>>) => phraseFinder(labelled(lists));

/** A pack's dialog words, ready to search. */
export const vocabularyOf = perLanguage((language) => {
  const { cues, operators, requests, periods, filler } = language.dialog;
  const { question, ...others } = cues;
  const condition = spellOut(language.consent.replies.condition, language);
  // "Will it" opens a question, and holds a pronoun too. "Instead of" negates, and ends in a preposition.
  const finders = [{ question }, { ...others, ...operators, condition }].map(finderOf<Cue | Operator>);
  return {
    findCues: (words: readonly Word[]) => finders.flatMap((find) => find(words)),
    findRequests: finderOf(requests),
    findPeriods: finderOf(periods),
    isOperator: (cue: string) => Object.hasOwn(operators, cue),
    filler: new Set(filler.map(fold)),
    /** For a word that is filler only among others: "Friday suits me", but "2 suits". */
    findFillerPhrases: finderOf({ filler: filler.filter((entry) => entry.includes(" ")) }),
  };
});
