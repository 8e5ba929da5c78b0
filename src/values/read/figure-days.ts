import type { DayParts } from "./days.ts";
import { parseFraction } from "./figures.ts";
import type { Passage, Read } from "./passage.ts";

/** A year in two digits lies at most this far ahead. */
const YEARS_AHEAD = 20;

const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)(?:\2(\d\d|\d{4}))?$/;

function fullYear(written: string, today: string): number {
  if (written.length === 4) return Number(written);
  const latest = Number(today.slice(0, 4)) + YEARS_AHEAD;
  return latest - ((latest - Number(written)) % 100);
}

/** "2027-01-08", "03/04", "8.1.2027", "8.1." */
export function dayInFigures(passage: Passage, at: number, cued: boolean): Read<DayParts[]> | undefined {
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
