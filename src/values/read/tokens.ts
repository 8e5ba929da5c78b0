import type { Found } from "../found.ts";
import { memoize } from "../memoize.ts";
import type { Span } from "../span.ts";
import { fold } from "../words.ts";

/** `text` is folded. Digits keep their inner marks, so "1,098.00", "6:30" and "03/04" are one token each. */
export type Token = Span & { type: "word" | "digits" | "symbol" | "literal"; text: string; literal?: Found };

const JOINED_DATE = String.raw`(?:\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-\d{4}|\d{1,4}/\d\d?(?:/\d{1,4})?)(?![.,:]?\d)`;
// The comma of "March 3,2027" is punctuation. Intl groups thousands with narrow spaces and apostrophes too.
const INNER_MARK = String.raw`[.:]|,(?!20\d\d(?!\d))|['’\u00a0\u202f](?=\d{3}(?!\d))| (?=000(?!\d))`;
const FIGURE = String.raw`(?:(?<![\p{L}\p{N}.,!?])\.)?\d+(?:(?:${INNER_MARK})\d+)*`;

// Folding is the dearest step of reading, and most words with accents come again and again.
const foldKnown = memoize(fold);
const LONGEST_REMEMBERED = 30;

interface Shape {
  type: Token["type"];
  pattern: RegExp;
  fold(written: string): string;
}

/** The first that fits wins. Plain words come first, because they are the most common and the cheapest. */
const SHAPES: readonly Shape[] = [
  { type: "word", pattern: /[A-Za-z]+(?=[\s!-&(-@]|$)/y, fold: (word) => word.toLowerCase() },
  { type: "digits", pattern: new RegExp(`${JOINED_DATE}|${FIGURE}`, "uy"), fold: (digits) => digits },
  {
    type: "word",
    pattern: /\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)*/uy,
    fold: (word) => (word.length > LONGEST_REMEMBERED ? fold(word) : foldKnown(word)),
  },
  { type: "symbol", pattern: /[^\s\p{Cf}]/uy, fold: (symbol) => symbol },
];

/** Reads the full-width digits of East Asian keyboards as ASCII. Offsets stay as they are. */
export function withAsciiDigits(text: string): string {
  return text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
}

function tokenAt(text: string, at: number, offset: number): Token | undefined {
  for (const { type, pattern, fold } of SHAPES) {
    pattern.lastIndex = at;
    if (!pattern.test(text)) continue;
    return { type, text: fold(text.slice(at, pattern.lastIndex)), start: offset + at, end: offset + pattern.lastIndex };
  }
  return undefined;
}

function addTokens(tokens: Token[], text: string, offset: number): void {
  for (let at = 0; at < text.length; ) {
    const token = text[at] === " " ? undefined : tokenAt(text, at, offset);
    if (token) tokens.push(token);
    at = token ? token.end - offset : at + 1;
  }
}

/** Each of the `literals` becomes one token, so that no part of it is read as a value. */
export function tokensOf(text: string, literals: readonly Found[] = []): Token[] {
  const tokens: Token[] = [];
  let from = 0;
  for (const literal of literals) {
    addTokens(tokens, text.slice(from, literal.start), from);
    tokens.push({ type: "literal", text: literal.kind.toUpperCase(), start: literal.start, end: literal.end, literal });
    from = literal.end;
  }
  addTokens(tokens, text.slice(from), from);
  return tokens;
}
