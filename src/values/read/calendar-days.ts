import { type DayParts, monthFrom, nearestDay } from "./days.ts";
import { dayInFigures } from "./figure-days.ts";
import type { Role } from "./lexicon.ts";
import { endOfMonthAt, holidayAt, isMonth, monthAt, weekdayOfMonthAt, withYear } from "./months.ts";
import { isBareAnswer, isDotted, ordinalNumber } from "./numbers.ts";
import { smallNumber } from "./numerals.ts";
import type { Passage, Read } from "./passage.ts";

/** A day named by its place in the calendar. `value` holds each way to read it. */
export type CalendarDay = Read<DayParts[]> & { weak?: boolean };

type Certainty = "sure" | "weak" | undefined;
type Day = Read<number> & { isOrdinal: boolean };

/** "The 2nd" is likelier a place in a list, and "the 9th" a day. */
const LAST_LIKELY_PLACE = 5;
const JOINERS: readonly Role[] = ["to", "or", "and"];

export const isDateCued = (passage: Passage, at: number): boolean =>
  passage.follows("dateCue", at) || passage.term("dateCue", at) !== undefined;

function dayAt(passage: Passage, at: number): Day | undefined {
  const ordinal = ordinalNumber(passage, at);
  const day = ordinal ?? (passage.term("one", at) && passage.words.oneIsArticle ? undefined : smallNumber(passage, at));
  return day && day.value >= 0 ? { ...day, isOrdinal: ordinal !== undefined } : undefined;
}

/** "8 January", "the 8th of this month", "8. Januar 2027" */
function dayThenMonth(passage: Passage, at: number): CalendarDay | undefined {
  const day = dayAt(passage, at);
  if (!day) return undefined;
  const of = passage.term("of", day.next);
  const monthStart = of?.next ?? (passage.isAttached(day.next) ? passage.skipSymbol("-", day.next) : day.next);
  const month = monthAt(passage, monthStart);
  if (!month) return undefined;
  // "2 in March", "2 next month" and "for 2 March 5th" count something.
  const isLoose = passage.term("preposition", day.next) ?? passage.term("relativeMonth", day.next);
  const isCount = !day.isOrdinal && (isLoose || dayAt(passage, month.next)?.isOrdinal);
  const isMarked = of || (day.isOrdinal && passage.digits(at)) || month.value.year;
  if (isCount || !(isMarked || isMonth(passage, monthStart, month.next))) return undefined;
  return { value: [{ day: day.value, ...month.value }], next: month.next };
}

/** "January 8, 2027", "Jan. 8th", "next month, on the 8th" */
function monthThenDay(passage: Passage, at: number): CalendarDay | undefined {
  const month = monthAt(passage, at);
  if (!month) return undefined;
  const afterMonth = passage.skipAbbreviationDot(month.next);
  const dayStart = passage.skip("definiteArticle", passage.skip("on", passage.skipSymbol(",", afterMonth)));
  const day = dayAt(passage, dayStart);
  if (!day || passage.term("listItem", day.next)) return undefined;
  const isCardinalAllowed = dayStart === afterMonth && !month.value.year && !passage.words.ordinalDot;
  const isMarked = day.isOrdinal && passage.digits(dayStart);
  if (!(day.isOrdinal || isCardinalAllowed) || !(isMarked || isMonth(passage, at, day.next))) return undefined;
  const dated = month.value.year ? { ...month, next: day.next } : withYear(passage, month.value.month, day.next);
  // The year of "March 3-5, 2028" is that of both days.
  const joined = passage.afterJoiner(at, day.next);
  const last = joined === undefined ? undefined : dayAt(passage, joined);
  const shared = last && withYear(passage, month.value.month, last.next).value;
  return { value: [{ day: day.value, ...shared, ...dated.value }], next: dated.next };
}

/** The first day of "3 to 5 March", or of "28th to 2nd of March", which starts in February. */
function startOfRange(passage: Passage, at: number, day: Day): CalendarDay | undefined {
  const joined = passage.afterJoiner(at, day.next);
  if (joined === undefined) return undefined;
  const endAt = passage.skip("definiteArticle", joined);
  const inFigures = day.isOrdinal ? dayInFigures(passage, endAt, true) : undefined;
  const [end] = (dayThenMonth(passage, endAt) ?? inFigures)?.value ?? [];
  const endDay = end && nearestDay(end, passage.today);
  if (!end || !endDay || (end.day <= day.value && !day.isOrdinal)) return undefined;
  const isAlternative = end.day <= day.value && passage.term("or", day.next);
  const month = monthFrom(endDay, end.day > day.value || isAlternative ? 0 : -1);
  return { value: [{ ...month, day: day.value }], next: day.next };
}

/** The second day of "March 3-5", with the year that may follow. */
function endOfRange(passage: Passage, at: number, day: Day): CalendarDay | undefined {
  if (!passage.standsAlone(day.next) || passage.term("dayPart", day.next)) return undefined;
  if (!passage.isDash(at - 1) && !passage.termsAt(at - 1).some(({ role }) => JOINERS.includes(role))) return undefined;
  // A month, a day with its suffix and a joiner take up to five tokens.
  for (let start = at - 3; start >= at - 5; start--) {
    const first = monthThenDay(passage, start) ?? dayThenMonth(passage, start);
    const [parts] = first?.value ?? [];
    if (!first || !parts?.month || parts.day >= day.value || passage.afterJoiner(start, first.next) !== at) continue;
    const { value, next } = withYear(passage, parts.month, day.next);
    return { value: [{ ...parts, ...value, day: day.value }], next };
  }
  return undefined;
}

/** How sure it is that an ordinal with no month is a day, and not a place in a list or a floor. */
function certaintyOfOrdinal(passage: Passage, at: number, start: number, day: Day, cued: boolean): Certainty {
  if (passage.expected === "ordinal" || passage.term("listItem", day.next)) return undefined;
  const isAsked = passage.expected === "date";
  const isOn = passage.follows("on", at) || passage.term("on", at) !== undefined;
  const isHigh = day.value > LAST_LIKELY_PLACE;
  const hasArticle = start > at;
  const inDigits = passage.digits(start) !== undefined;
  if (!passage.standsAlone(day.next)) {
    if (!inDigits || !hasArticle || passage.term("ordinalNoun", day.next)) return undefined;
    return isOn ? "sure" : isAsked ? "weak" : undefined;
  }
  if (inDigits) return cued || isAsked || isHigh ? "sure" : undefined;
  if (hasArticle && (isAsked || isOn || (cued && isHigh))) return "sure";
  return isAsked && at === 0 ? "weak" : undefined;
}

/** "on the 9th", or "9" where a date was asked for. */
function dayAlone(passage: Passage, at: number, start: number, cued: boolean): CalendarDay | undefined {
  const day = dayAt(passage, start);
  if (!day || day.value < 1 || day.value > 31) return undefined;
  const inRange = startOfRange(passage, at, day) ?? endOfRange(passage, at, day);
  if (inRange) return inRange;

  const match = { value: [{ day: day.value }], next: day.next };
  if (day.isOrdinal && (start > at || !isDotted(passage, day))) {
    const certainty = certaintyOfOrdinal(passage, at, start, day, cued);
    return certainty && { ...match, weak: certainty === "weak" };
  }
  const isCount = start === at && passage.follows("countCue", at);
  return !isCount && isBareAnswer(passage, "date", start, day.next) ? { ...match, weak: true } : undefined;
}

/** `cued` says that the words before call for a date. */
export function calendarDayAt(passage: Passage, at: number, cued: boolean): CalendarDay | undefined {
  const start = passage.skip("definiteArticle", at);
  return (
    holidayAt(passage, at) ??
    endOfMonthAt(passage, at) ??
    weekdayOfMonthAt(passage, start) ??
    dayInFigures(passage, start, cued) ??
    dayThenMonth(passage, start) ??
    monthThenDay(passage, at) ??
    dayAlone(passage, at, start, cued)
  );
}
