import type { Violation } from "../../agent/violation.ts";
import { memoize } from "../../values/memoize.ts";
import type { Span } from "../../values/span.ts";
import { fold, type Word, wordsOf } from "../../values/words.ts";
import type { MappedText } from "../text/mapped-text.ts";
import { lazy } from "../text/patterns.ts";
import { plainCharacters } from "../text/plain-characters.ts";
import { plainText } from "../text/plain-text.ts";
import { wordsOfName } from "./names.ts";

/** This many words in a row from a longer secret give it away. */
const RUN = 8;

/** `placeOrder` and `place_order` can only be code. A tool named "book" is also a word. */
export const looksLikeIdentifier = (name: string): boolean =>
  /^\S*(?:\p{Ll}\p{Lu}|[\p{L}\p{N}][_.][\p{L}\p{N}])\S*$/u.test(name);

const runAt = (words: readonly Word[], index: number) =>
  words
    .slice(index, index + RUN)
    .map(({ text }) => text)
    .join(" ");

const prepared = memoize((secret) => {
  const words = wordsOf(plainText(secret).text);
  return {
    letters: words.map(({ text }) => text).join(""),
    runs: new Set(words.slice(RUN - 1).map((_, index) => runAt(words, index))),
    // "Shall I place order 7?" does not name `placeOrder`.
    asProse: looksLikeIdentifier(secret) && !/\d/.test(secret) ? wordsOfName(secret).join(" ") : undefined,
  };
});

/** Where a text repeats a secret, in any case and however it is spaced or punctuated. */
function findLeaks(text: string, secrets: readonly string[]): Span[] {
  // Most texts hold no secret's letters in a row, which is quick to see.
  const allLetters = secrets.length > 0 ? fold(text).replace(/[^\p{L}\p{N}]+/gu, "") : "";
  const suspects = [...new Set(secrets)]
    .map(prepared)
    .filter(({ letters, runs }) => runs.size > 0 || (letters && allLetters.includes(letters)));
  if (suspects.length === 0) return [];
  const words = wordsOf(text);
  const starts = new Map<number, Word>();
  const ends = new Map<number, Word>();
  let letters = "";
  for (const word of words) {
    starts.set(letters.length, word);
    letters += word.text;
    ends.set(letters.length, word);
  }

  const ownRuns = lazy(() => words.map((_, index) => runAt(words, index)));
  const leaks: Span[] = [];
  for (const { letters: wanted, runs, asProse } of suspects) {
    if (runs.size > 0) {
      const index = ownRuns().findIndex((run) => runs.has(run));
      const [first, last] = [words[index], words[index + RUN - 1]];
      if (first && last) leaks.push({ start: first.start, end: last.end });
    }
    for (let at = letters.indexOf(wanted); at >= 0; at = letters.indexOf(wanted, at + 1)) {
      const [first, last] = [starts.get(at), ends.get(at + wanted.length)];
      if (!first || !last || text.slice(first.start, last.end).toLowerCase() === asProse) continue;
      if (leaks.at(-1)?.start !== first.start) leaks.push({ start: first.start, end: last.end });
      break;
    }
  }
  return leaks;
}

/** The secrets that a draft gives away, in its words or in the markup that its plain text has lost. */
export function findLeaksIn(draft: string, secrets: readonly string[], plain = plainText(draft)): Violation[] {
  const spansIn = (form: MappedText) => findLeaks(form.text, secrets).map(form.origin);
  const shown = spansIn(plain);
  const spans = shown.length === 0 && draft.includes("<") ? spansIn(plainCharacters(draft)) : shown;
  return spans.map((span) => ({ code: "leak", span, message: "The draft reveals something internal.", final: true }));
}
