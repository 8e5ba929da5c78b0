import { isObject } from "../values/json.ts";
import { faultOf } from "./faults.ts";

const MAX_ATTEMPTS = 4;
const FIRST_DELAY_MS = 250;

/** How long to wait before trying again, or undefined if that would not help. */
export function retryDelay(error: unknown, attempt: number): number | undefined {
  if (attempt >= MAX_ATTEMPTS || !isObject(error) || faultOf(error) !== "busy") return undefined;
  const { responseHeaders } = error;
  const askedForMs = isObject(responseHeaders) ? Number(responseHeaders["retry-after"]) * 1_000 || 0 : 0;
  // Jitter keeps conversations that were turned away together from coming back together.
  return askedForMs + FIRST_DELAY_MS * 2 ** (attempt - 1) * (0.5 + Math.random() / 2);
}
