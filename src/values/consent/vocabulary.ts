import { perLanguage } from "../languages/index.ts";
import type { ActionKind, QuestionWords, StatementWords } from "../languages/sections/consent.ts";
import { spellOutFolded } from "../read/phrases.ts";
import { isTypoOf } from "../similar.ts";

export type Sense = keyof StatementWords | keyof QuestionWords | ActionKind;

/** `length` counts words. */
type Phrase = { length: number; senses: readonly Sense[] };

const LONGEST_PHRASE = 7;

/** Only these are guessed from a typo. A mistyped hedge stays unknown, which is as safe. */
const FORGIVEN: readonly Sense[] = ["yes", "no", "approval", "assent", "courtesy", "filler"];
const SHORTEST_WITH_TYPO = 5;
/** Short fillers lie too close to words that matter: "thing" and "thin". */
const SHORTEST_FILLER_WITH_TYPO = 6;
/** In a shorter word, one letter for another mostly makes another word: "sweet" and "sheet". */
const SHORTEST_WITH_WRONG_LETTER = 7;

const withoutRepeats = (word: string) => word.replace(/(.)\1+/g, "$1");
const sorted = (word: string) => [...word].sort().join("");

function isSlipFor(typed: string, word: string, isFiller: boolean): boolean {
  if (!isTypoOf(typed, word)) return false;
  if (sorted(typed) === sorted(word)) return true;
  if (word.length < (isFiller ? SHORTEST_FILLER_WITH_TYPO : SHORTEST_WITH_TYPO)) return false;
  return word.length >= SHORTEST_WITH_WRONG_LETTER || typed.length !== word.length;
}

export const vocabularyOf = perLanguage((language) => {
  const { statements, questions, actions, lookalikes } = language.consent;
  const senses = new Map<string, Sense[]>();
  for (const [sense, phrases] of Object.entries({ ...statements, ...questions, ...actions })) {
    for (const phrase of spellOutFolded(phrases, language)) {
      senses.set(phrase, (senses.get(phrase) ?? []).concat(sense as Sense));
    }
  }
  const phrases = [...senses.keys()];
  const known = new Set([...spellOutFolded(lookalikes, language), ...phrases.join(" ").split(" ")]);
  const isForgiven = (phrase: string) =>
    !phrase.includes(" ") && senses.get(phrase)?.some((sense) => FORGIVEN.includes(sense));
  const forgiven = Map.groupBy(phrases.filter(isForgiven), (word) => word.charAt(0));

  return {
    /** The longest phrase that starts at a word. */
    phraseAt(words: readonly string[], index: number): Phrase | undefined {
      let longest: Phrase | undefined;
      let phrase = "";
      for (const [before, word] of words.slice(index, index + LONGEST_PHRASE).entries()) {
        if (!known.has(word)) break;
        phrase = before > 0 ? `${phrase} ${word}` : word;
        const found = senses.get(phrase);
        if (found) longest = { length: before + 1, senses: found };
      }
      return longest;
    },
    /** The word that was meant by "yesss", "corect" or "taht". */
    respell(typed: string): string {
      if (known.has(typed)) return typed;
      const candidates = forgiven.get(typed.charAt(0)) ?? [];
      const short = withoutRepeats(typed);
      const isDrawnOut = (word: string) =>
        short !== typed && typed.length >= word.length && withoutRepeats(word) === short;
      const isMeant = (word: string) => {
        const isFiller = senses.get(word)?.[0] === "filler";
        return isSlipFor(typed, word, isFiller) || (!isFiller && isDrawnOut(word));
      };
      return candidates.find(isMeant) ?? typed;
    },
  };
});
