import { listsIn, plainSlotsOf } from "../../agent/slots/paths.ts";
import type { Slots } from "../../agent/slots/slot.ts";
import type { Json } from "../../values/json.ts";
import type { Cue } from "../../values/languages/sections/dialog.ts";
import type { Span } from "../../values/span.ts";
import { contains, spansWithin } from "../../values/span.ts";
import type { Scope } from "../context.ts";
import { currentOf, isAskedFor } from "../context.ts";
import type { ReadClause, Reading } from "./reading.ts";
import type { SlotName } from "./slot-names.ts";
import type { Term } from "./terms.ts";

/**
 * How far a term's surroundings bear it out. It is "sure" only if the words around it are all known, and none of
 * them negates it or speaks of something else.
 */
export type Confidence = "sure" | "doubtful" | "negated" | "unrelated";

/** A term that has been given to a slot. */
export type Binding = Term & {
  slot: string;
  readings: readonly Json[];
  confidence: Confidence;
  /** The term with the words that lead up to it and follow it. */
  phrase: Span;
  /** The item that it counts. */
  counts?: Term | undefined;
};

const isNamed = (slots: Slots, term: Term) =>
  [...term.fits.keys()].some((name) => slots[name]?.catalog || slots[name]?.options);
const isNumber = (slots: Slots, term: Term) => [...term.fits.keys()].some((name) => slots[name]?.kind === "number");

/** The item that a number stands before, as in "six of the chairs", or is tied to, as in "chair x2". */
function itemCountedBy(reading: Reading, term: Term, terms: readonly Term[], slots: Slots): Term | undefined {
  const at = terms.indexOf(term);
  const [previous, next] = [terms[at - 1], terms[at + 1]];
  if (!isNumber(slots, term)) return undefined;
  const between = { start: term.end, end: next?.start ?? 0 };
  const isBefore = next && reading.clauseOf(next) === reading.clauseOf(term) && reading.rest(between).length === 0;
  if (isBefore && isNamed(slots, next) && reading.wordsBetween(term, next) <= 2) return next;
  const isTied = previous && /^[\s(]*[x×]/i.test(reading.parsed.text.slice(previous.end, term.end));
  return isTied && isNamed(slots, previous) ? previous : undefined;
}

/** The slot whose name stands nearest before the value in its clause. */
function namedSlot(reading: Reading, term: Term, names: readonly SlotName[], since: number): string | undefined {
  const fitting = ({ meanings }: SlotName) => meanings.filter((slot) => term.fits.has(slot));
  const start = Math.max(since, reading.clauseOf(term).start);
  const name = names.findLast((name) => fitting(name).length === 1 && contains({ start, end: term.start }, name));
  return name && fitting(name)[0];
}

/** With no name to go by: the slots in their order, the one that was asked for, or the only one that is left. */
function likelySlot(term: Term, terms: readonly Term[], taken: readonly string[], scope: Scope): string | undefined {
  const fitting = [...term.fits.keys()];
  const untaken = fitting.filter((slot) => !taken.includes(slot));
  const empty = untaken.filter((slot) => currentOf(scope, slot) === undefined);
  const peers = terms.filter((other) => other.start >= term.start && fitting.every((slot) => other.fits.has(slot)));
  const inOrder = peers.length > 1 ? [empty, untaken].find(({ length }) => length === peers.length) : undefined;
  const leading = empty.filter((slot) => !scope.slots[slot]?.follows);
  const [sole] = [fitting, empty, leading].find(({ length }) => length === 1) ?? [];
  return inOrder?.[0] ?? untaken.find((slot) => isAskedFor(scope, slot)) ?? sole;
}

/** From the last thing that the rules know up to the next, or to a word that turns to something else. */
function phraseAround(reading: Reading, term: Span, anchors: readonly Span[]): Span {
  const clause = reading.clauseOf(term);
  const turns = [
    ...anchors,
    ...(["preposition", "condition", "question"] as const).flatMap((cue) => reading.cuesOf(cue, clause)),
  ];
  const start = Math.max(clause.start, ...anchors.flatMap(({ end }) => (end <= term.start ? [end] : [])));
  const end = Math.min(clause.end, ...turns.flatMap(({ start }) => (start >= term.end ? [start] : [])));
  return { start, end: Math.max(end, term.end) };
}

function confidenceOf(
  reading: Reading,
  binding: Omit<Binding, "confidence">,
  scope: Scope,
  { hasName, hasPeer }: { hasName: boolean; hasPeer: boolean },
): Confidence {
  const { clauses, dismissed } = reading.parsed;
  const { phrase, slot } = binding;
  const { kind, catalog, options } = plainSlotsOf(scope.slots)[slot] ?? {};
  const clause = reading.clauseOf(binding);
  const [lead, tail] = [
    { start: phrase.start, end: binding.start },
    { start: binding.end, end: phrase.end },
  ];
  const leadsWith = (cue: Cue) => reading.cuesOf(cue, lead).some((span) => reading.isFree(span) || cue === "negation");
  if (leadsWith("negation") || dismissed.some((value) => contains(binding, value) && contains(value, binding)))
    return "negated";
  const bound = reading.before("bound", binding, 1);
  const endsRange =
    bound && lead.start > clause.start && reading.wordsBetween({ start: 0, end: lead.start }, bound) === 0 && hasPeer;
  // The day of "and back on Friday" is not the one on which a trip begins.
  const isOfReturn =
    kind === "date" &&
    !hasName &&
    !scope.slots[slot]?.follows &&
    reading.has("back", lead) &&
    listsIn(scope.slots).length > 0;
  if (isOfReturn || (bound && reading.isFree(bound) && !endsRange && !catalog && !options)) return "unrelated";

  // "I wanted red, but purple": what follows the "but" may take it back.
  const next = clauses[clauses.indexOf(clause) + 1];
  const isContradicted = next && phrase.end >= clause.end && reading.has("contrast", next) && isUnread(reading, next);
  const isOwned = catalog && reading.before("possessive", binding) && currentOf(scope, slot) === undefined;
  // A reference such as "SO-1042" shows its role by its shape.
  const isReference =
    kind === "code" && currentOf(scope, slot) === undefined && binding.readings.some((text) => /\D/.test(`${text}`));
  const isClear =
    (isReference || reading.rest(phrase).length === 0) &&
    !(phrase.end >= clause.end && reading.has("negation", tail)) &&
    (hasName || binding.counts || !leadsWith("statement"));
  if (isClear && !isContradicted && !isOwned) return "sure";
  // A number is too common to ask about, and what stands in a question is the question's.
  const isWorthAsking =
    isAskedFor(scope, slot) ||
    (catalog ? scope.isRequest || !clause.isQuestion : kind !== "number" && !clause.isQuestion);
  return isWorthAsking ? "doubtful" : "unrelated";
}

/** Whether nothing in a clause is known to the rules, though it says something. */
function isUnread(reading: Reading, clause: ReadClause): boolean {
  const { length } = reading.rest(clause);
  return !clause.isQuestion && length > 0 && length === spansWithin(reading.parsed.contentWords, clause).length;
}

/** Gives each term to the slot that it is for. `reading` has all terms and names explained, and `anchors` are the phrases of flows. */
export function bind(
  reading: Reading,
  terms: readonly Term[],
  names: readonly SlotName[],
  scope: Scope,
  anchors: readonly Span[],
): Binding[] {
  const slots = plainSlotsOf(scope.slots);
  const bindings: Binding[] = [];
  for (const [index, term] of terms.entries()) {
    const named = namedSlot(reading, term, names, terms[index - 1]?.end ?? 0);
    const counts = itemCountedBy(reading, term, terms, slots);
    const counter = counts && [...term.fits.keys()].find((slot) => slots[slot]?.countsItem);
    const taken = bindings.filter(({ confidence }) => confidence !== "negated").map(({ slot }) => slot);
    const slot = counter ?? named ?? likelySlot(term, terms, taken, scope);
    if (!slot) continue;
    const phrase = phraseAround(reading, term, [...anchors, ...terms]);
    const binding = { ...term, slot, readings: term.fits.get(slot) ?? [], phrase, counts };
    bindings.push({
      ...binding,
      confidence: confidenceOf(reading, binding, scope, {
        hasName: named !== undefined,
        hasPeer: terms[index - 1]?.fits.has(slot) ?? false,
      }),
    });
  }

  // An item and its count stand or fall together, and a negation runs on through "not oak or walnut".
  for (const count of bindings) {
    const item = bindings.find(({ start }) => start === count.counts?.start);
    if (!item) continue;
    if (count.confidence === "negated") item.confidence = "negated";
    else if (count.confidence !== "sure" && item.confidence === "sure") item.confidence = "doubtful";
    count.confidence = item.confidence === "doubtful" ? "sure" : item.confidence;
  }
  return bindings;
}
