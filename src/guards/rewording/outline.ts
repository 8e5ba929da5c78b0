import { PLACEHOLDER } from "../../agent/say.ts";
import { type Language, perLanguage } from "../../values/languages/index.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import type { Span } from "../../values/span.ts";
import { type Word, wordsOf } from "../../values/words.ts";
import { joinPhrases, keyOf } from "../text/tokens.ts";

/** A word, a phrase or a placeholder. Two terms that share a meaning stand for each other. */
export interface Term extends Span {
  text: string;
  meanings: readonly string[];
}

export interface Part extends Span {
  asks: boolean;
  /** Without the clauses that are only courtesy. */
  clauses: Term[][];
}

export const COURTESY = "#courtesy";
export const INTERJECTION = "#interjection";
export const FUNCTION_WORD = "#function";
export const QUESTION_WORD = "#question";
export const REQUEST = "#request";

const SHORTEST_STEM = 3;
const SENTENCE_END = /[.!?\n]/;
const CLAUSE_END = /[,;:—–()…]|\s-\s/;

const finderOf = perLanguage(({ guard: { rewording } }) => {
  const marked = (phrases: readonly string[], meaning: string) => phrases.map((phrase) => [phrase, meaning] as const);
  return phraseFinder([
    ...marked(rewording.courtesies, COURTESY),
    ...marked(rewording.functionWords, FUNCTION_WORD),
    ...marked(rewording.questionWords, QUESTION_WORD),
    ...marked(rewording.requests, REQUEST),
    ...rewording.synonyms.flatMap((group, index) => marked(group, `=${index}`)),
  ]);
});

const interjectionsOf = perLanguage(({ guard }) =>
  phraseFinder(guard.rewording.interjections.map((phrase) => [phrase, INTERJECTION])),
);

/** A word, and what it may be an inflection of. */
function stemsOf(word: string, { guard }: Language): string[] {
  const endings = guard.rewording.endings.filter(
    (ending) => word.endsWith(ending) && word.length - ending.length >= SHORTEST_STEM,
  );
  return [word, ...endings.map((ending) => word.slice(0, -ending.length))];
}

export const isPlaceholder = ({ text }: Term): boolean => text.startsWith("{");

/** Words, with each placeholder as one word that no phrase has. */
function wordsAndPlaceholders(text: string): Word[] {
  const placeholders = Array.from(text.matchAll(PLACEHOLDER), ({ 0: name, index }) => ({
    text: name,
    start: index,
    end: index + name.length,
  }));
  const words = wordsOf(text.replace(PLACEHOLDER, (name) => " ".repeat(name.length)));
  return [...words, ...placeholders].sort((a, b) => a.start - b.start);
}

/** The sentences and clauses of a short text, without its pleasantries and the words of the author's voice. */
export function outlineOf(text: string, language: Language, voice: readonly string[]): Part[] {
  const findVoice = phraseFinder(voice.filter(keyOf).map((phrase) => [phrase, COURTESY]));
  const termsOf = (clause: readonly Word[]): Term[] => {
    const voiced = findVoice(clause);
    const words = clause.filter((word) => !voiced.some(({ start, end }) => start <= word.start && word.end <= end));
    const terms = joinPhrases(words, finderOf(language));
    const isPleasantry = joinPhrases(words, interjectionsOf(language)).every(({ meanings }) => meanings.length > 0);
    if (isPleasantry || terms.every(({ meanings }) => meanings.includes(COURTESY))) return [];
    return terms.map((term) => ({ ...term, meanings: [...term.meanings, ...stemsOf(term.text, language)] }));
  };

  const words = wordsAndPlaceholders(text);
  const parts: Part[] = [];
  let clauses: Term[][] = [];
  let clause: Word[] = [];
  for (const [index, word] of words.entries()) {
    clause.push(word);
    const next = words[index + 1];
    const gap = text.slice(word.end, next?.start);
    const endsSentence = !next || SENTENCE_END.test(gap);
    if (!endsSentence && !CLAUSE_END.test(gap)) continue;
    const terms = termsOf(clause);
    if (terms.length > 0) clauses.push(terms);
    clause = [];
    if (!endsSentence) continue;
    const start = clauses[0]?.[0]?.start;
    // "Okay?" is no pleasantry.
    if (start !== undefined || gap.includes("?"))
      parts.push({ start: start ?? word.start, end: word.end, asks: gap.includes("?"), clauses });
    clauses = [];
  }
  return parts;
}
