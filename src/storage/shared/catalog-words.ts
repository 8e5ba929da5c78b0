/** A word with a digit is only ever matched exactly, so it stays out of the vocabulary. */
export const canHaveTypo = (word: string): boolean => !/\d/.test(word);

export const bucketOf = (word: string, length = word.length): string => `${word.codePointAt(0)} ${length}`;

/** Where the vocabulary files these words, and all that are one typo away. */
export const bucketsNear = (words: readonly string[]): string[] =>
  words.filter(canHaveTypo).flatMap((word) => [-1, 0, 1].map((by) => bucketOf(word, word.length + by)));

/** An FTS5 query for any of these words. Folded words hold only letters and digits, so quoting leaves no syntax. */
export const anyOf = (words: readonly string[]): string => `(${words.map((word) => `"${word}"`).join(" OR ")})`;
