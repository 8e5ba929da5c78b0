import { addDays } from "../../values/calendar.ts";
import type { Found, ValueKind } from "../../values/found.ts";
import { findValues } from "../../values/read/find-values.ts";
import { wordsOf } from "../../values/words.ts";
import { type Key, keysOfClaim, nationalPart } from "./field-values.ts";
import type { Field } from "./fields.ts";
import type { Reading, ReadingContext } from "./reading.ts";
import { isSmallCount, type Source } from "./source.ts";

type Wanted = readonly [ValueKind, Key];

const MINUTES_IN_UNITS = [60, 1_440, 10_080];
const YEARS_BACK = [1, 2];

const wantedBy = (found: Found): Wanted[] => keysOfClaim(found).map((key) => [found.kind, key]);

/** What else the same words can be to a tool, which knows no grammar. */
function otherForms(found: Found, written: string, { language, today }: ReadingContext): Wanted[] {
  const reread = (text: string, day = today) => findValues(text, { language, today: day });
  switch (found.kind) {
    case "duration":
      // "2 hours" against { duration: 2 }
      return MINUTES_IN_UNITS.map((unit) => ["duration", `unitless ${found.readings[0] / unit}`]);
    case "date": {
      // "in 3 days" against { days: 3 }
      const length = reread(written.slice(written.indexOf(" ") + 1)).find(({ kind }) => kind === "duration");
      if (length) return [...wantedBy(length), ...otherForms(length, written, { language, today })];
      // A customer's "March 3" is the next one, and an agent's may be the last.
      const [day] = found.readings;
      const past = YEARS_BACK.map((years) => `${Number(day.slice(0, 4)) - years}${day.slice(4)}`);
      const isYearless = (earlier: string) =>
        !Number.isNaN(Date.parse(earlier)) &&
        reread(written, addDays(earlier, -20)).some(({ readings }) => readings[0] === earlier);
      return past.filter(isYearless).map((earlier) => ["date", earlier]);
    }
    case "number":
      return [["money", `* ${found.readings[0]}`], ...(/^\d{3,}$/.test(written) ? [["code", written] as const] : [])];
    case "code":
      return /^[\d-]{7,}$/.test(written) ? [["phone", nationalPart(written)]] : [];
    case "phone":
      return [["code", written.replace(/\D/g, "")]];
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
function quotesOf(found: Found, text: string): string[] {
  const written = text.slice(found.start, found.end);
  if (NEVER_BY_WORDS.includes(found.kind)) return [];
  if (!isSmallCount(found)) return [written];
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
