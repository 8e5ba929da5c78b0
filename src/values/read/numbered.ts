import type { Phrases } from "../languages/sections/values.ts";

/** Lists phrases under consecutive numbers. */
export function numbered(first: number, phrases: readonly Phrases[]): Record<number, Phrases> {
  return Object.fromEntries(phrases.map((entry, index) => [first + index, entry]));
}
