import type { Found } from "../found.ts";
import { readMoney } from "./amounts.ts";
import { readCode } from "./codes.ts";
import { readDate } from "./dates.ts";
import { readDuration } from "./durations.ts";
import type { Role } from "./lexicon.ts";
import { readNumber, readOrdinal, readPercent } from "./numbers.ts";
import { readOffsetDate } from "./offset-dates.ts";
import type { Match, Passage } from "./passage.ts";
import type { Placed } from "./patterns.ts";
import { readTime } from "./times.ts";
import { wholeValues } from "./whole-values.ts";

/** `unreadable` marks what names nothing ("February 30") or cannot be read whole ("2pm Pacific"). It is found as a code. */
export type Finding = { found: Found; weak: boolean; unreadable: boolean };

type Reader = (passage: Passage, at: number) => Match | undefined;

/** The longest match wins, and of two as long, the earlier here. */
const ALL: readonly Reader[] = [
  readDate,
  readOffsetDate,
  readMoney,
  readPercent,
  readTime,
  readDuration,
  readOrdinal,
  readNumber,
];
const DATE = [readDate, readOffsetDate];
const PLACE = [readDate, readOffsetDate, readOrdinal];

/** The readers whose values can begin with a word of a role. Most words have none, and cost next to nothing. */
const READERS: Partial<Record<Role, readonly Reader[]>> = {
  cardinal: ALL,
  scale: ALL,
  fraction: ALL,
  minus: ALL,
  indefiniteArticle: ALL,
  impliedCount: [readNumber],
  currencySign: [readMoney],
  namedDuration: [readDuration],
  namedTime: [readTime],
  clockOffset: [readTime],
  definiteArticle: PLACE,
  ordinal: PLACE,
  listItem: PLACE,
  month: DATE,
  relativeMonth: DATE,
  endOf: DATE,
  holiday: DATE,
  weekday: DATE,
  weekdayInitials: DATE,
  weekdayShift: DATE,
  following: DATE,
  week: DATE,
  relativeDay: DATE,
  distanceBefore: DATE,
};
const OPENING_SYMBOLS = new Set("-−–x×¼½¾⅓⅔⅛⅜⅝⅞");

function readersAt(passage: Passage, at: number): readonly Reader[] | undefined {
  if (passage.digits(at) || OPENING_SYMBOLS.has(passage.tokens[at]?.text ?? "")) return ALL;
  let readers: readonly Reader[] | undefined;
  for (const { role } of passage.termsAt(at)) {
    const own = READERS[role];
    if (own) readers = readers && readers !== own ? ALL : own;
  }
  return readers;
}

function longestValue(passage: Passage, at: number, readers: readonly Reader[]): Match | undefined {
  let longest: Match | undefined;
  for (const read of readers) {
    const match = read(passage, at);
    const hasUnit = match && !match.weak && match.kind !== "number" && match.kind !== "ordinal";
    const isPlainer = hasUnit && longest?.weak && match.next === longest.next;
    if (match && (isPlainer || match.next > (longest?.next ?? at))) longest = match;
  }
  return longest;
}

/** Whether a value stands, though its first tokens could be a code. */
function outranksCode(passage: Passage, at: number, value: Match, code: Match): boolean {
  if (value.next > code.next) return true;
  if (value.kind === "number") {
    // "2k" and "3x" are numbers, and "4K" and "007" are names.
    return value.next === code.next && /^x|[kx]$/.test(passage.written(at) + passage.written(at + 1));
  }
  const opensRange = passage.isDash(value.next) && passage.digits(at) !== undefined && value.kind !== "ordinal";
  return value.next === code.next || (opensRange && !value.weak);
}

function matchAt(passage: Passage, at: number): Match | undefined {
  const isFigure = passage.digits(at) !== undefined;
  const readers = readersAt(passage, at);
  const value = readers && longestValue(passage, at, readers);
  const runsOn = passage.isAttached(at + 1) && !passage.endsSentence(at + 1);
  const code = isFigure || runsOn || passage.expected === "code" ? readCode(passage, at) : undefined;
  if (code && value) return outranksCode(passage, at, value, code) ? value : code;
  return code ?? value ?? (isFigure ? { kind: "code", readings: [], next: at + 1 } : undefined);
}

function findingOf(passage: Passage, { kind, readings, at, next, weak = false }: Placed): Finding {
  const span = { start: passage.tokens[at]?.start ?? 0, end: passage.tokens[next - 1]?.end ?? 0 };
  if (readings.length > 0) return { found: { kind, ...span, readings } as Found, weak, unreadable: false };
  const written = passage.text.slice(span.start, span.end).toUpperCase();
  return { found: { kind: "code", ...span, readings: [written] }, weak: false, unreadable: true };
}

/** Reads a passage from left to right, each value by itself. Every digit ends up in exactly one. */
function partsOf(passage: Passage): Placed[] {
  const parts: Placed[] = [];
  let at = 0;
  while (at < passage.tokens.length) {
    const { literal } = passage.tokens[at] ?? {};
    const match = literal ? ({ ...literal, next: at + 1 } as Match) : matchAt(passage, at);
    const idiom = passage.term("idiom", at);
    const isValue = match && match.next > (idiom?.next ?? at);
    if (isValue) parts.push({ ...match, at });
    at = isValue ? match.next : (idiom?.next ?? at + 1);
  }
  return parts;
}

export function scanParts(passage: Passage): Finding[] {
  return partsOf(passage).map((part) => findingOf(passage, part));
}

export function scan(passage: Passage): Finding[] {
  return wholeValues(passage, partsOf(passage)).map((value) => findingOf(passage, value));
}
