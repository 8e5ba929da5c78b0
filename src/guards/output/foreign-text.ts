import { type Language, languages, perLanguage } from "../../languages/index.ts";
import type { Span } from "../../values/span.ts";
import { fold, wordsOf } from "../../values/words.ts";
import { within } from "../text/mapped-text.ts";
import { sensesOf } from "../text/tokens.ts";
import { vocabularyOf } from "./binding/terms.ts";
import type { Reading } from "./reading.ts";
import type { SortedEvidence } from "./sorted-evidence.ts";

// The rules find no claim in words that they cannot read, so such a sentence must not pass for one that claims nothing.

const knownWords = perLanguage((language) => {
  const { facts, rewording } = language.guard;
  const phrases = [
    ...sensesOf(language).keys(),
    ...[facts.fillers, facts.contrasts, facts.generic, rewording.interjections, rewording.requests].flat(),
    ...[facts.concepts, facts.statuses, language.guard.claims.names].flatMap((lists) => Object.values(lists).flat()),
  ];
  return new Set(phrases.flatMap((phrase) => fold(phrase).split(" ")));
});

/** Languages share many of their shortest words: "a", "in", "no". */
const weightOf = (word: string, language: Language) => {
  if (knownWords(language).has(word)) return word.length > 2 ? 1 : 0.5;
  return language.guard.facts.spelling.test(word) ? 0.5 : 0;
};

const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/gu;
const FEWEST_OTHER_LETTERS = 4;
/** One known word in this many shows the pack's language. */
const WORDS_PER_KNOWN = 5;
/** Fewer words without a full stop are a heading or an entry of a list. */
const SHORTEST_UNPUNCTUATED = 5;

/** The sentences that are not in the pack's language. Names, and words of the evidence, belong to any. */
export function findForeignText({ text, sentences, values, language }: Reading, { records }: SortedEvidence): Span[] {
  const { termsOf } = vocabularyOf(language);
  return sentences.filter(({ start, end, clauses }) => {
    const sentence = text.slice(start, end);
    const all = wordsOf(sentence).filter(
      (word) =>
        word.text.length > 1 &&
        !/\d/.test(word.text) &&
        within(values, { start: start + word.start, end: start + word.end }).length === 0,
    );
    const scoreIn = (pack: Language) => all.reduce((sum, word) => sum + weightOf(word.text, pack), 0);
    const score = scoreIn(language);
    if (score * 2 > all.length) return false;

    const unknown = all.filter(
      (word) => weightOf(word.text, language) === 0 && !termsOf(word.text).some((term) => records().knows(term)),
    );
    const otherLetters = unknown.flatMap((word) => word.text.match(OTHER_SCRIPT) ?? []).length;
    if (otherLetters >= FEWEST_OTHER_LETTERS && otherLetters > score * WORDS_PER_KNOWN) return true;
    const isLower = ({ start: at }: Span) => /\p{Ll}/u.test(sentence.charAt(at));
    if (!unknown.some(isLower)) return false;
    if (languages.some((other) => other !== language && scoreIn(other) >= 1.5 + score * 1.5)) return true;
    const count = unknown.filter((word) => word.start === 0 || isLower(word)).length;
    const isWhole = /[.!?]/.test(clauses.at(-1)?.mark ?? "");
    const fewest = isWhole ? Math.min(3, sentences.length + 1) : SHORTEST_UNPUNCTUATED;
    return count >= fewest && count > score * WORDS_PER_KNOWN;
  });
}
