import type { Shift } from "../../agent/slots/slot.ts";
import { isDayPart } from "../../values/day-parts.ts";
import { DAY } from "../../values/read/durations.ts";
import { findValues } from "../../values/read/find-values.ts";
import { spellOut } from "../../values/read/phrases.ts";
import { findStays } from "../../values/read/stays.ts";
import { overlaps, type Span, spansWithin } from "../../values/span.ts";
import { currentOf, type Scope, slotsWhere } from "../context.ts";
import type { Reading } from "./reading.ts";
import type { SlotName } from "./slot-names.ts";
import type { Term } from "./term.ts";

// Terms that take several words to read: a count with its unit, and a change of what a slot holds.

/** Long enough for any number in words. */
const REACH = 40;

const SHIFTS = [
  ["oneMore", { by: 1 }],
  ["oneFewer", { by: -1 }],
  ["double", { times: 2 }],
  ["halve", { times: 0.5 }],
] as const;

type Amount = Span & { shift?: Shift };

const spanOver = (a: Span, b: Span): Span => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) });

/** The number or article just before some words. It is read without them, as beside "days" it would be a duration. */
function countBefore(reading: Reading, words: Span): { start: number; count: number } | undefined {
  const { text, situation } = reading.parsed;
  const offset = Math.max(0, words.start - REACH);
  const lead = text.slice(offset, words.start).replace(/[\s-]+$/, "");
  const found = findValues(lead, situation).find(({ end }) => end === lead.length);
  if (found?.kind === "number" && found.readings.length === 1)
    return { start: offset + found.start, count: found.readings[0] };
  const last = /\p{L}+$/u.exec(lead);
  const isArticle = !found && last && situation.language.dialog.cues.article.includes(last[0].toLowerCase());
  return isArticle ? { start: offset + last.index, count: 1 } : undefined;
}

/** A count with the word that makes it a change: "two more", "plus 4", "one less", "3 nights more". */
function withDirection(reading: Reading, count: number, span: Span): Amount {
  for (const operator of ["increase", "decrease"] as const) {
    const cue = reading.cuesOf(operator, span)[0] ?? reading.after(operator, span) ?? reading.before(operator, span);
    if (cue) return { ...spanOver(span, cue), shift: { by: operator === "increase" ? count : -count } };
  }
  return count < 0 ? { ...span, shift: { by: count } } : span;
}

/** What is said of a unit: how many, or how many more. */
function amountOf(reading: Reading, unit: Span): (Amount & { count: number }) | undefined {
  const another = reading.before("oneMore", unit);
  if (another) return { ...spanOver(another, unit), shift: { by: 1 }, count: 1 };
  const { start = 0, count } = countBefore(reading, reading.before(["increase", "decrease"], unit) ?? unit) ?? {};
  const span = { start, end: unit.end };
  // "€100 a night" is a rate.
  const isRate = reading.parsed.values.some(
    (value) => (value.kind === "money" || value.kind === "number") && reading.isJustBefore(value, span),
  );
  return count === undefined || (count === 1 && isRate) ? undefined : { ...withDirection(reading, count, span), count };
}

/** "3 nights", "two more guests", "another night" */
export function namedCounts(reading: Reading, names: readonly SlotName[], scope: Scope): Term[] {
  const numbers = slotsWhere(scope, ({ kind }) => kind === "number");
  return names.flatMap((name): Term[] => {
    const slots = name.isGeneric ? [] : name.meanings.filter((slot) => numbers.includes(slot));
    if (slots.length === 0) return [];
    const amount = amountOf(reading, name);
    if (!amount) return [];
    const { count, ...term } = amount;
    return [{ ...term, fits: new Map(slots.map((slot) => [slot, [count]])), hasUnit: true }];
  });
}

/** "One more night" and "two days less" move a day that is booked. */
function changesOfStay(reading: Reading, scope: Scope): Amount[] {
  if (slotsWhere(scope, ({ isBooked }) => isBooked).length === 0) return [];
  const { words, situation } = reading.parsed;
  const { language } = situation;
  const units = [language.values.markers.night, language.values.names.timeUnit[DAY] ?? ""];
  const spelt = units.flatMap((unit) => spellOut(unit, language));
  return words.flatMap((word) => {
    const { start = 0, end = 0, shift } = (spelt.includes(word.text) && amountOf(reading, word)) || {};
    return shift && "by" in shift ? { start, end, shift: { by: shift.by * DAY, unit: "minutes" as const } } : [];
  });
}

/** "The same day", "the next day", "the day before", where a slot has a day to count from. */
function neighbouringDays(reading: Reading, scope: Scope): Amount[] {
  if (slotsWhere(scope, ({ unshifted }) => unshifted).length === 0) return [];
  const { text, situation, values, words } = reading.parsed;
  const named = findStays(text, situation).filter(({ isLength }) => !isLength);
  // The "evening" of "the evening before" is left for a pick.
  const before = reading.cuesOf("dayBefore").map((cue) => {
    const own = spansWithin(words, cue);
    const part = own.findIndex((word) => isDayPart(word.text, situation.language));
    return { start: own[part + 1]?.start ?? cue.start, end: cue.end, days: [-1] };
  });
  return [...named, ...before]
    .filter((span) => !values.some((value) => value.kind === "date" && overlaps(value, span)))
    .map(({ start, end, days: [days = 0] }) => ({ start, end, shift: { by: days * DAY, unit: "minutes" } }));
}

/** "Two more", "an hour later", "double it", for the slots whose values can be changed so. */
export function shiftTerms(reading: Reading, scope: Scope): Term[] {
  const ofValues = reading.parsed.values.map((found): Amount => {
    if (found.kind === "number") return withDirection(reading, found.readings[0], found);
    const clause = reading.clauseOf(found);
    const [sooner] = reading.cuesOf("sooner", clause);
    // "Push my flight back a day", "move it by a week"
    const pushed =
      !sooner && reading.has("move", clause)
        ? (reading.before("back", found, 1) ?? reading.before("below", found))
        : undefined;
    const later = reading.cuesOf("later", clause)[0] ?? pushed ?? reading.after("increase", found);
    const cue = later ?? sooner;
    if (found.kind !== "duration" || !cue || (later && sooner)) return found;
    // The cue may be a flow's phrase: "postpone my flight by a day".
    const span = reading.isFree(cue) ? spanOver(found, cue) : found;
    return { ...span, shift: { by: found.readings[0] * (later ? 1 : -1), unit: "minutes" } };
  });
  const ofWords = SHIFTS.flatMap(([operator, shift]) => reading.cuesOf(operator).map((cue) => ({ ...cue, shift })));
  const ofDays = [...neighbouringDays(reading, scope), ...changesOfStay(reading, scope)];
  return [...ofValues, ...ofWords, ...ofDays].flatMap(({ start, end, shift }) => {
    const takers = slotsWhere(scope, (slot, name) => {
      const current = currentOf(scope, name) ?? slot.unshifted;
      return shift && current !== undefined && slot.shift?.(current, shift) !== undefined;
    });
    return takers.length > 0 ? [{ start, end, shift, fits: new Map(takers.map((slot) => [slot, []])) }] : [];
  });
}
