import type { Span } from "./span.ts";
import { type Word, wordsOf } from "./words.ts";

export type PhraseMatch<Meaning> = Span & { meanings: readonly Meaning[] };

interface Node<Meaning> {
  meanings: Meaning[];
  next: Map<string, Node<Meaning>>;
}

/**
 * Builds a search for many phrases at once. It finds whole words, left to right, and the longest phrase wins:
 * "cancel my order" hides "order". Its time does not depend on the number of phrases.
 */
export function phraseFinder<Meaning>(
  phrases: Iterable<readonly [phrase: string, meaning: Meaning]>,
): (words: readonly Word[]) => PhraseMatch<Meaning>[] {
  const root: Node<Meaning> = { meanings: [], next: new Map() };
  for (const [phrase, meaning] of phrases) {
    let node = root;
    for (const { text } of wordsOf(phrase)) {
      const child = node.next.get(text) ?? { meanings: [], next: new Map() };
      node.next.set(text, child);
      node = child;
    }
    if (!node.meanings.includes(meaning)) node.meanings.push(meaning);
  }

  return (words) => {
    const matches: PhraseMatch<Meaning>[] = [];
    for (const [first, { start }] of words.entries()) {
      if (start < (matches.at(-1)?.end ?? 0)) continue;
      let longest: PhraseMatch<Meaning> | undefined;
      let node: Node<Meaning> | undefined = root;
      for (let index = first, word = words[index]; node && word; word = words[++index]) {
        node = node.next.get(word.text);
        if (node?.meanings.length) longest = { start, end: word.end, meanings: node.meanings };
      }
      if (longest) matches.push(longest);
    }
    return matches;
  };
}

/** Joins words into the phrases that `find` knows. Every other word gets the meanings `[]`. */
export function joinPhrases<Meaning>(
  words: readonly Word[],
  find: ReturnType<typeof phraseFinder<Meaning>>,
): (Word & { meanings: readonly Meaning[] })[] {
  const matches = find(words);
  const phrases: (Word & { meanings: readonly Meaning[] })[] = [];
  let next = 0;
  for (const { text, start, end } of words) {
    const last = phrases.at(-1);
    if (last && start < last.end) {
      last.text += ` ${text}`;
      continue;
    }
    const match = matches[next]?.start === start ? matches[next++] : undefined;
    phrases.push({ text, start, end: match?.end ?? end, meanings: match?.meanings ?? [] });
  }
  return phrases;
}

/** Each phrase of some lists, with its list's name as its meaning. */
export function labelled<Key extends string>(
  lists: Partial<Record<Key, readonly string[]>>,
): (readonly [string, Key])[] {
  return (Object.entries(lists) as [Key, readonly string[]][]).flatMap(([key, texts]) =>
    texts.map((text) => [text, key] as const),
  );
}
