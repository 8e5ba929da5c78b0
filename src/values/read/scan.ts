import type { Found } from "../found.ts";
import { readMoney } from "./amounts.ts";
import { readCode } from "./codes.ts";
import { readDate } from "./dates.ts";
import { readDuration } from "./durations.ts";
import type { Role } from "./lexicon.ts";
import { readNumber, readOrdinal, readPercent } from "./numbers.ts";
import type { Match, Passage } from "./passage.ts";
import { readTime } from "./times.ts";

/** `unreadable` marks figures that name nothing, such as "February 30". They are found as codes. */
export type Finding = { found: Found; weak: boolean; unreadable: boolean };

/** The longest match wins, and of two as long, the earlier here. */
const READERS = [readDate, readMoney, readPercent, readTime, readDuration, readOrdinal, readNumber];

/** The roles of the words that a value can begin with. */
const OPENERS = new Set<Role>([
  ...(["cardinal", "scale", "fraction", "impliedCount", "ordinal", "listItem", "minus", "currencySign"] as const),
  ...(["definiteArticle", "indefiniteArticle", "namedDuration", "namedTime", "clockOffset"] as const),
  ...(["month", "relativeMonth", "weekday", "weekdayInitials", "weekdayShift", "week", "relativeDay"] as const),
  ...(["holiday", "endOf", "distanceBefore"] as const),
]);

function mayOpenValue(passage: Passage, at: number): boolean {
  if (passage.digits(at) || passage.termsAt(at).some(({ role }) => OPENERS.has(role))) return true;
  return /^[-−–x×¼-¾⅓-⅞]$/.test(passage.tokens[at]?.text ?? "");
}

function longestValue(passage: Passage, at: number): Match | undefined {
  let longest: Match | undefined;
  for (const read of READERS) {
    const match = read(passage, at);
    const hasUnit = match && !match.weak && match.kind !== "number" && match.kind !== "ordinal";
    const isPlainer = hasUnit && longest?.weak && match.next === longest.next;
    if (match && (isPlainer || match.next > (longest?.next ?? at))) longest = match;
  }
  return longest;
}

function matchAt(passage: Passage, at: number): Match | undefined {
  const value = mayOpenValue(passage, at) ? longestValue(passage, at) : undefined;
  const mayBeCode = passage.isAttached(at + 1) || passage.digits(at) || passage.expected === "code";
  const code = mayBeCode ? readCode(passage, at) : undefined;
  if (!code || !value) {
    return code ?? value ?? (passage.digits(at) ? { kind: "code", readings: [], next: at + 1 } : undefined);
  }
  if (value.kind === "number") {
    // "2k" and "3x" are numbers, and "4K" and "007" are names.
    const isQuantity =
      value.next > code.next ||
      (value.next === code.next && /^x|[kx]$/.test(passage.written(at) + passage.written(at + 1)));
    return isQuantity ? value : code;
  }
  const opensRange = passage.isDash(value.next) && value.kind !== "ordinal" && !value.weak && passage.digits(at);
  return value.next >= code.next || opensRange ? value : code;
}

function findingOf(passage: Passage, at: number, { kind, readings, next, weak = false }: Match): Finding {
  const span = { start: passage.tokens[at]?.start ?? 0, end: passage.tokens[next - 1]?.end ?? 0 };
  if (readings.length > 0) return { found: { kind, ...span, readings } as Found, weak, unreadable: false };
  const written = passage.text.slice(span.start, span.end).toUpperCase();
  return { found: { kind: "code", ...span, readings: [written] }, weak: false, unreadable: true };
}

/** Reads a passage from left to right. Every digit ends up in exactly one finding. */
export function scan(passage: Passage): Finding[] {
  const findings: Finding[] = [];
  let at = 0;
  while (at < passage.tokens.length) {
    const { literal } = passage.tokens[at] ?? {};
    if (literal) {
      findings.push({ found: literal, weak: false, unreadable: false });
      at += 1;
      continue;
    }
    const match = matchAt(passage, at);
    const idiom = passage.term("idiom", at);
    const isValue = match && match.next > (idiom?.next ?? at);
    if (isValue) findings.push(findingOf(passage, at, match));
    at = isValue ? match.next : (idiom?.next ?? at + 1);
  }
  return findings;
}
