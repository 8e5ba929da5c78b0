const SHORTEST_WITH_TYPO = 5;

/** Whether two folded words are the same but for one typo: a letter added, dropped, changed or swapped. */
export function isTypoOf(typed: string, word: string): boolean {
  if (typed === word) return true;
  // First letters are seldom mistyped, and a changed digit is another thing altogether.
  if (typed[0] !== word[0] || Math.abs(typed.length - word.length) > 1 || /\d/.test(typed + word)) return false;

  let at = 0;
  while (typed[at] === word[at]) at++;
  const swapped =
    typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
  if (swapped) return typed.length > 3;
  if (Math.min(typed.length, word.length) < SHORTEST_WITH_TYPO - Number(typed.length !== word.length)) return false;
  return typed.slice(at + Number(typed.length >= word.length)) === word.slice(at + Number(word.length >= typed.length));
}

/** A typo that seldom makes another word: a letter dropped from within, doubled or swapped. "Older" is no "order". */
export function isSlipOf(typed: string, word: string): boolean {
  if (!isTypoOf(typed, word)) return false;
  if (typed.length < word.length) return !word.startsWith(typed);
  const letters = (text: string) => [...new Set(text)].sort().join("");
  return letters(typed) === letters(word) && !typed.startsWith(word);
}
