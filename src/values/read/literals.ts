import type { Found, ValueKind } from "../found.ts";

// Values that look the same in every language. Each pattern starts only at the edge of a word and repeats a
// bounded number of times or up to a space, so none backtracks far.

const { raw } = String;

const ALNUM = raw`[\p{L}\p{N}]`;
const HOST = raw`(?:${ALNUM}[\p{L}\p{M}\p{N}-]{0,62}\.){1,8}`;

const MAILBOX = raw`[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_%+&'’‘´${"`"}-]|\.(?![.@])){0,63}`;
const EMAIL = raw`(?<![\p{L}\p{M}\p{N}_%+-])${MAILBOX}@${HOST}\p{L}{2,24}(?!${ALNUM})`;

// Endings that are words ("it", "in", "so") need a path, because customers omit the space after a full stop.
const ENDING = "com|org|net|edu|gov|info|biz|io|co|ai|app|dev|shop|store|xyz|ly|eu|uk|de|ch|fr|nl|ca|au|ru|cn|example";
const PATH = raw`[^\s<>"“”]`;
const FULL_LINK = raw`(?:[Hh]ttps?://|HTTPS?://|[Ww]ww\.)${PATH}+`;
const BARE_LINK = `${HOST}(?:(?:${ENDING})(?!${ALNUM})(?:[/?#]${PATH}*)?|[a-z]{2,12}/${PATH}+)`;
const HOST_START = raw`(?<!${ALNUM}|[@-]|${ALNUM}\.)`;
const LINK = `(?<!${ALNUM})${FULL_LINK}|${HOST_START}${BARE_LINK}`;

// A lone digit belongs to the number only if more follow, as in "+33 1 42 68 53 00".
const AREA = raw`(?:[ .-]?\( ?\d{1,4} ?\)[ .-]?\d{1,10})?(?:[ .-]\d(?=[ .-]\d\d))?`;
const GAP = "(?: [-–] |[ .‑–-])";
const COUNTRY = raw`\+\d{1,15}|\(\+\d{1,3}\)\d{0,12}|(?:(?<!\d )\+ |00)[1-9]\d{0,2}(?= [\d(])`;
// A switchboard's number ends in "-0".
const SWITCHBOARD = raw`(?:-\d(?!\d))?`;
const INTERNATIONAL = raw`(?:${COUNTRY})${AREA}(?:(?: / | [-–] (?=\d{3})|[ ./‑–-])\d{2,12}){0,5}${SWITCHBOARD}`;
const NORTH_AMERICAN = raw`(?:1[ .-])?(?:\( ?\d{3} ?\)${GAP}?|\d{3}${GAP})\d{3}${GAP}\d{4}`;
const IN_PAIRS = raw`0[1-9](?:(?: \d\d){4}|(?:\.\d\d){4})`;
const TRUNK_PREFIX = raw`\(0\d{2,5}\) ?|0[1-9]\d{1,4}(?: ?[/-] ?| )`;
const NATIONAL = raw`(?:(?:${TRUNK_PREFIX})\d{2,10}|0[1-9]\d{8,12})(?:[ -]\d{2,6}){0,4}${SWITCHBOARD}`;
const ANY_GROUPS = raw`\+?\(?\d(?:[ ()./-]{0,3}\d){6,14}`;
const phone = (shapes: string) => raw`(?<!${ALNUM}[-_]?|#|\d[.,/])(?:${shapes})(?!${ALNUM}|[:.,-]\d)`;

const IBAN = raw`[A-Z]{2}\d\d(?: [A-Z\d]{4}){2,7}(?: \d{1,3})?`;
const CARD = raw`\d{4}(?: \d{4}){3}`;
const IN_BLOCKS = `(?<!${ALNUM})(?:${IBAN}|${CARD})(?!${ALNUM})`;

const SECONDS_AND_ZONE = raw`(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?`;
const TIME_OF_TIMESTAMP = raw`(?<=\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3]):[0-5]\d${SECONDS_AND_ZONE}`;

interface Literal {
  kind: "email" | "link" | "phone" | "code" | "time";
  /** Most texts fail this quick test, which saves the search. */
  clue: RegExp;
  pattern: RegExp;
  read(written: string): string | undefined;
}

function readPhone(written: string): string | undefined {
  const digits = written.replace(/^(\+\d+ ?)\(0\)/, "$1").replace(/\D/g, "");
  return digits.length >= 7 && digits.length <= 15 ? (/^\(?\+/.test(written) ? "+" : "") + digits : undefined;
}

function literal(kind: Literal["kind"], clue: RegExp, source: string, read: Literal["read"]): Literal {
  return { kind, clue, pattern: new RegExp(source, "gu"), read };
}

const HAS_ENDING = /\.[a-z]{2}/i;
const SEVEN_DIGITS = /\d(?:[ ()./‑–-]{0,3}\d){6}/;
const LITERALS = [
  literal("link", /\.[a-z]{2}|www\.|:\/\//i, LINK, (written) => written),
  literal("email", /@/, EMAIL, (written) =>
    written
      .replace(/[’‘´`]/g, "'")
      .normalize()
      .toLowerCase(),
  ),
  literal("time", /\dT\d/, TIME_OF_TIMESTAMP, (written) => written.slice(1, 6)),
  literal("code", /\d{4} \d{4}/, IN_BLOCKS, (written) => written.replaceAll(" ", "")),
  literal("phone", SEVEN_DIGITS, phone(`${INTERNATIONAL}|${NORTH_AMERICAN}|${NATIONAL}|${IN_PAIRS}`), readPhone),
];
const ASKED_PHONE = literal("phone", SEVEN_DIGITS, phone(ANY_GROUPS), readPhone);

const ANY_DOMAIN = new RegExp(
  raw`${HOST_START}${HOST}(?<=\p{L}[\p{L}\p{N}-]{1,62}\.)([a-z]{2,24}|[A-Z]{2,24})(?!${ALNUM}|['’@])`,
  "gu",
);
const FILE_TYPE = /^(?:pdf|png|jpe?g|gif|csv|txt|docx?|xlsx?|json|html?|js)$/i;

/** Whatever a chat client could turn into a link: "deals.click". It takes a missing space after a full stop for one. */
export function findBareDomains(text: string): Found[] {
  if (!HAS_ENDING.test(text)) return [];
  return [...text.matchAll(ANY_DOMAIN)]
    .filter(([, ending = ""]) => !FILE_TYPE.test(ending))
    .map(({ 0: domain, index }) => ({ kind: "link", start: index, end: index + domain.length, readings: [domain] }));
}

/** A link ends before the punctuation of its sentence. */
function withoutPunctuation(written: string): string {
  let end = written.length;
  while (end > 0 && ".,;:!?)]}'’*".includes(written.charAt(end - 1))) end--;
  return written.slice(0, end);
}

/** The links, email addresses, phone and account numbers and times of timestamps in a text, in order and not overlapping. */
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
