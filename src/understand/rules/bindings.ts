import { listsIn, slotAt } from "../../agent/slots/paths.ts";
import { type Span, spansWithin } from "../../values/span.ts";
import { currentOf, isAskedFor, type Scope, slotsWhere } from "../context.ts";
import type { Reading } from "./reading.ts";
import { dateSlotOf, hasRoleOnRoute, journeyIn } from "./route-roles.ts";
import type { SlotName } from "./slot-names.ts";
import type { Binding, Confidence, Term } from "./term.ts";

/** A binding before it is judged. `previous` is the term before it, and `hasName` that its slot's name stands there. */
type Draft = Omit<Binding, "confidence"> & { previous: Term | undefined; hasName: boolean; hasRole: boolean };

/** The item that a number stands before, as in "six of the chairs", or is tied to, as in "chair x2". */
function itemCountedBy(reading: Reading, term: Term, items: readonly (Term | undefined)[]): Term | undefined {
  const [previous, next] = items;
  const isNear = next && reading.clauseOf(next) === reading.clauseOf(term) && reading.wordsBetween(term, next) <= 3;
  if (isNear && reading.isExplained({ start: term.end, end: next.start })) return next;
  return previous && /^[\s(]*[x×]/i.test(reading.parsed.text.slice(previous.end, term.end)) ? previous : undefined;
}

/** The slot whose name stands nearest before the value in its clause. */
function namedSlot(reading: Reading, term: Term, names: readonly SlotName[], since: number): string | undefined {
  const lead = { start: Math.max(since, reading.clauseOf(term).start), end: term.start };
  const fitting = spansWithin(names, lead).map(({ meanings }) => meanings.filter((slot) => term.fits.has(slot)));
  return fitting.findLast(({ length }) => length === 1)?.[0];
}

/** With no name to go by: the slots in their order, the one that was asked for, or the only one that is left. */
function likelySlot(term: Term, terms: readonly Term[], taken: readonly string[], scope: Scope): string | undefined {
  const isOpenTo = (slot: string) => !scope.slots[slot]?.onlyNamed || term.hasUnit || isAskedFor(scope, slot);
  const fitting = [...term.fits.keys()].filter(isOpenTo);
  const untaken = fitting.filter((slot) => !taken.includes(slot));
  const empty = untaken.filter((slot) => currentOf(scope, slot) === undefined);
  const peers = terms.filter((other) => other.start >= term.start && fitting.every((slot) => other.fits.has(slot)));
  const all = [...term.fits.keys()].filter((slot) => !taken.includes(slot));
  const inOrder = peers.length > 1 ? [empty, untaken, all].find(({ length }) => length === peers.length) : undefined;
  const leading = empty.filter((slot) => !scope.slots[slot]?.follows);
  const [sole] = [fitting, empty, leading].find(({ length }) => length === 1) ?? [];
  return inOrder?.[0] ?? untaken.find((slot) => isAskedFor(scope, slot)) ?? sole;
}

/** From the last thing that the rules know up to the next, or to a word that turns to something else. */
function phraseAround(reading: Reading, term: Span, anchors: readonly Span[]): Span {
  const clause = reading.clauseOf(term);
  const turns = [...anchors, ...reading.cuesOf(["preposition", "condition", "question"], clause)];
  const start = Math.max(clause.start, ...anchors.flatMap(({ end }) => (end <= term.start ? [end] : [])));
  const end = Math.min(clause.end, ...turns.flatMap(({ start }) => (start >= term.end ? [start] : [])));
  return { start, end: Math.max(end, term.end) };
}

const leadOf = ({ phrase, start }: Draft): Span => ({ start: phrase.start, end: start });

function isNegated(reading: Reading, draft: Draft): boolean {
  const isDismissed = reading.parsed.dismissed.some(({ start, end }) => start === draft.start && end === draft.end);
  return isDismissed || reading.has("negation", leadOf(draft)) || reading.endsInNegation(draft);
}

/** Whether the words before a value give it another role: "after Friday" is a limit, and "back on Friday" no departure. */
function hasOtherRole(reading: Reading, draft: Draft, scope: Scope): boolean {
  const { slots, asked } = scope;
  const { kind, catalog, options, follows, countsItem } = slotAt(slots, draft.slot) ?? {};
  const { previous, hasName } = draft;
  if (countsItem && reading.before("identifier", draft)) return true;
  // In reply to a question for an address, "78701" is a part of that.
  const isPartOfAnswer = asked.some((path) => ["address", "phone"].includes(slotAt(slots, path)?.kind ?? ""));
  if (kind === "number" && isPartOfAnswer && reading.parsed.words.length === 1) return true;
  // Nobody counts in seven digits without a separator.
  if (kind === "number" && !hasName && !isAskedFor(scope, draft.slot) && /^\d{7}/.test(reading.quote(draft)))
    return true;
  const isReturn = kind === "date" && listsIn(slots).length > 0 && reading.has("back", leadOf(draft));
  if (isReturn && !hasName && !follows) return true;
  // "A bulb for the lamp"
  const isPurpose =
    previous?.fits.has(draft.slot) && reading.before("replacement", draft, 1) && reading.before("determiner", draft);
  if (catalog && isPurpose && !reading.has(["swap", "replace", "remove"], reading.clauseOf(draft))) return true;
  const bound = reading.before("bound", draft, 1);
  if (!bound || !reading.isFree(bound) || catalog || options) return false;
  const endsRange = previous?.fits.has(draft.slot) && reading.isJustBefore(previous, bound);
  return !endsRange;
}

/** Whether the words after a value may take it back: "red isn't for me", "I wanted red, but purple". */
function mayBeTakenBack(reading: Reading, draft: Draft): boolean {
  const { clauses, contentWords } = reading.parsed;
  const clause = reading.clauseOf(draft);
  if (draft.phrase.end < clause.end) return false;
  const next = clauses[clauses.indexOf(clause) + 1];
  const contrast = next && !next.isQuestion && reading.has("contrast", next) ? spansWithin(contentWords, next) : [];
  const isUnread = contrast.length > 0 && contrast.every((word) => reading.isFree(word));
  return isUnread || reading.has("negation", { start: draft.end, end: clause.end });
}

/** Whether the customer tells of themselves, as in "I am 45" and "my desk". "We are six" and "I'm vegan" may answer. */
function isAboutCustomer(reading: Reading, draft: Draft, scope: Scope): boolean {
  const { kind, catalog, options, countsItem } = slotAt(scope.slots, draft.slot) ?? {};
  // A way to reach them, or a number of their own, is about them in any case.
  if (["email", "phone", "iban", "ssn"].includes(kind ?? "")) return false;
  if (catalog && reading.before("possessive", draft) && currentOf(scope, draft.slot) === undefined) return true;
  const isAnswer =
    !countsItem && isAskedFor(scope, draft.slot) && reading.has(options ? "present" : "party", leadOf(draft));
  const isStatement = reading.cuesOf("statement", leadOf(draft)).some((cue) => reading.isFree(cue));
  return isStatement && !isAnswer && !draft.hasName && !draft.counts;
}

const isWholeName = (reading: Reading, { readings, isInexact, isModifier, ...span }: Omit<Binding, "confidence">) =>
  readings.length === 1 &&
  !isInexact &&
  !isModifier &&
  reading.quote(span).includes(" ") &&
  // What follows a name may qualify it: "2 brass lamps each".
  reading.isExplained({ start: span.end, end: span.phrase.end });

function confidenceOf(reading: Reading, draft: Draft, scope: Scope): Confidence {
  const { selfEvident } = slotAt(scope.slots, draft.slot) ?? {};
  if (selfEvident && !reading.before("negation", draft)) return "sure";
  const { prefixed } = slotAt(scope.slots, draft.slot) ?? {};
  // "What I got in SO-1042 doesn't fit" and "I don't want SO-1042" are both about that record.
  if (prefixed?.(reading.parsed.text).length === 1 && !currentOf(scope, draft.slot)) return "sure";
  if (isNegated(reading, draft)) return "negated";
  if (draft.hasRole) return "sure";
  if (hasOtherRole(reading, draft, scope)) return "unrelated";
  const { kind, catalog } = slotAt(scope.slots, draft.slot) ?? {};
  // A reference such as "SO-1042" shows its role by its shape.
  const isReference = kind === "code" && !currentOf(scope, draft.slot) && /\D/.test(draft.readings.join(""));
  // So does an address that was not known, and an item's whole name in a request: "throw in a brass lamp".
  const isNew = kind === "email" && (scope.isRequest || isAskedFor(scope, draft.slot)) && !currentOf(scope, draft.slot);
  const isNamed =
    catalog && isWholeName(reading, draft) && (scope.isRequest || reading.has("another", reading.clauseOf(draft)));
  // And what ends a correction, whatever led up to that: "better make that 3".
  const correction = reading.wordsAfter(draft) === 0 ? reading.before("correction", draft) : undefined;
  const isCorrected = correction && reading.quote(correction).includes(" ") && !reading.clauseOf(draft).isQuestion;
  const isClear =
    isReference || isNew || isNamed || isCorrected || kind === "iban" || reading.isExplained(draft.phrase);
  if (isClear && !mayBeTakenBack(reading, draft) && !isAboutCustomer(reading, draft, scope)) return "sure";

  if (isAskedFor(scope, draft.slot) || (catalog && scope.isRequest)) return "doubtful";
  // A bare number is too common to ask about, and what stands in a question is the question's.
  return reading.clauseOf(draft).isQuestion || (kind === "number" && !draft.hasUnit) ? "unrelated" : "doubtful";
}

/** Gives each term to the slot that it is for. `reading` has all terms and names explained, and `anchors` are the phrases of flows. */
export function bind(reading: Reading, terms: Term[], names: SlotName[], scope: Scope, anchors: readonly Span[]) {
  const numbers = slotsWhere(scope, ({ kind }) => kind === "number");
  const things = slotsWhere(scope, ({ catalog, options }) => catalog || options);
  const fitting = (term: Term | undefined, slots: string[]) =>
    slots.some((slot) => term?.fits.has(slot)) ? term : undefined;
  const isJourney = journeyIn(scope.slots) !== undefined;
  const bindings: Binding[] = [];
  for (const [index, term] of terms.entries()) {
    const previous = terms[index - 1];
    const neighbours = [fitting(previous, things), fitting(terms[index + 1], things)];
    const counts = fitting(term, numbers) && !isJourney ? itemCountedBy(reading, term, neighbours) : undefined;
    const [counter] = slotsWhere(scope, ({ countsItem }, name) => counts && countsItem && term.fits.has(name));
    const named = namedSlot(reading, term, names, previous?.end ?? 0);
    const taken = bindings.filter(({ confidence }) => confidence !== "negated").map(({ slot }) => slot);
    const slot =
      counter ??
      dateSlotOf(reading, term, terms, names, scope, taken) ??
      named ??
      likelySlot(term, terms, taken, scope);
    if (!slot) continue;
    const phrase = phraseAround(reading, term, [...anchors, ...terms]);
    const binding = { ...term, slot, readings: term.fits.get(slot) ?? [], phrase, counts };
    const followsName =
      named && !numbers.includes(slot) && names.some((name) => !name.isGeneric && reading.isJustBefore(name, term));
    const movesBooking = term.shift && scope.slots[slot]?.isBooked;
    const hasRole =
      Boolean(scope.isRequest && (followsName || movesBooking)) || hasRoleOnRoute(reading, term, slot, terms, scope);
    const confidence = confidenceOf(reading, { ...binding, previous, hasName: named !== undefined, hasRole }, scope);
    bindings.push({ ...binding, confidence });
  }

  // An item and its count stand or fall together.
  for (const count of bindings) {
    const item = bindings.find(({ start }) => start === count.counts?.start);
    if (!item) continue;
    if (count.confidence === "negated") item.confidence = "negated";
    else if (
      count.confidence !== "sure" &&
      item.confidence === "sure" &&
      !(scope.isRequest && isWholeName(reading, item))
    )
      item.confidence = "doubtful";
    count.confidence = item.confidence === "doubtful" ? "sure" : item.confidence;
  }
  return bindings;
}
