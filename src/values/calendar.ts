import { memoize } from "./memoize.ts";

// Days and times are ISO text on the customer's wall clock: "2027-01-08", "18:30", "2027-01-08T18:30".
// So they are plain JSON, sort as text and need no time zone once read.

const DAY_MS = 86_400_000;

// A day past its month's end, such as February 30, is parsed as one of the next month.
export const isDay = (value: unknown): boolean =>
  typeof value === "string" &&
  /^\d{4}-\d\d-\d\d$/.test(value) &&
  new Date(value).getUTCDate() === Number(value.slice(8));

export const isTime = (value: unknown): boolean => typeof value === "string" && /^([01]\d|2[0-3]):[0-5]\d$/.test(value);

export const isDayAndTime = (value: unknown): boolean =>
  typeof value === "string" && value[10] === "T" && isDay(value.slice(0, 10)) && isTime(value.slice(11));

function dayOf(epochMs: number): string {
  return new Date(epochMs).toISOString().slice(0, 10);
}

export const daysBetween = (first: string, last: string): number => (Date.parse(last) - Date.parse(first)) / DAY_MS;

export function addDays(day: string, count: number): string {
  return dayOf(Date.parse(day) + count * DAY_MS);
}

/** 0 is Sunday. */
export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay();
}

// Swedish is the locale that writes dates the ISO way.
const isoDayIn = memoize((timeZone) => new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short" }));

export function todayIn(timeZone: string, now: number): string {
  return timeZone === "UTC" ? dayOf(now) : isoDayIn(timeZone).format(now);
}

const isoClockIn = memoize(
  (timeZone) => new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" }),
);

/** An instant on a wall clock, such as "2027-01-08T18:30". */
export function clockIn(timeZone: string, instant: number): string {
  return isoClockIn(timeZone).format(instant).replace(" ", "T");
}
