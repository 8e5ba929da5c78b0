import type { Found } from "../found.ts";
import { findValues, type ReadingContext } from "../read/find-values.ts";
import type { Span } from "../span.ts";
import { fold, type Word, wordsOf } from "../words.ts";
import { type Sense, vocabularyOf } from "./vocabulary.ts";

/** A known phrase, a value, an emoji, or a word that the pack does not know. */
export type Item = Span & { text: string; senses: readonly Sense[]; value?: Found };

/** What stands between two marks of punctuation. `asks` says that the second is a question mark. */
export type Clause = { items: Item[]; endsSentence: boolean; asks: boolean };

export const is = (item: Item | undefined, ...senses: Sense[]): boolean =>
  item?.senses.some((sense) => senses.includes(sense)) ?? false;

/** Whether an item is a noun, a value or an unknown word, and so may say what the deal is. */
export const isContent = (item: Item | undefined): boolean => item?.senses.every((sense) => sense === "part") ?? false;

const NEVER_HIDDEN: readonly Sense[] = ["hedge", "wish", "inquiry"];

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

/**
 * Groups words into the longest phrases that the pack knows. Phrases may share a word where the second would otherwise
 * be lost: "I think" must not hide "think it over".
 */
function phraseItems(words: readonly Word[], { language }: ReadingContext): Item[] {
  const { phraseAt, respell } = vocabularyOf(language);
  const meant = words.map(({ text }) => respell(text));
  const phrases = meant.map((_, index) => phraseAt(meant, index));
  const items: Item[] = [];
  let next = 0;
  for (const [index, word] of words.entries()) {
    const { length = 1, senses = [] } = phrases[index] ?? {};
    const isNeeded = !phrases[next] || senses.some((sense) => NEVER_HIDDEN.includes(sense));
    if (index < next && !(index + length > next && isNeeded)) continue;
    const own = words.slice(Math.max(index, next), index + length);
    const text = own.map((part) => part.text).join(" ");
    items.push({ text, senses, start: own[0]?.start ?? word.start, end: own.at(-1)?.end ?? word.end });
    next = index + length;
  }
  return items;
}

type Piece = Span & ({ word: Word } | { item: Item } | { mark: string; endsSentence: boolean });

/** Values, words, emoji and punctuation in order. What lies inside a value is left out. */
function piecesOf(text: string, context: ReadingContext): Piece[] {
  const values = findValues(text, context).map((value): Piece => {
    const span = { start: value.start, end: value.end };
    return { ...span, item: { ...span, text: fold(text.slice(span.start, span.end)), senses: [], value } };
  });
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
