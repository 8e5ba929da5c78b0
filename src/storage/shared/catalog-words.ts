import { languages } from "../../values/languages/index.ts";
import { wordsOf } from "../../values/words.ts";

/** The words to index for some texts. A search comes in the singular of its language, so each pack's is there. */
export function indexWords(texts: readonly string[]): string[] {
  const words = texts.flatMap((text) => wordsOf(text).map((word) => word.text));
  return [...new Set(words.flatMap((word) => languages.map(({ dialog }) => dialog.singular(word))))];
}

/** A word with a digit is only ever matched exactly, so it stays out of the vocabulary. */
export const canHaveTypo = (word: string): boolean => !/\d/.test(word);

export const bucketOf = (word: string, length = word.length): string => `${word.codePointAt(0)} ${length}`;
