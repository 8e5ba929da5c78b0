import { addDays } from "../../values/calendar.ts";
import type { Found, ValueKind } from "../../values/found.ts";
import { addMonths } from "../../values/read/days.ts";
import { wordsOf } from "../../values/words.ts";
import type { Field } from "./fields.ts";
import { type Key, keysOfClaim } from "./keys.ts";
import { isSmallCount } from "./prose.ts";
import { MINUTES_IN_MONTH, readValues, type ValueContext } from "./read-values.ts";
import type { Reading } from "./reading.ts";
import type { Source } from "./source.ts";

type Wanted = readonly [ValueKind, Key];

const MINUTES_IN_UNITS = [60, 1_440, 10_080, MINUTES_IN_MONTH, 12 * MINUTES_IN_MONTH];

const wantedBy = (found: Found): Wanted[] => keysOfClaim(found).map((key) => [found.kind, key]);

/** A customer's "March 3", "the 3rd" or "Friday" is the next one. An agent's may be the last. */
function earlierDays(day: string, written: string, context: ValueContext): string[] {
  const monthsBack = [1, 12, 24].map((months) => addMonths(day, -months));
  const weekBack = !written.includes(" ") && addDays(day, -7) <= context.today ? addDays(day, -7) : undefined;
  // The words leave it open if they name the earlier day when they are read shortly before it.
  const names = (earlier: string, lead: number) =>
    readValues(written, { ...context, today: addDays(earlier, -lead) })[0]?.readings[0] === earlier;
  return [
    ...monthsBack.flatMap((earlier) => (earlier && names(earlier, 20) && names(earlier, 21) ? [earlier] : [])),
    ...(weekBack && names(weekBack, 2) && names(weekBack, 3) ? [weekBack] : []),
  ];
}

/** What else the same words can be to a tool, which knows no grammar. */
function otherForms(found: Found, written: string, context: ValueContext): Wanted[] {
  switch (found.kind) {
    case "duration":
      // "2 hours" against { duration: 2 }
      return MINUTES_IN_UNITS.map((unit) => ["duration", `unitless ${found.readings[0] / unit}`]);
    case "date": {
      // "in 3 days" against { days: 3 }
      const length = readValues(written.slice(written.indexOf(" ") + 1), context).find(
        ({ kind }) => kind === "duration",
      );
      if (length) return [...wantedBy(length), ...otherForms(length, written, context)];
      return earlierDays(found.readings[0], written, context).map((day) => ["date", day]);
    }
    case "number":
      return wantedBy({ ...found, kind: "money", readings: [{ amount: found.readings[0] }] });
    case "code":
      return /^[\d-]{7,}$/.test(written) ? wantedBy({ ...found, kind: "phone", readings: [written] }) : [];
    case "phone":
      return wantedBy({ ...found, kind: "code", readings: [written] });
    default:
      return [];
  }
}

function first<Item, Result>(items: readonly Item[], find: (item: Item) => Result | undefined): Result | undefined {
  for (const item of items) {
    const result = find(item);
    if (result !== undefined) return result;
  }
  return undefined;
}

/** Parts of these mean nothing, and words do not tell their currency or their unit. */
const NEVER_BY_WORDS: readonly ValueKind[] = ["money", "percent", "email", "link"];

const NEIGHBOUR_REACH = 24;

/** The words that back a value by standing in the evidence just so. A small number needs a neighbour: "Terminal 2". */
export function quotesOf(found: Found, text: string): string[] {
  const written = text.slice(found.start, found.end);
  if (NEVER_BY_WORDS.includes(found.kind)) return [];
  if (!isSmallCount(found) && !(found.kind === "time" && /^\d\d?$/.test(written))) return [written];
  const before = wordsOf(text.slice(Math.max(0, found.start - NEIGHBOUR_REACH), found.start)).at(-1);
  const [after] = wordsOf(text.slice(found.end, found.end + NEIGHBOUR_REACH));
  return [...(before ? [`${before.text} ${written}`] : []), ...(after ? [`${written} ${after.text}`] : [])];
}

/** The field that backs a value, by the cheapest search that finds one. */
export function lookUpValue(found: Found, sources: readonly Source[], reading: Reading): Field | undefined {
  const written = reading.text.slice(found.start, found.end);
  const search = (wanted: readonly Wanted[], how: "holding" | "mentioning") =>
    first(wanted, ([kind, key]) => first(sources, (source) => source[how](kind, key)));

  const wanted = wantedBy(found);
  const held = search(wanted, "holding");
  if (held) return held;
  const others = otherForms(found, written, reading);
  return (
    search(others, "holding") ??
    first(quotesOf(found, reading.text), (quote) => first(sources, (source) => source.quoting(quote))) ??
    search([...wanted, ...others], "mentioning")
  );
}

/** Every field that could back a value. */
export function fieldsHolding(found: Found, sources: readonly Source[], reading: Reading): Field[] {
  const wanted = [...wantedBy(found), ...otherForms(found, reading.text.slice(found.start, found.end), reading)];
  const fields = sources.flatMap((source) => [
    ...wanted.flatMap(([kind, key]) => source.everyWith(kind, key)),
    ...quotesOf(found, reading.text).flatMap((quote) => source.quoting(quote) ?? []),
  ]);
  return [...new Set(fields)];
}
