import { distanceAt, readDate, type Step } from "./dates.ts";
import { dayOfWeekday } from "./days.ts";
import { ordinalNumber } from "./numbers.ts";
import type { Match, Passage, Read } from "./passage.ts";

/** "the Friday" or "the first Friday", as a step to the nearest one in a direction. */
function weekdayStepAt(passage: Passage, at: number): Read<Step> | undefined {
  const start = passage.skip("definiteArticle", at);
  const place = ordinalNumber(passage, start);
  const weekday = passage.number("weekday", place?.value === 1 ? place.next : start);
  if (!weekday) return undefined;
  return { value: (from, sign) => dayOfWeekday(weekday.value, sign > 0 ? "coming" : "past", from), next: weekday.next };
}

/** A day counted from another: "the Friday after March 12", "two days before Christmas Eve". */
export function readOffsetDate(passage: Passage, at: number): Match<"date"> | undefined {
  const step = weekdayStepAt(passage, at) ?? distanceAt(passage, at);
  const direction = step && passage.number("distanceFrom", step.next);
  if (!direction || passage.term("from", step.next)) return undefined;
  // "For 3 days after March 12" may be a stay.
  const isCounted = !passage.term("definiteArticle", at) && !passage.term("weekday", at);
  const origin = isCounted && passage.follows("stayCue", at) ? undefined : readDate(passage, direction.next);
  if (!origin || origin.weak) return undefined;
  const days = origin.readings.flatMap((day) => step.value(day, direction.value) ?? []);
  return { kind: "date", readings: [...new Set(days)], next: origin.next };
}
