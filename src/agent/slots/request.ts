import type { Slot } from "./slot.ts";
import { isString } from "./slot.ts";

/** The whole message that asked for the flow, for a skill to work from. */
export function request(): Slot<string> {
  return { kind: "request", takes: () => true, isVerbatim: true, holds: isString };
}
