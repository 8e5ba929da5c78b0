import type { Language } from "../../values/languages/index.ts";
import type { Span } from "../../values/span.ts";
import type { Word } from "../../values/words.ts";
import { within } from "./mapped-text.ts";
import { is, type Role, spelledWordsOf, type Token, tokensOf } from "./tokens.ts";

export interface Clause extends Span {
  tokens: Token[];
  /** The punctuation after it, if any. */
  mark: string;
  /** It opens like a question. */
  asks: boolean;
}

export interface Sentence extends Span {
  clauses: Clause[];
}

const ENDS_SENTENCE = /[.!?\n]/;
const ENDS_CLAUSE = /[,;:|()—–]| -|- |\p{Extended_Pictographic}/u;
/** The dot of "Dr. Lee" ends nothing. */
const TITLE = /(?:^|\s)\p{Lu}\p{Ll}{1,2}\. \p{Lu}$/u;

type Run = { words: Word[]; mark: string };

/** Splits at punctuation, but never inside a value such as "6:30 p.m." or "May 3, 2027". */
function runsOf(text: string, values: readonly Span[], language: Language): Run[] {
  const words = spelledWordsOf(text, language);
  const runs: Run[] = [];
  let run: Word[] = [];
  for (const [index, word] of words.entries()) {
    run.push(word);
    const next = words[index + 1];
    const gap = text.slice(word.end, next?.start);
    if (next && (gap === " " || !partsWords(gap, word, next))) continue;
    runs.push({ words: run, mark: gap });
    run = [];
  }
  return runs;

  function partsWords(gap: string, word: Word, next: Word): boolean {
    if (within(values, { start: word.end - 1, end: word.end }).some(({ end }) => end > next.start)) return false;
    // A line that was wrapped in mid-sentence goes on in lower case.
    if (gap.trim() === "")
      return /\n\s*\n/.test(gap) || (gap.includes("\n") && !/\p{Ll}/u.test(text[next.start] ?? ""));
    if (gap === ". " && !/[aeiouy]/.test(word.text) && TITLE.test(text.slice(word.start, next.start + 1))) return false;
    return ENDS_SENTENCE.test(gap) || ENDS_CLAUSE.test(gap);
  }
}

function clausesOf({ words, mark }: Run, language: Language): Clause[] {
  const clauses: Clause[] = [];
  for (const token of tokensOf(words, language)) {
    const clause = clauses.at(-1);
    if (clause && !is(token, "conjunction", "coordinator", "question")) {
      clause.tokens.push(token);
      clause.end = token.end;
    } else {
      clauses.push({ start: token.start, end: token.end, tokens: [token], mark: "", asks: is(token, "question") });
    }
  }
  const last = clauses.at(-1);
  if (last) last.mark = mark;
  return clauses;
}

/** "Has it been booked?" asks. "When you arrive, say hello." does not. */
function markQuestions(clauses: readonly Clause[]): void {
  if (!clauses.at(-1)?.mark.includes("?")) return;
  for (const [index, clause] of clauses.entries()) {
    const opener = clause.tokens.find((token) => !is(token, "coordinator"));
    // In "It is booked and will arrive soon, okay?" the verb only lacks its subject.
    const goesOn = index > 0 && opener !== clause.tokens[0] && is(opener, "copula", "have");
    clause.asks ||= is(opener, "interrogative") && !goesOn;
  }
}

export function sentencesOf(text: string, values: readonly Span[], language: Language): Sentence[] {
  const sentences: Sentence[] = [];
  let open: Sentence | undefined;
  for (const run of runsOf(text, values, language)) {
    if (!open) {
      open = { start: run.words[0]?.start ?? 0, end: 0, clauses: [] };
      sentences.push(open);
    }
    for (const clause of clausesOf(run, language)) open.clauses.push(clause);
    open.end = run.words.at(-1)?.end ?? open.end;
    if (ENDS_SENTENCE.test(run.mark)) open = undefined;
  }
  for (const { clauses } of sentences) markQuestions(clauses);
  return sentences;
}

export function mentions(clauses: readonly Clause[], role: Role): boolean {
  return clauses.some(({ tokens }) => tokens.some((token) => is(token, role)));
}
