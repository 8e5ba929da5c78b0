import { addDays, isDay } from "../../values/calendar.ts";
import { invalidDefinition } from "../errors.ts";
import type { Slot, SlotOptions } from "./slot.ts";
import { readWritten } from "./written.ts";

const MINUTES_A_DAY = 1_440;
const MAX_DAYS = 3_650;

/**
 * A day on the customer's calendar, such as "2027-01-08". `future` starts tomorrow; `past` ends today.
 * `follows` names the slot of a first day, from which "Monday" and "for 3 nights" are then counted.
 */
export function date({
  future = false,
  past = false,
  ...options
}: SlotOptions<string> & { future?: boolean; past?: boolean; follows?: string } = {}): Slot<string> {
  if (future && past) invalidDefinition("date({ future: true, past: true }) allows nothing: keep one of them.");
  return {
    ...options,
    kind: "date",
    find: (message) => message.values("date"),
    format:
      'as said, in English ("next Friday", "March 12", "in 3 days"), or YYYY-MM-DD; "+=1 day" and "-=2 days" move the present day',
    parse: (written, { today }) => readWritten("date", written, today),
    shift(day, shift) {
      const days = "by" in shift && shift.unit ? shift.by / MINUTES_A_DAY : Number.NaN;
      return Number.isInteger(days) && Math.abs(days) <= MAX_DAYS ? addDays(day, days) : undefined;
    },
    holds: isDay,
    limit(day, { today, words }) {
      if (future && day <= today) return words("notFuture");
      return past && day > today ? words("notPast") : undefined;
    },
  };
}
