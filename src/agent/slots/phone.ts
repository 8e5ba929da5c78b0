import type { Slot, SlotOptions } from "./slot.ts";
import { isString } from "./slot.ts";
import { readWritten } from "./written.ts";

export function phone(options: SlotOptions<string> = {}): Slot<string> {
  return {
    remember: true,
    ...options,
    kind: "phone",
    find: (message) => message.values("phone"),
    format: "exactly as written",
    parse: (written, { today, isSaid }) => (isSaid(written) ? readWritten("phone", written, today) : []),
    isVerbatim: true,
    holds: isString,
  };
}
