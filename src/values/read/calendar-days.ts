import { type DayParts, lastDayOf, monthFrom, nearestDay } from "./days.ts";
import { parseFraction } from "./figures.ts";
import { isBareAnswer, isDotted, ordinalNumber } from "./numbers.ts";
import { smallNumber } from "./numerals.ts";
import type { Passage, Read } from "./passage.ts";

/** A day named by its place in the calendar. `value` holds each way to read it. */
export type CalendarDay = Read<DayParts[]> & { weak?: boolean };

type Day = Read<number> & { isOrdinal: boolean };
type Month = Read<{ month: number; year?: number }>;

/** "The 2nd" is likelier a place in a list, and "the 9th" a day. */
const LAST_LIKELY_PLACE = 5;
const YEARS_AHEAD = 20;

const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)(?:\2(\d\d|\d{4}))?$/;

export const isDateCued = (passage: Passage, at: number): boolean =>
  passage.follows("dateCue", at) || passage.term("dateCue", at) !== undefined;

function fullYear(written: string, today: string): number {
  if (written.length === 4) return Number(written);
  const latest = Number(today.slice(0, 4)) + YEARS_AHEAD;
  return latest - ((latest - Number(written)) % 100);
}

/** "2027-01-08", "03/04", "8.1.2027", "8.1." */
function inFigures(passage: Passage, at: number, cued: boolean): CalendarDay | undefined {
  const digits = passage.digits(at) ?? "";
  const iso = YEAR_FIRST.exec(digits);
  if (iso) return { value: [{ year: Number(iso[1]), month: Number(iso[3]), day: Number(iso[4]) }], next: at + 1 };

  const [, first, mark, second, writtenYear] = YEAR_LAST.exec(digits) ?? [];
  if (!first) return undefined;
  const year = writtenYear ? { year: fullYear(writtenYear, passage.today) } : {};
  const dayFirst = { day: Number(first), month: Number(second), ...year };
  const monthFirst = { day: Number(second), month: Number(first), ...year };
  const isPlain = Boolean(writtenYear) || cued || passage.expected === "date";
  if (mark !== ".") {
    if (!isPlain && (parseFraction(digits) || digits === "24/7")) return undefined;
    return { value: passage.words.dayFirst ? [dayFirst, monthFirst] : [monthFirst, dayFirst], next: at + 1 };
  }
  if (writtenYear) return { value: passage.words.dayFirst ? [dayFirst] : [dayFirst, monthFirst], next: at + 1 };
  if (!passage.words.ordinalDot || dayFirst.month < 1 || dayFirst.month > 12) return undefined;
  const next = passage.isAttached(at + 1) ? passage.skipSymbol(".", at + 1) : at + 1;
  const isClosed = next > at + 1 && !passage.follows("timeCue", at);
  return isClosed || (isPlain && passage.standsAlone(next)) ? { value: [dayFirst], next } : undefined;
}

function dayAt(passage: Passage, at: number): Day | undefined {
  const ordinal = ordinalNumber(passage, at);
  const day = ordinal ?? (passage.term("one", at) && passage.words.oneIsArticle ? undefined : smallNumber(passage, at));
  return day && day.value >= 0 ? { ...day, isOrdinal: ordinal !== undefined } : undefined;
}

function withYear(passage: Passage, month: number, next: number): Month {
  const at = passage.isAttached(next) && /^[,./-]$/.test(passage.written(next)) ? next + 1 : next;
  const year = passage.digits(at) ?? "";
  const isAmount = passage.term("currency", at + 1) ?? passage.term("currencySign", at + 1);
  return /^(19|20)\d\d$/.test(year) && !isAmount
    ? { value: { month, year: Number(year) }, next: at + 1 }
    : { value: { month }, next };
}

function monthAt(passage: Passage, at: number): Month | undefined {
  const relative = passage.number("relativeMonth", at);
  if (relative) return { value: monthFrom(passage.today, relative.value), next: relative.next };
  const named = passage.number("month", at);
  return named && withYear(passage, named.value, named.next);
}

/** Whether "may" at a token is the month, given that the date would end before `next`. */
function isMonth(passage: Passage, at: number, next: number): boolean {
  if (!passage.term("homonym", at) || passage.standsAlone(next)) return true;
  return /^\p{Lu}/u.test(passage.written(at)) && !passage.endsSentence(at - 1);
}

/** "8 January", "the 8th of this month", "8. Januar 2027" */
function dayThenMonth(passage: Passage, at: number): CalendarDay | undefined {
  const day = dayAt(passage, at);
  if (!day) return undefined;
  const of = passage.term("of", day.next);
  const monthStart = of?.next ?? (passage.isAttached(day.next) ? passage.skipSymbol("-", day.next) : day.next);
  const month = monthAt(passage, monthStart);
  if (!month) return undefined;
  const isCount = !day.isOrdinal && (passage.term("relativeMonth", day.next) || dayAt(passage, month.next)?.isOrdinal);
  const isMarked = of || (day.isOrdinal && passage.digits(at)) || month.value.year;
  if (isCount || !(isMarked || isMonth(passage, monthStart, month.next))) return undefined;
  return { value: [{ day: day.value, ...month.value }], next: month.next };
}

/** "January 8, 2027", "Jan. 8th", "next month on the 8th" */
function monthThenDay(passage: Passage, at: number): CalendarDay | undefined {
  const month = monthAt(passage, at);
  if (!month) return undefined;
  const isRelative = passage.term("relativeMonth", at) !== undefined;
  const afterMonth = passage.written(at).length <= 4 ? passage.skipSymbol(".", month.next) : month.next;
  const dayStart = passage.skip("definiteArticle", isRelative ? passage.skip("preposition", afterMonth) : afterMonth);
  const day = dayAt(passage, dayStart);
  if (!day || (!day.isOrdinal && (month.value.year || passage.words.ordinalDot))) return undefined;
  if (!(day.isOrdinal && passage.digits(dayStart)) && !isMonth(passage, at, day.next)) return undefined;
  const { value, next } = month.value.year
    ? { ...month, next: day.next }
    : withYear(passage, month.value.month, day.next);
  return { value: [{ day: day.value, ...value }], next };
}

/** "the end of March", "Christmas Eve" */
function byName(passage: Passage, at: number): CalendarDay | undefined {
  const holiday = passage.term("holiday", at);
  if (holiday) {
    const { value, next } = withYear(passage, Number(holiday.key.slice(0, 2)), holiday.next);
    return { value: [{ day: Number(holiday.key.slice(3)), ...value }], next };
  }
  const end = passage.term("endOf", at);
  const month = end && monthAt(passage, end.next);
  if (!month) return undefined;
  const year = month.value.year ?? Number(nearestDay({ day: 28, ...month.value }, passage.today)?.slice(0, 4));
  return { value: [{ ...month.value, year, day: lastDayOf(year, month.value.month) }], next: month.next };
}

/** The month that a day shares with the other end of its range: "3 to 5 March", "March 3-5". */
function sharedMonth(passage: Passage, at: number, day: Day): DayParts | undefined {
  const joined = passage.afterJoiner(at, day.next);
  const [end] = (joined && dayThenMonth(passage, passage.skip("definiteArticle", joined))?.value) || [];
  if (end) return end.day > day.value ? end : undefined;

  // A month, a day with its suffix and a joiner take up to five tokens.
  for (let start = at - 3; start >= at - 5; start--) {
    const first = monthThenDay(passage, start) ?? dayThenMonth(passage, start);
    if (!first || passage.afterJoiner(start, first.next) !== at) continue;
    const isDay = passage.standsAlone(day.next) && !passage.term("dayPart", day.next);
    return first.value.find((parts) => isDay && parts.day < day.value);
  }
  return undefined;
}

/** "on the 9th", or "9" where a date was asked for. */
function dayAlone(passage: Passage, at: number, start: number, cued: boolean): CalendarDay | undefined {
  const day = dayAt(passage, start);
  if (!day || day.value < 1 || day.value > 31) return undefined;
  const shared = sharedMonth(passage, at, day);
  if (shared) return { value: [{ ...shared, day: day.value }], next: day.next };

  const match = { value: [{ day: day.value }], next: day.next };
  const isAsked = passage.expected === "date";
  const hasArticle = start > at;
  if (!day.isOrdinal || (isDotted(passage, day) && !hasArticle)) {
    const isCount = passage.follows("countCue", at) && !hasArticle;
    return !isCount && isBareAnswer(passage, "date", start, day.next) ? { ...match, weak: true } : undefined;
  }
  if (passage.expected === "ordinal" || passage.term("listItem", day.next)) return undefined;
  const inDigits = passage.digits(start) !== undefined;
  const endsSentence = isDotted(passage, day) && cued && passage.term("dateCue", at) && isAsked;
  if (!passage.standsAlone(day.next) && !endsSentence) {
    return isAsked && inDigits && hasArticle && !passage.term("ordinalNoun", day.next)
      ? { ...match, weak: true }
      : undefined;
  }
  if (inDigits) return cued || isAsked || day.value > LAST_LIKELY_PLACE ? match : undefined;
  if (hasArticle && (isAsked || (cued && day.value > LAST_LIKELY_PLACE) || isOn(passage, at))) return match;
  return isAsked && at === 0 ? { ...match, weak: true } : undefined;
}

const isOn = (passage: Passage, at: number) => passage.follows("on", at) || passage.term("on", at) !== undefined;

/** `cued` says that the words before call for a date. */
export function calendarDayAt(passage: Passage, at: number, cued: boolean): CalendarDay | undefined {
  const start = passage.skip("definiteArticle", at);
  return (
    byName(passage, at) ??
    inFigures(passage, start, cued) ??
    dayThenMonth(passage, start) ??
    monthThenDay(passage, at) ??
    dayAlone(passage, at, start, cued)
  );
}
