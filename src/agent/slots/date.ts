import { addDays, isDay } from "../../values/calendar.ts";
import { isObject } from "../../values/json.ts";
import { nearestTo, type Recurring } from "../../values/read/recurring.ts";
import { invalidDefinition } from "../errors.ts";
import { builtIn } from "../wording.ts";
import type { Shift, Slot, SlotOptions } from "./slot.ts";
import { readWritten } from "./written.ts";

const MINUTES_A_DAY = 1_440;
const MAX_DAYS = 3_650;
/** "Before March 12" is not that day, so the customer is asked which of those near it. */
const LIMIT = /^(?:any ?(?:day|time) )?(before|after) (.+)/i;

type DateOptions = SlotOptions<string> & { future?: boolean; past?: boolean; follows?: string };

export function daysOf(shift: Shift): number | undefined {
  const days = "by" in shift && shift.unit ? shift.by / MINUTES_A_DAY : Number.NaN;
  return Number.isInteger(days) && Math.abs(days) <= MAX_DAYS ? days : undefined;
}

/**
 * A day on the customer's calendar, such as "2027-01-08". `future` starts tomorrow; `past` ends today.
 * `follows` names the slot of a first day, from which "Monday" and "for 3 nights" are then counted.
 */
export function date({ future = false, past = false, ...options }: DateOptions = {}): Slot<string> {
  if (future && past) invalidDefinition("date({ future: true, past: true }) allows nothing: keep one of them.");
  return {
    ...options,
    kind: "date",
    find: (message) => message.values("date"),
    format:
      'as said, in English ("next Friday", "March 12", "in 3 days", "before May 5"), or YYYY-MM-DD; "+=1 day" and "-=2 days" move the present day',
    parse(written, { today, since }) {
      const [, side, limit = written] = LIMIT.exec(written) ?? [];
      const days = readWritten("date", limit, today, since);
      const near = side?.toLowerCase() === "before" ? [-3, -2, -1] : [1, 2, 3];
      return side ? days.flatMap((day) => near.map((by) => addDays(day, by))) : days;
    },
    shift(day, shift) {
      const days = daysOf(shift);
      return days === undefined ? undefined : addDays(day, days);
    },
    holds: isDay,
    limit(day, { today, words }) {
      if (future && day <= today) return words("notFuture");
      return past && day > today ? words("notPast") : undefined;
    },
  };
}

/** A day, or how many days it lies after one that only the flow knows, or after the Monday or the 22nd nearest to that. */
export type MovableDay = string | { days: number; near?: Recurring };

/**
 * As `date`, for a day that the flow suggests or that is booked already: "a day later" and "the same day" need no
 * date before them. `dayFrom` makes a day of the value, which the flow must check itself. "Monday" is the one nearest
 * to the present value, or with `booked`, to the flow's day.
 * @example const day = dayFrom(ticket.day, yield* known("day"));
 */
export function movableDate({
  booked = false,
  ...options
}: Omit<DateOptions, "check"> & { booked?: boolean } = {}): Slot<MovableDay> {
  const fixed: Slot<MovableDay> = date(options);
  return {
    ...fixed,
    unshifted: { days: 0 },
    ...(booked && { isInternal: true, isBooked: true }),
    recurring(near, current) {
      if (typeof current === "string") return nearestTo(current, near);
      return booked ? { days: 0, near } : near.day;
    },
    shift(day, shift) {
      if (typeof day === "string") return fixed.shift?.(day, shift);
      const days = daysOf(shift);
      return days === undefined ? undefined : { ...day, days: day.days + days };
    },
    holds: (value) => isDay(value) || (isObject(value) && Number.isInteger(value.days)),
    limit: (day, context) => (typeof day === "string" ? fixed.limit?.(day, context) : undefined),
    show: (day) => (typeof day === "string" ? day : builtIn("daysMoved", { days: day.days })),
  };
}

export const dayFrom = (base: string, day: MovableDay = base): string =>
  typeof day === "string" ? day : addDays(day.near ? nearestTo(base, day.near) : base, day.days);
