import type { Found } from "../found.ts";
import { findValues, type ReadingContext } from "../read/find-values.ts";
import type { Span } from "../span.ts";
import { type Word, wordsOf } from "../words.ts";
import { type Sense, vocabularyOf } from "./vocabulary.ts";

/** A known phrase, a value, an emoji, or a word that the pack does not know. */
export type Item = Span & { text: string; senses: readonly Sense[]; value?: Found };

/** What stands between two marks of punctuation. `asks` says that the second is a question mark. */
export type Clause = { items: Item[]; endsSentence: boolean; asks: boolean };

export const is = (item: Item | undefined, ...senses: Sense[]): boolean =>
  item?.senses.some((sense) => senses.includes(sense)) ?? false;

const SMILEY = String.raw`[:;]-?[)D](?!\p{L})`;
const FROWN = ":-?[(/]";
const PAUSE = String.raw`[,:()–—]|\s-|-\s|;(?!s\b)`;
const MARK = new RegExp(String.raw`(${SMILEY}|${FROWN}|[\p{So}\p{Sm}\p{Sc}%&])|([.!?？…\n])|${PAUSE}`, "gu");
const SYMBOLS: readonly (readonly [Sense, RegExp])[] = [
  ["yes", /[👍👌✅✔☑✓🆗💯🤝]/u],
  ["no", /[👎❌🚫🙅]/u],
  ["courtesy", new RegExp(`${SMILEY}|[🙂😊😀😃😄😁☺😍🥰🤗🙏🎉🥳❤♥👏🙌✨😉]`, "u")],
  ["conjunction", /[&+]/],
];

function symbolItem(text: string, start: number): Item {
  const senses = SYMBOLS.filter(([, pattern]) => pattern.test(text)).map(([sense]) => sense);
  return { text, start, end: start + text.length, senses };
}

/** Groups words into the longest phrases that the pack knows. */
function phraseItems(words: readonly Word[], { language }: ReadingContext): Item[] {
  const { findPhrases, respell } = vocabularyOf(language);
  const phrases = new Map(
    findPhrases(words.map((word) => ({ ...word, text: respell(word.text) }))).map((phrase) => [phrase.start, phrase]),
  );
  const items: Item[] = [];
  for (const word of words) {
    const last = items.at(-1);
    const phrase = phrases.get(word.start);
    if (last && word.start < last.end) last.text += ` ${word.text}`;
    else items.push({ ...word, end: (phrase ?? word).end, senses: phrase?.meanings ?? [] });
  }
  return items;
}

type Piece = Span & ({ word: Word } | { item: Item } | { mark: string; endsSentence: boolean });

/** Values, words, emoji and punctuation in order. What lies inside a value is left out. */
function piecesOf(text: string, context: ReadingContext): Piece[] {
  const values = findValues(text, context).map((value) => ({
    ...value,
    item: { ...value, text: "", senses: [], value },
  }));
  const marks = Array.from(text.matchAll(MARK), ({ 0: mark, 1: symbol, 2: stop, index: start }): Piece => {
    const span = { start, end: start + mark.length };
    return symbol ? { ...span, item: symbolItem(symbol, start) } : { ...span, mark, endsSentence: Boolean(stop) };
  });
  const words = wordsOf(text).map((word) => ({ start: word.start, end: word.end, word }));
  let end = 0;
  return [...values, ...marks, ...words]
    .sort((a, b) => a.start - b.start)
    .filter((piece) => {
      if (piece.end <= end) return false;
      end = piece.end;
      return true;
    });
}

export function clausesOf(text: string, context: ReadingContext): Clause[] {
  const clauses: Clause[] = [];
  let items: Item[] = [];
  let words: Word[] = [];
  const closeWords = () => {
    for (const item of phraseItems(words, context)) items.push(item);
    words = [];
  };

  for (const piece of [...piecesOf(text, context), { mark: "", endsSentence: true }]) {
    if ("word" in piece) {
      words.push(piece.word);
      continue;
    }
    closeWords();
    if ("item" in piece) {
      items.push(piece.item);
      continue;
    }
    if (items.length > 0) clauses.push({ items, endsSentence: false, asks: false });
    items = [];
    const last = clauses.at(-1);
    if (last) {
      last.endsSentence ||= piece.endsSentence;
      last.asks ||= /[?？]/.test(piece.mark);
    }
  }
  return clauses;
}
