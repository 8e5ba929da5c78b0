import type { Found } from "../found.ts";
import type { Span } from "../span.ts";
import { fold } from "../words.ts";

/** `text` is folded. Digits keep their inner marks, so "1,098.00", "6:30" and "03/04" are one token each. */
export type Token = Span & { type: "word" | "digits" | "symbol" | "literal"; text: string; literal?: Found };

const ASCII_WORD = String.raw`[A-Za-z]+(?![\p{L}\p{M}'’])`;
const WORD = String.raw`\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)*`;
const JOINED_DATE = String.raw`(?:\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-\d{4}|\d{1,4}/\d\d?(?:/\d{1,4})?)(?![.,:]?\d)`;
// The comma of "March 3,2027" is punctuation. Intl groups thousands with narrow spaces and apostrophes too.
const INNER_MARK = String.raw`[.:]|,(?!20\d\d(?!\d))|['’\u00a0\u202f](?=\d{3}(?!\d))| (?=000(?!\d))`;
const FIGURE = String.raw`(?:(?<![\p{L}\p{N}.,!?])\.)?\d+(?:(?:${INNER_MARK})\d+)*`;
const TOKEN = new RegExp(String.raw`(${ASCII_WORD})|(${WORD})|(${JOINED_DATE}|${FIGURE})|[^\s\p{Cf}]`, "gu");

/** Reads the full-width digits of East Asian keyboards as ASCII. Offsets stay as they are. */
export function withAsciiDigits(text: string): string {
  return text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
}

function addTokens(tokens: Token[], text: string, offset: number): void {
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const written = match[0];
    const start = offset + match.index;
    const type = match[1] || match[2] ? "word" : match[3] ? "digits" : "symbol";
    tokens.push({ type, text: match[2] ? fold(written) : written.toLowerCase(), start, end: start + written.length });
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
