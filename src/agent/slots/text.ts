import type { Slot, SlotOptions } from "./slot.ts";
import { isString } from "./slot.ts";

/** The customer's own words, verbatim. */
export function text({ max = 500, ...options }: SlotOptions<string> & { max?: number } = {}): Slot<string> {
  return {
    ...options,
    kind: "text",
    takes: ({ question }) => question !== undefined,
    format: "the customer's words, exactly as written",
    parse: (written, { isWritten }) => (isWritten(written) ? [written] : []),
    isVerbatim: true,
    holds: isString,
    limit: (value, { words }) => (value.length > max ? words("tooLong", { max }) : undefined),
  };
}
