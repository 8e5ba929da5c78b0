import type { Slot, SlotOptions } from "./slot.ts";
import { isString } from "./slot.ts";
import { readWritten } from "./written.ts";

export function email(options: SlotOptions<string> = {}): Slot<string> {
  return {
    remember: true,
    ...options,
    kind: "email",
    find: (message) => message.values("email"),
    format: "exactly as written",
    parse: (written, { today, isSaid }) => readWritten("email", written, today).filter(isSaid),
    isVerbatim: true,
    holds: isString,
  };
}
