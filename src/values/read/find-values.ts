import type { Found } from "../found.ts";
import { Passage, type ReadingContext } from "./passage.ts";
import { scan } from "./scan.ts";

export type { ReadingContext };

/**
 * Every whole value in a text, in order and not overlapping. Every digit lies in one of them: figures that name
 * nothing, such as "February 30" or "25:61", come back as a `code`.
 *
 * @example findValues("2 desks by Friday", { language: english, today: "2027-01-04" }) // 2 and "2027-01-08"
 */
export function findValues(text: string, context: ReadingContext): Found[] {
  return scan(new Passage(text, context)).map(({ found }) => found);
}
