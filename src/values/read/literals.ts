import type { Found, ValueKind } from "../found.ts";

// Values that look the same in every language. Each pattern starts only at the edge of a word and repeats a
// bounded number of times or up to a space, so none backtracks far.

const LABEL = String.raw`[\p{L}\p{N}][\p{L}\p{N}-]{0,62}`;
const HOST = String.raw`(?:${LABEL}\.){1,8}`;
const EMAIL = String.raw`(?<![\p{L}\p{N}_%+-])[\p{L}\p{N}_][\p{L}\p{N}._%+'-]{0,63}@${HOST}\p{L}{2,24}(?![\p{L}\p{N}])`;

// Endings that are words ("it", "in", "so") need a path, because customers omit the space after a full stop.
const ENDINGS = "com|org|net|edu|gov|info|biz|io|co|ai|app|dev|shop|store|xyz|ly|eu|uk|de|ch|fr|nl|ca|au|ru|cn|example";
const PATH = String.raw`[^\s<>"“”]`;
const BARE_LINK = String.raw`${HOST}(?:(?:${ENDINGS})(?![\p{L}\p{N}])(?:[/?#]${PATH}*)?|[a-z]{2,12}/${PATH}+)`;
const LINK = String.raw`(?<![\p{L}\p{N}@-]|[\p{L}\p{N}]\.)(?:(?:[Hh]ttps?://|HTTPS?://|[Ww]ww\.)${PATH}+|${BARE_LINK})`;

const INTERNATIONAL = String.raw`\+\d{1,15}(?:[ .-]?\(\d{1,4}\) ?\d{1,10})?(?:[ .-]\d(?=[ .-]\d\d))?(?:[ ./-]\d{2,12}){0,5}`;
const NORTH_AMERICAN = String.raw`(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}`;
const WITH_TRUNK_ZERO = String.raw`(?:\(0\d{2,5}\) ?\d{2,10}|0[1-9]\d{1,4}(?: ?[/-] ?| )\d{2,10}|0[1-9]\d{8,12})(?:[ -]\d{2,6}){0,4}`;
const ANY_GROUPS = String.raw`\+?\(?\d(?:[ ()./-]{0,3}\d){6,14}`;
const phone = (shapes: string) =>
  String.raw`(?<![\p{L}\p{N}#]|[\p{L}\p{N}][-_]|\d[.,/])(?:${shapes})(?![\p{L}\p{N}]|[:.,-]\d)`;

const TIME_OF_TIMESTAMP = String.raw`(?<=\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3]):[0-5]\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?`;

interface Literal {
  kind: "email" | "link" | "phone" | "time";
  /** Most texts fail this quick test, which saves the search. */
  clue: RegExp;
  pattern: RegExp;
  read(written: string): string | undefined;
}

function readPhone(written: string): string | undefined {
  const digits = written.replace(/^(\+\d+ ?)\(0\)/, "$1").replace(/\D/g, "");
  return digits.length >= 7 && digits.length <= 15 ? (written.startsWith("+") ? "+" : "") + digits : undefined;
}

function literal(kind: Literal["kind"], clue: RegExp, source: string, read: Literal["read"]): Literal {
  return { kind, clue, pattern: new RegExp(source, "gu"), read };
}

const SEVEN_DIGITS = /\d(?:[ ()./-]{0,3}\d){6}/;
const LITERALS = [
  literal("link", /[\p{L}\p{N}]\.\p{L}{2}|:\/\//u, LINK, (written) => written),
  literal("email", /@/, EMAIL, (written) => written.toLowerCase()),
  literal("time", /\dT\d/, TIME_OF_TIMESTAMP, (written) => written.slice(1, 6)),
  literal("phone", SEVEN_DIGITS, phone(`${INTERNATIONAL}|${NORTH_AMERICAN}|${WITH_TRUNK_ZERO}`), readPhone),
];
const ASKED_PHONE = literal("phone", SEVEN_DIGITS, phone(ANY_GROUPS), readPhone);

/** A link ends before the punctuation of its sentence. */
function withoutPunctuation(written: string): string {
  let end = written.length;
  while (end > 0 && ".,;:!?)]}'’*".includes(written.charAt(end - 1))) end--;
  return written.slice(0, end);
}

/** The links, email addresses, phone numbers and times of timestamps in a text, in order and not overlapping. */
export function findLiterals(text: string, expected?: ValueKind): Found[] {
  const all: Found[] = [];
  for (const { kind, clue, pattern, read } of expected === "phone" ? [...LITERALS, ASKED_PHONE] : LITERALS) {
    if (!clue.test(text)) continue;
    for (const { 0: matched, index } of text.matchAll(pattern)) {
      const written = withoutPunctuation(matched);
      const reading = read(written);
      if (reading) all.push({ kind, start: index, end: index + written.length, readings: [reading] });
    }
  }
  let end = 0;
  return all
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter((found) => {
      if (found.start < end) return false;
      end = found.end;
      return true;
    });
}
