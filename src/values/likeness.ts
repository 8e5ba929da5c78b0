import type { Language } from "../languages/index.ts";
import { topicWordsOf } from "./question-words.ts";
import { isSlipOf } from "./similar.ts";
import { fold, wordsOf } from "./words.ts";

const MAX_STEMS = 12;
/** One word of two, two of four, or three of four on both sides. "Student discount" is no "military discount". */
const ALIKE = 0.7;
/** Where one text has all of the other's words, and those are several. */
const ALIKE_IF_CONTAINED = 0.55;

/** The stems that say what a text is about, in order. Figures are one customer's own case. */
export function topicOf(text: string, language: Language): string[] {
  const words = wordsOf(text);
  const filler = language.dialog.filler.map(fold);
  const topicWords = topicWordsOf(words, language).topicWords.filter(
    ({ text }) => !/\d/.test(text) && !filler.includes(text),
  );
  const stems = (topicWords.length > 0 ? topicWords : words).map((word) => language.dialog.questions.stem(word.text));
  return [...new Set(stems)].slice(0, MAX_STEMS).sort();
}

/** The cosine of two topics, or 0 if they are too far apart to be about the same thing. */
export function likenessOf(one: readonly string[], other: readonly string[]): number {
  const shared = one.filter((a) => other.some((b) => a === b || isSlipOf(a, b) || isSlipOf(b, a))).length;
  const cosine = shared / Math.sqrt(one.length * other.length);
  const isContained = shared > 1 && shared >= Math.min(one.length, other.length);
  return cosine >= (isContained ? ALIKE_IF_CONTAINED : ALIKE) ? cosine : 0;
}
