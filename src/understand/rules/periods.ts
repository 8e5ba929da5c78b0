import { addDays, weekdayOf } from "../../values/calendar.ts";
import type { Found } from "../../values/found.ts";
import { type Language, perLanguage } from "../../values/languages/index.ts";
import type { Period } from "../../values/languages/sections/dialog.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import type { Word } from "../../values/words.ts";

const finderOf = perLanguage(({ dialog: { periods } }) =>
  phraseFinder(
    Object.entries(periods).flatMap(([period, texts]) => texts.map((text) => [text, period as Period] as const)),
  ),
);

/** A period's first and last day, counted from today. Weeks start on Monday. */
function boundsOf(period: Period, today: string): [first: number, last: number] {
  const sunday = (7 - weekdayOf(today)) % 7;
  const bounds: Record<Period, [number, number]> = {
    soonest: [0, 3],
    thisWeek: [0, sunday],
    weekend: [Math.max(0, sunday - 1), sunday],
    nextWeek: [sunday + 1, sunday + 7],
  };
  return bounds[period];
}

/** "Next week" is a date with seven readings, so the customer is asked which, or a list is narrowed to them. */
export function findPeriods(
  words: readonly Word[],
  { language, today }: { language: Language; today: string },
): Found<"date">[] {
  return finderOf(language)(words).flatMap(({ start, end, meanings }) =>
    meanings.map((period) => {
      const [first, last] = boundsOf(period, today);
      const later = Array.from({ length: last - first }, (_, index) => addDays(today, first + index + 1));
      return { kind: "date", start, end, readings: [addDays(today, first), ...later] };
    }),
  );
}
