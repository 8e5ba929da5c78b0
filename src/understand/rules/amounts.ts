import { plainSlotsOf } from "../../agent/slots/paths.ts";
import type { Shift, Slots } from "../../agent/slots/slot.ts";
import type { Json } from "../../values/json.ts";
import { findValues } from "../../values/read/find-values.ts";
import type { Stay } from "../../values/read/stays.ts";
import { findStays } from "../../values/read/stays.ts";
import type { Span } from "../../values/span.ts";
import { contains, overlaps } from "../../values/span.ts";
import { wordsOf } from "../../values/words.ts";
import type { Scope } from "../context.ts";
import { currentOf } from "../context.ts";
import type { Reading } from "./reading.ts";
import type { SlotName } from "./slot-names.ts";
import type { Term } from "./terms.ts";

// Terms that take several words to read: a count with its unit, and a change of what a slot holds.

/** Long enough for any number in words. */
const REACH = 40;

type Count = Span & { count: number };

const spanOver = (...spans: (Span | undefined)[]): Span => ({
  start: Math.min(...spans.flatMap((span) => span?.start ?? [])),
  end: Math.max(...spans.flatMap((span) => span?.end ?? [])),
});

/** The number or article just before some words. It is read without them, as beside "days" it would be a duration. */
function countBefore(reading: Reading, { start: end }: Span): Count | undefined {
  const { text, situation } = reading.parsed;
  const offset = Math.max(0, end - REACH);
  const lead = text.slice(offset, end).replace(/[\s-]+$/, "");
  const number = findValues(lead, situation).find((found) => found.end === lead.length);
  if (number?.kind === "number" && number.readings.length === 1)
    return { start: offset + number.start, end: offset + number.end, count: number.readings[0] };
  const last = number ? undefined : wordsOf(lead).at(-1);
  const isArticle = last?.end === lead.length && situation.language.dialog.cues.article.includes(last.text);
  return isArticle ? { start: offset + last.start, end: offset + last.end, count: 1 } : undefined;
}

/** A count with the word that makes it a change: "two more", "plus 4", "one less", "3 nights more". */
function withDirection(reading: Reading, count: Count, whole: Span): Span & { shift?: Shift } {
  for (const [operator, sign] of [
    ["increase", 1],
    ["decrease", -1],
  ] as const) {
    const cue = reading.cuesOf(operator, whole)[0] ?? reading.after(operator, whole) ?? reading.before(operator, whole);
    if (cue) return { ...spanOver(whole, cue), shift: { by: sign * count.count } };
  }
  return count.count < 0 ? { ...whole, shift: { by: count.count } } : whole;
}

const termFor = (span: Span & { shift?: Shift }, slots: readonly string[], readings: readonly Json[] = []): Term => ({
  ...span,
  fits: new Map(slots.map((slot) => [slot, readings])),
});

function namedCounts(reading: Reading, names: readonly SlotName[], slots: Slots): Term[] {
  const isDate = (name: Span) => reading.parsed.values.some((found) => found.kind === "date" && overlaps(found, name));
  return names.flatMap((name) => {
    const counted = name.meanings.filter((slot) => slots[slot]?.kind === "number" && !name.isGeneric);
    const change = reading.before("increase", name) ?? reading.before("decrease", name);
    const another = reading.before("oneMore", name);
    if (counted.length === 0 || isDate(name)) return [];
    if (another) return [termFor({ ...spanOver(another, name), shift: { by: 1 } }, counted)];
    const count = countBefore(reading, change ?? name);
    return count ? [termFor(withDirection(reading, count, spanOver(count, name)), counted, [count.count])] : [];
  });
}

function shifts(reading: Reading, within: Span, scope: Scope): Term[] {
  const slots = Object.entries(plainSlotsOf(scope.slots));
  const takersOf = (shift: Shift) =>
    slots.flatMap(([name, slot]) => {
      const current = currentOf(scope, name);
      return current !== undefined && current !== null && slot.shift?.(current, shift) !== undefined ? [name] : [];
    });
  const ofValues = reading.parsed.values.map((found): Span & { shift?: Shift } => {
    const clause = reading.clauseOf(found);
    if (found.kind === "number") return withDirection(reading, { ...found, count: found.readings[0] }, found);
    const [[later], [sooner]] = [reading.cuesOf("later", clause), reading.cuesOf("sooner", clause)];
    if (found.kind !== "duration" || !later === !sooner) return found;
    return {
      ...spanOver(found, later ?? sooner),
      shift: { by: found.readings[0] * (later ? 1 : -1), unit: "minutes" },
    };
  });
  const ofWords = (
    [
      ["oneMore", { by: 1 }],
      ["oneFewer", { by: -1 }],
      ["double", { times: 2 }],
      ["halve", { times: 0.5 }],
    ] as const
  ).flatMap(([operator, shift]) => reading.cuesOf(operator, within).map((cue) => ({ ...cue, shift })));
  return [...ofValues, ...ofWords].flatMap(({ start, end, shift }) =>
    shift && takersOf(shift).length > 0 ? [termFor({ start, end, shift }, takersOf(shift))] : [],
  );
}

/** What a message says of a date that follows another, without naming a day: "for 3 nights", "the same day". */
function stays(reading: Reading, scope: Scope): Term[] {
  const followers = Object.keys(scope.slots).filter((name) => scope.slots[name]?.follows);
  const slot = followers.length === 1 ? followers[0] : followers.find((name) => scope.asked.includes(name));
  if (!slot) return [];
  const { text, values, situation } = reading.parsed;
  // Once there is a last day, "add 2 days" and "the next day" would count from that one, and not from the first.
  const isMeant = (stay: Stay) =>
    !values.some((value) => value.kind === "date" && overlaps(value, stay)) &&
    (stay.isCued || !reading.has("question", reading.clauseOf(stay))) &&
    (currentOf(scope, slot) === undefined || (stay.isLength && !reading.has("another", reading.clauseOf(stay))));
  return findStays(text, situation)
    .filter(isMeant)
    .map(({ start, end, days }) => ({ ...termFor({ start, end }, [slot]), days }));
}

export function findAmounts(reading: Reading, within: Span, scope: Scope, names: readonly SlotName[]): Term[] {
  const all = [
    ...namedCounts(reading, names, plainSlotsOf(scope.slots)),
    ...shifts(reading, within, scope),
    ...stays(reading, scope),
  ];
  const terms: Term[] = [];
  for (const term of all) {
    if (contains(within, term) && reading.isFree(term) && !terms.some((kept) => overlaps(kept, term))) terms.push(term);
  }
  return terms;
}
