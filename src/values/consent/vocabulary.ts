import { perLanguage } from "../languages/index.ts";
import type { ActionKind, QuestionWords, StatementWords } from "../languages/sections/consent.ts";
import { phraseFinder } from "../phrase-finder.ts";
import { spellOut } from "../read/phrases.ts";
import { isTypoOf } from "../similar.ts";
import { wordsOf } from "../words.ts";

export type Sense = keyof StatementWords | keyof QuestionWords | ActionKind;

/** Only these are guessed from a typo. A mistyped command or hedge stays unknown, which is safe. */
const FORGIVEN: readonly Sense[] = ["yes", "no", "approval", "assent", "courtesy"];
const SHORTEST_WITH_SLIP = 5;
/** In a shorter word, a wrong letter makes another word: "suits" and "suite". */
const SHORTEST_WITH_ANY_TYPO = 7;
/** Short fillers lie too close to words that matter: "quite" and "quiet", "thing" and "thin". */
const SHORTEST_FORGIVEN_FILLER = 6;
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
    const words = wordsOf(phrase).map(({ text }) => text);
    for (const word of words) known.add(word);
    const [word = ""] = words;
    const isForgiven = FORGIVEN.includes(sense) || (sense === "filler" && word.length >= SHORTEST_FORGIVEN_FILLER);
    if (isForgiven && words.length === 1) forgiven.add(word);
  }
  const long = [...forgiven].filter((word) => word.length >= SHORTEST_WITH_ANY_TYPO);
  const byShape = new Map([...forgiven].map((word) => [withoutRepeats(word), word]));
  const bySlip = new Map(
    [...forgiven].flatMap((word) =>
      word.length < SHORTEST_WITH_SLIP ? [] : slipsOf(word).map((slip) => [slip, word] as const),
    ),
  );

  return {
    findPhrases: phraseFinder(entries),
    /** The word that was meant by "yesss", "corect" or "prefect". */
    respell(word: string): string {
      if (known.has(word) || word.length > LONGEST_FORGIVEN) return word;
      const stretched = byShape.get(withoutRepeats(word));
      if (stretched && stretched.length <= word.length) return stretched;
      return bySlip.get(word) ?? long.find((meant) => isTypoOf(word, meant)) ?? word;
    },
  };
});
