import { exact } from "./figures.ts";
import { impliedCoefficient, smallNumber, unitPosition, unsignedNumber } from "./numerals.ts";
import type { Match, Passage, Read } from "./passage.ts";

const HOUR = 60;
export const DAY = 24 * HOUR;
const WEEK = 7 * DAY;

type Length = Read<number> & { unit: number };

/** The count before a unit: "3", "three", "a", "half an". */
export function countAt(passage: Passage, at: number): Read<number> | undefined {
  return passage.number("fraction", at) ?? unsignedNumber(passage, at) ?? impliedCoefficient(passage, at);
}

function unitAt(passage: Passage, at: number): Read<number> | undefined {
  const night = passage.expected === "duration" ? passage.term("night", at) : undefined;
  return night ? { value: DAY, next: night.next } : passage.number("timeUnit", at);
}

/** One count with its unit, in minutes. */
function partAt(passage: Passage, at: number): Length | undefined {
  const count = countAt(passage, at);
  const position = count && unitPosition(passage, at, count.next);
  const unit = position && unitAt(passage, position.at);
  if (!count || !unit) return undefined;
  if (position.shared) return { value: exact(count.value * unit.value), next: count.next, unit: 0 };
  const fraction = passage.number("addedFraction", unit.next);
  const value = exact((count.value + (fraction?.value ?? 0)) * unit.value);
  return { value, next: (fraction ?? unit).next, unit: unit.value };
}

/** A length of time in minutes, with the largest unit that it names: "1 hour and 20 minutes", "1h20". */
export function lengthAt(passage: Passage, at: number): Length | undefined {
  const named = passage.number("namedDuration", at);
  const first = named ? { ...named, unit: 0 } : partAt(passage, at);
  if (!first) return undefined;
  let { value, next, unit } = first;
  for (;;) {
    const part = partAt(passage, passage.skip("and", next));
    if (!part || part.unit >= unit) break;
    [value, next, unit] = [value + part.value, part.next, part.unit];
  }
  const minutes = unit === HOUR && passage.isAttached(next) ? smallNumber(passage, next) : undefined;
  return { value: value + (minutes?.value ?? 0), next: minutes?.next ?? next, unit: first.unit };
}

export function readDuration(passage: Passage, at: number): Match<"duration"> | undefined {
  const length = lengthAt(passage, at);
  if (!length) return undefined;
  const isArticle = passage.term("indefiniteArticle", at) && length.next === at + 2;
  const isRate = isArticle && (passage.digits(at - 1) || passage.follows("currency", at));
  // "3 days" answers "how many?" with 3. "Two weeks" does not answer "how many nights?" with 2.
  const isCount = passage.expected === "number" && length.unit < WEEK && countAt(passage, at)?.next === length.next - 1;
  return isRate || isCount ? undefined : { kind: "duration", readings: [length.value], next: length.next };
}
