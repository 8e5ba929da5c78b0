import { firstFrom, type Span } from "./span.ts";
import type { Word } from "./words.ts";

/** The words between two marks of punctuation. `mark` is all that stands between them and the next word. */
export type Clause = Span & { words: Word[]; mark: string };

const ENDS_SENTENCE = /[.!?\n]/;
const ENDS_CLAUSE = /[,;:|()—–]| -|- |\p{Extended_Pictographic}/u;
/** The dot of "Dr. Lee" ends nothing. */
const TITLE = /(?:^|\s)\p{Lu}\p{Ll}{1,2}\. \p{Lu}$/u;

export const endsSentence = ({ mark }: Pick<Clause, "mark">): boolean => ENDS_SENTENCE.test(mark);

/** Splits a text's words at punctuation, but never inside one of its `values`, such as "6:30 p.m." or "May 3, 2027". */
export function clausesOf(text: string, words: readonly Word[], values: readonly Span[] = []): Clause[] {
  function isBreak(gap: string, word: Word, next: Word): boolean {
    if (gap === " " || (values[firstFrom(values, word.end) - 1]?.end ?? 0) > next.start) return false;
    // A line that was wrapped in mid-sentence goes on in lower case.
    if (gap.trim() === "")
      return /\n\s*\n/.test(gap) || (gap.includes("\n") && !/\p{Ll}/u.test(text[next.start] ?? ""));
    if (gap === ". " && !/[aeiouy]/.test(word.text) && TITLE.test(text.slice(word.start, next.start + 1))) return false;
    return ENDS_SENTENCE.test(gap) || ENDS_CLAUSE.test(gap);
  }

  const clauses: Clause[] = [];
  let open: Word[] = [];
  for (const [index, word] of words.entries()) {
    open.push(word);
    const next = words[index + 1];
    const mark = text.slice(word.end, next?.start);
    if (next && !isBreak(mark, word, next)) continue;
    clauses.push({ start: open[0]?.start ?? 0, end: word.end, words: open, mark });
    open = [];
  }
  return clauses;
}
