import { render } from "../../agent/render.ts";
import { entriesIn, listsIn, plainSlotsOf } from "../../agent/slots/paths.ts";
import type { SlotMatch, Utterance } from "../../agent/slots/slot.ts";
import type { Found, ValueKind } from "../../values/found.ts";
import type { Json } from "../../values/json.ts";
import { findAnswer } from "../../values/read/find-answer.ts";
import { contains, lengthOf, overlaps, type Span } from "../../values/span.ts";
import { currentOf, isAskedFor, type Scope, slotsWhere } from "../context.ts";
import { namedCounts, shiftTerms } from "./amounts.ts";
import { isSuperlative, stayTerms } from "./dates.ts";
import { findItems, findOptions } from "./items.ts";
import type { Reading } from "./reading.ts";
import { findSlotNames, type SlotName } from "./slot-names.ts";
import type { Term } from "./term.ts";

const MAX_TERMS = 48;

/** Unknown words where a slot's value would stand: after its name, or in a list as an entry of its own. */
function candidatesFor(reading: Reading, within: Span, { slots }: Scope, name: string): Span[] {
  const names = findSlotNames(reading, within, slots);
  const isKey = listsIn(slots).some(({ key }) => key === name);
  const isNamed = (run: Span) =>
    names.some((own) => own.meanings.includes(name) && own.end <= run.start && reading.wordsBetween(own, run) <= 1);
  const isProper = (run: Span) =>
    /^\p{Lu}\S* \p{Lu}/u.test(reading.quote(run)) && !reading.before(["from", "to", "at"], run, 1);
  const runs = reading.fork(names).unknownRuns(within).slice(0, MAX_TERMS);
  return runs.filter((run) => isNamed(run) || (isKey && (isProper(run) || reading.before("another", run))));
}

export function utteranceOf(reading: Reading, within: Span, scope: Scope, name: string): Utterance {
  const { text, values, situation } = reading.parsed;
  const { question } = scope.context;
  const isAsked = isAskedFor(scope, name);
  // The question tells that a bare "7" is a time. In "make it 7" it is the number given earlier, if there is a slot for one.
  const isExpected = (kind: ValueKind) => {
    if (kind === "number" || !reading.has("correction")) return isAsked;
    const hasCount = slotsWhere(scope, (slot) => slot.kind === "number").length > 0;
    return !hasCount && (isAsked || (kind !== "date" && currentOf(scope, name) !== undefined));
  };
  return {
    ...situation,
    text,
    question: isAsked && question ? render(question.prompt, situation).text : undefined,
    values<Kind extends ValueKind>(kind: Kind) {
      const answers = isExpected(kind) ? findAnswer(kind, text, situation).slice(0, MAX_TERMS) : [];
      const others = values.filter((value) => value.kind === kind && !answers.some((one) => overlaps(one, value)));
      const isForPick = !isAsked && (question?.about === "pick" || currentOf(scope, name) !== undefined);
      return [...answers, ...(others as Found<Kind>[])].filter((one) => !isForPick || !isSuperlative(reading, one));
    },
    candidates: () => candidatesFor(reading, within, scope, name),
    options: (options) => findOptions(reading, within, options, isAsked),
    items: (catalog) => findItems(reading, within, catalog, scope, isAsked),
  };
}

/** An entry that is known by a text answers to any word of it: "Tom", for Tom Berg. */
function entriesNamed(reading: Reading, within: Span, { slots, run }: Scope, name: string): SlotMatch<Json>[] {
  const holder = listsIn(slots).find(({ key, list }) => key === name && !list.fields[key]?.options);
  const keys = holder ? entriesIn(run, holder).map((entry) => entry[name]) : [];
  const named = keys.flatMap((key) => (typeof key === "string" ? [{ id: key, name: key }] : []));
  const matches = findOptions(reading, within, named, false);
  return matches.map((match) => ({ ...match, readings: match.readings.map(({ id }) => id) }));
}

/** "Friday or Saturday" is one term with two readings, and "oak, or else walnut" one with a fallback. */
function joinAlternatives(reading: Reading, terms: readonly Term[]): Term[] {
  const joined: Term[] = [];
  for (const term of terms) {
    const last = joined.at(-1);
    const between = { start: last?.end ?? 0, end: term.start };
    const shared = [...term.fits].filter(([slot]) => last?.fits.has(slot));
    const isFallback = reading.has("otherwise", between);
    const isAlternative = reading.has("alternative", between) && reading.isExplained(between);
    if (!last || shared.length === 0 || !(isFallback || isAlternative)) {
      joined.push(term);
      continue;
    }
    last.end = term.end;
    for (const [slot, readings] of shared) {
      if (isFallback) last.otherwise = [...(last.otherwise ?? []), ...(readings.length === 1 ? readings : [])];
      else last.fits.set(slot, [...(last.fits.get(slot) ?? []), ...readings]);
    }
  }
  return joined;
}

/** All that a stretch of the message holds for some slots, in order. No name of an item holds one of the `operators`. */
export async function findTerms(reading: Reading, within: Span, scope: Scope, names: SlotName[], operators: Span[]) {
  const terms: Term[] = [];
  const hasRoom = (span: Span) => contains(within, span) && reading.isFree(span) && terms.length < MAX_TERMS;
  const rivalOf = (span: Span) => terms.find((term) => overlaps(term, span));
  const shifts = shiftTerms(reading, scope);
  // "A day later" counts no days.
  const moves = shifts.filter(({ shift }) => shift && "unit" in shift);
  for (const term of [...moves, ...namedCounts(reading, names, scope), ...shifts, ...stayTerms(reading, scope)])
    if (hasRoom(term) && !rivalOf(term)) terms.push(term);

  const free = reading.fork([...terms, ...operators]);
  const found = Object.entries(plainSlotsOf(scope.slots)).map(async ([name, slot]) => {
    const matches = (await slot.find?.(utteranceOf(free, within, scope, name))) ?? [];
    return [...matches, ...entriesNamed(free, within, scope, name)].map((match) => ({ ...match, name }));
  });
  // Of two that overlap, the longer stands.
  const longestFirst = (await Promise.all(found)).flat().sort((a, b) => lengthOf(b) - lengthOf(a));
  for (const { name, readings, adds, ...span } of longestFirst) {
    if (readings.length === 0 || !hasRoom(span) || !free.isFree(span)) continue;
    const rival = rivalOf(span);
    const shift = adds && currentOf(scope, name) !== undefined ? { shift: { by: adds } } : {};
    if (!rival) terms.push({ ...span, ...shift, fits: new Map([[name, readings]]) });
    else if (contains(span, rival)) rival.fits.set(name, readings);
  }
  terms.sort((a, b) => a.start - b.start);
  return joinAlternatives(reading, terms);
}
