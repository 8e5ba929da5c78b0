import { perLanguage } from "../languages/index.ts";
import type { ActionKind, QuestionWords, StatementWords } from "../languages/sections/consent.ts";
import { phraseFinder } from "../phrase-finder.ts";
import { spellOut } from "../read/phrases.ts";
import { wordsOf } from "../words.ts";

export type Sense = keyof StatementWords | keyof QuestionWords | ActionKind;

/** Only these are guessed from a typo. A mistyped command or hedge stays unknown, which is safe. */
const FORGIVEN: readonly Sense[] = ["yes", "approval", "courtesy", "filler"];
const SHORTEST_FORGIVEN = 5;
const LONGEST_FORGIVEN = 24;

const withoutRepeats = (word: string) => word.replace(/(.)\1+/g, "$1");

/** The word with one letter dropped, or two swapped. Its first letter stays: "light" is no "right". */
function slipsOf(word: string): string[] {
  return Array.from(word.slice(1)).flatMap((letter, index) => {
    const [before, after] = [word.slice(0, index + 1), word.slice(index + 2)];
    return [before + after, before + after.slice(0, 1) + letter + after.slice(1)];
  });
}

export const vocabularyOf = perLanguage((language) => {
  const { statements, questions, actions } = language.consent;
  const entries = Object.entries({ ...statements, ...questions, ...actions }).flatMap(([sense, phrases]) =>
    spellOut(phrases, language).map((phrase) => [phrase, sense as Sense] as const),
  );

  const known = new Set<string>();
  const forgiven = new Set<string>();
  for (const [phrase, sense] of entries) {
    for (const { text } of wordsOf(phrase)) {
      known.add(text);
      if (FORGIVEN.includes(sense) || sense === "no") forgiven.add(text);
    }
  }
  const byShape = new Map([...forgiven].map((word) => [withoutRepeats(word), word]));
  const bySlip = new Map(
    [...forgiven].flatMap((word) =>
      word.length < SHORTEST_FORGIVEN ? [] : slipsOf(word).map((slip) => [slip, word] as const),
    ),
  );

  return {
    findPhrases: phraseFinder(entries),
    /** The word that was meant by "yesss", "corect" or "prefect". */
    respell(word: string): string {
      if (known.has(word) || word.length > LONGEST_FORGIVEN) return word;
      const stretched = byShape.get(withoutRepeats(word));
      return (stretched && stretched.length < word.length ? stretched : bySlip.get(word)) ?? word;
    },
  };
});
