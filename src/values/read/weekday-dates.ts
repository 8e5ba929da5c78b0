import { weekdayOf } from "../calendar.ts";
import { calendarDayAt } from "./calendar-days.ts";
import { clockFaceAt } from "./clock-face.ts";
import { nearestDay } from "./days.ts";
import { isDotted, ordinalNumber } from "./numbers.ts";
import { smallNumber } from "./numerals.ts";
import type { Match, Passage, Read } from "./passage.ts";

const LAST_HOUR = 12;
const PUNCTUATION = /^[,.;!?)]$/;

/** A number that counts nothing, and is not the start of a time, an amount or a range of figures. */
function bareNumberAt(passage: Passage, at: number): Read<number> | undefined {
  const number = passage.term("one", at) || passage.startsLine(at) ? undefined : smallNumber(passage, at);
  if (!number || number.value < 1 || number.value > 31 || !passage.standsAlone(number.next)) return undefined;
  const { next } = number;
  const joined = passage.afterJoiner(at, next);
  if (joined !== undefined) return passage.term("weekday", joined) ? number : undefined;
  const isTime = (clockFaceAt(passage, at)?.next ?? next) > next || passage.term("dayPart", next);
  const hasSign =
    passage.tokens[next]?.type === "symbol" &&
    !PUNCTUATION.test(passage.written(next)) &&
    !passage.term("timeCue", next);
  return isTime || hasSign || passage.term("of", next) || passage.term("cardinal", next) ? undefined : number;
}

/** The "17" of "Sunday 17". Where it may as well be an hour or a count, the two are unreadable. */
export function withBareDay(passage: Passage, weekday: Read<string>, at: number): Match<"date"> | undefined {
  const start = passage.skipSymbol(",", at);
  const day = bareNumberAt(passage, start);
  if (!day) return undefined;
  const ordinal = ordinalNumber(passage, start);
  const dotted = ordinal && isDotted(passage, ordinal) ? ordinal : undefined;
  const { next } = dotted ?? day;
  const date = nearestDay({ day: day.value }, passage.since ?? passage.today);
  const agrees = date !== undefined && weekdayOf(date) === weekdayOf(weekday.value);
  const isDay = dotted || day.value > LAST_HOUR || passage.term("timeCue", next) || passage.term("to", next);
  if (agrees && isDay) return { kind: "date", readings: [date], next };
  // "Friday, 4" answers two questions.
  return start > at && !dotted ? undefined : { kind: "date", readings: [], next };
}

/** The weekday after a date, which must agree with it: "March 12 (Friday)", "the 17th, a Sunday". */
export function withWeekdayAfter(passage: Passage, date: Match<"date">): Match<"date"> {
  const isBracketed = passage.written(date.next) === "(";
  const at = passage.skip("indefiniteArticle", isBracketed ? date.next + 1 : passage.skipSymbol(",", date.next));
  const weekday = passage.startsLine(at) ? undefined : passage.number("weekday", at);
  if (!weekday || date.weak || (passage.term("homonym", at) && !passage.standsAlone(weekday.next))) return date;
  const ownDate = calendarDayAt(passage, passage.skipSymbol(",", passage.skipAbbreviationDot(weekday.next)), true);
  if (ownDate && !ownDate.weak) return date;
  const readings = date.readings.filter((day) => weekdayOf(day) === weekday.value);
  return { kind: "date", readings, next: isBracketed ? passage.skipSymbol(")", weekday.next) : weekday.next };
}
