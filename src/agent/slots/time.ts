import { isTime } from "../../values/calendar.ts";
import type { Slot, SlotOptions } from "./slot.ts";
import { readWritten } from "./written.ts";

/** A time on the customer's clock, such as "18:30". With `check` ruling out 07:00, "at 7" means 19:00. */
export function time(options: SlotOptions<string> = {}): Slot<string> {
  return {
    ...options,
    kind: "time",
    find: (message) => message.values("time"),
    format: 'HH:MM on the 24-hour clock; "+=30 minutes" moves the present time',
    parse: (written, { today }) => (isTime(written) ? [written] : readWritten("time", written, today)),
    shift(current, shift) {
      if (!("by" in shift && shift.unit)) return undefined;
      const moved = new Date(Date.parse(`1970-01-01T${current}Z`) + shift.by * 60_000).toJSON();
      return moved?.startsWith("1970-01-01") ? moved.slice(11, 16) : undefined;
    },
    holds: isTime,
  };
}
