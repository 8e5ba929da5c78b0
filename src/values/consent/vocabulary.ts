import { perLanguage } from "../languages/index.ts";
import type { ActionKind, QuestionWords, StatementWords } from "../languages/sections/consent.ts";
import { phraseFinder } from "../phrase-finder.ts";
import { spellOut } from "../read/phrases.ts";
import { isTypoOf } from "../similar.ts";
import { fold, type Word } from "../words.ts";

export type Sense = keyof StatementWords | keyof QuestionWords | ActionKind;

const LONGEST_PHRASE = 7;

/** Only these are guessed from a typo. A mistyped hedge stays unknown, which is as safe. */
const FORGIVEN: readonly Sense[] = ["yes", "no", "approval", "assent", "courtesy"];
const SHORTEST_WITH_TYPO = 5;
/** Short fillers lie too close to words that matter: "quite" and "quiet", "thing" and "thin". */
const SHORTEST_FORGIVEN_FILLER = 6;
/** In a shorter word, one letter for another mostly makes another word: "sweet" and "sheet". */
const SHORTEST_WITH_WRONG_LETTER = 7;

const withoutRepeats = (word: string) => word.replace(/(.)\1+/g, "$1");
const sorted = (word: string) => [...word].sort().join("");

function isSlipFor(typed: string, word: string): boolean {
  if (typed.length >= word.length && withoutRepeats(typed) === withoutRepeats(word)) return true;
  if (word.length < SHORTEST_WITH_TYPO || !isTypoOf(typed, word)) return false;
  return word.length >= SHORTEST_WITH_WRONG_LETTER || typed.length !== word.length || sorted(typed) === sorted(word);
}

export const vocabularyOf = perLanguage((language) => {
  const { statements, questions, actions, lookalikes } = language.consent;
  const entries = Object.entries({ ...statements, ...questions, ...actions }).flatMap(([sense, phrases]) =>
    spellOut(phrases, language).map((phrase) => [phrase, sense as Sense] as const),
  );
  const findPhrases = phraseFinder(entries);

  const written = new Set([...spellOut(lookalikes, language), ...entries.flatMap(([phrase]) => phrase.split(" "))]);
  const known = new Set(Array.from(written, fold));
  const isForgiven = ([phrase, sense]: (typeof entries)[number]) =>
    !phrase.includes(" ") &&
    (FORGIVEN.includes(sense) || (sense === "filler" && phrase.length >= SHORTEST_FORGIVEN_FILLER));
  const forgiven = entries.filter(isForgiven).map(([phrase]) => fold(phrase));
  const byStart = Map.groupBy(new Set(forgiven), (word) => word.charAt(0));

  return {
    /** The longest phrase that starts at a word, with its length in words. */
    phraseAt(words: readonly Word[], index: number): { length: number; senses: readonly Sense[] } | undefined {
      const window = words.slice(index, index + LONGEST_PHRASE);
      const [phrase] = findPhrases(window);
      if (!phrase || phrase.start !== window[0]?.start) return undefined;
      return { length: window.findIndex(({ end }) => end === phrase.end) + 1, senses: phrase.meanings };
    },
    /** The word that was meant by "yesss", "corect" or "prefect". */
    respell(typed: string): string {
      return (!known.has(typed) && byStart.get(typed.charAt(0))?.find((word) => isSlipFor(typed, word))) || typed;
    },
  };
});
