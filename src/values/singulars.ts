import type { Language } from "../languages/index.ts";
import { type Word, wordsOf } from "./words.ts";

/** A text's folded words, each in the singular. */
export const singularsOf = (text: string, { dialog }: Language): string[] =>
  wordsOf(text).map((word) => dialog.singular(word.text));

/** The same words at the same places, each in the singular. */
export const inSingular = (words: readonly Word[], { dialog }: Language): Word[] =>
  words.map((word) => ({ ...word, text: dialog.singular(word.text) }));
