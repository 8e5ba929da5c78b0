import type { Span } from "./span.ts";

/** A word of a text. `text` is folded, so it compares with a pack's words as they are after `fold`. */
export type Word = Span & { text: string };

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu;

const ASCII_WORD = /[a-z\d]+(?:'[a-z]+)*/g;

/** Lower case, without accents or apostrophes: "Don’t" and "dont" are one word. */
export function fold(text: string): string {
  // Most words are plain ASCII, and normalising is slow.
  if (/^[ -&(-~]*$/.test(text)) return text.toLowerCase();
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replaceAll("ß", "ss");
}

/** A mark that follows no letter, as at the end of "❤️", folds to nothing and is no word. */
export function wordsOf(text: string): Word[] {
  // Folding is most of the cost, and plain ASCII needs next to none.
  const isAscii = !/[^\n -~]/.test(text);
  const words: Word[] = [];
  for (const { 0: word, index } of isAscii ? text.toLowerCase().matchAll(ASCII_WORD) : text.matchAll(WORD)) {
    const folded = isAscii && !word.includes("'") ? word : fold(word);
    if (folded) words.push({ text: folded, start: index, end: index + word.length });
  }
  return words;
}

/** A text's words, without their places. */
export const foldedWordsOf = (text: string): string[] => wordsOf(text).map((word) => word.text);

/** A text's words, with case, accents and punctuation aside. */
export const spellingOf = (text: string): string => foldedWordsOf(text).join(" ");
