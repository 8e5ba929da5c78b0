import type { Found } from "../found.ts";
import { Passage, type ReadingContext } from "./passage.ts";
import { scan, scanParts } from "./scan.ts";

export type { ReadingContext };

/**
 * Every whole value in a text, in order and not overlapping. Every digit lies in one of them. What names nothing
 * ("February 30") or cannot be read whole ("2pm Pacific") comes back as a `code`.
 *
 * @example findValues("2 desks by Friday", { language: english, today: "2027-01-04" }) // 2 and "2027-01-08"
 */
export function findValues(text: string, context: ReadingContext): Found[] {
  return scan(new Passage(text, context)).map(({ found }) => found);
}

/** The same, but "2pm Pacific" yields its time. For checking each value that a text states, never for acting on one. */
export function findValueParts(text: string, context: ReadingContext): Found[] {
  return scanParts(new Passage(text, context)).map(({ found }) => found);
}
