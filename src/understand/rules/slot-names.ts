import type { Proposal } from "../../agent/proposal.ts";
import { revisedSlotOf } from "../../agent/revision.ts";
import { plainSlotsOf, slotAt } from "../../agent/slots/paths.ts";
import type { Slot, Slots } from "../../agent/slots/slot.ts";
import { perLanguage } from "../../languages/index.ts";
import { weakMemoize } from "../../values/memoize.ts";
import { type PhraseMatch, phraseFinder } from "../../values/phrase-finder.ts";
import { overlaps, type Span, spansWithin } from "../../values/span.ts";
import { fold } from "../../values/words.ts";
import { currentOf, type Scope } from "../context.ts";
import type { Reading } from "./reading.ts";
import type { Binding, Term } from "./term.ts";

const MAX_NAMES = 24;

/** Words that name a slot. A generic name, such as "quantity", is any slot's of its kind. */
export type SlotName = PhraseMatch<string> & { isGeneric: boolean };

const finderOf = perLanguage((language) =>
  weakMemoize((slots: Slots) => {
    const { iban, ssn } = language.guard.input.labels ?? {};
    const usual: Record<string, readonly string[] | undefined> = { iban, ssn, ...language.dialog.slotNames };
    const phrases = Object.entries(plainSlotsOf(slots)).flatMap(([slot, { names = [], kind }]) => {
      const generic = usual[kind] ?? [];
      // A unit also counts in the singular: "one more guest".
      const units = kind === "number" ? [slot, ...names].map((name) => language.dialog.singular(fold(name))) : [];
      const all = [slot, ...names, ...units, ...generic];
      return all.map((name) => [name, { slot, isGeneric: generic.includes(name) }] as const);
    });
    return phraseFinder(phrases);
  }),
);

/** Where a message names these slots: by their keys, their `names`, or the usual words for their kind. */
export function findSlotNames(reading: Reading, within: Span, slots: Slots): SlotName[] {
  const { words, values, situation } = reading.parsed;
  // The "days" of "3 days" may be a slot's name, and nothing inside an address or a date is.
  const isInValue = (name: Span) => values.some((value) => value.kind !== "duration" && overlaps(value, name));
  const find = finderOf(situation.language)(slots);
  return find(spansWithin(words, within))
    .filter((name) => reading.isFree(name) && !isInValue(name))
    .slice(0, MAX_NAMES)
    .map(({ start, end, meanings }) => ({
      start,
      end,
      meanings: [...new Set(meanings.map(({ slot }) => slot))],
      isGeneric: meanings.every(({ isGeneric }) => isGeneric),
    }));
}

/** A slot's name that ends a question about another slot's value is just a word: "does Saturday count?" */
export function isForeign(reading: Reading, name: SlotName, terms: readonly Term[]): boolean {
  const clause = reading.clauseOf(name);
  const beside = clause.isQuestion ? spansWithin(terms, clause) : [];
  return (
    beside.length > 0 &&
    !beside.some(({ fits }) => name.meanings.some((slot) => fits.has(slot))) &&
    reading.wordsAfter(name) === 0
  );
}

/** "With insurance" is a yes, and "no insurance" or "I don't want insurance" a no. */
function polarityOf(reading: Reading, name: Span): boolean | undefined {
  const removal = reading.before("remove", name, 1);
  if (removal) reading.explain(removal);
  if (removal || reading.before("without", name, 1) || reading.before("negation", name, 3)) return false;
  return reading.before("with", name, 1) ? true : undefined;
}

/** A slot that is named with no value: "change the date" asks for it again, and "when does it arrive?" what it is. */
function readBareName(reading: Reading, name: SlotName, scope: Scope): Proposal | undefined {
  // The "start" of "we start in Munich" leads to a place.
  if (reading.cuesOf("from").some((cue) => overlaps(cue, name))) return undefined;
  const clause = reading.clauseOf(name);
  const quote = reading.quote(clause);
  // One that is self-evident has read its names itself.
  const isPlain = (slot?: Slot) => slot?.kind === "yesNo" && !slot.selfEvident;
  const yesNo = name.meanings.find((slot) => isPlain(slotAt(scope.slots, slot)));
  const polarity = yesNo && !clause.isQuestion ? polarityOf(reading, name) : undefined;
  if (yesNo && polarity !== undefined) return { type: "set", quote, slot: yesNo, value: { readings: [polarity] } };

  const isRevised = (slot: string) => scope.run && revisedSlotOf(scope.context.situation.agent, scope.run.flow, slot);
  const [slot, other] = name.meanings.filter((slot) => currentOf(scope, slot) !== undefined || isRevised(slot));
  if (!slot || other || !reading.fork([name]).isExplained(clause)) return undefined;
  const isTurnedDown = !clause.isQuestion && (scope.context.invitesChange || reading.has("negation", clause));
  if (isTurnedDown || reading.has("correction", clause)) return { type: "clear", quote, slot };
  return clause.isQuestion ? { type: "recall", quote, slot } : undefined;
}

/** Explains the names that have a value or a meaning of their own. "Is delivery free?" has neither. */
export function readSlotNames(reading: Reading, names: SlotName[], bindings: Binding[], scope: Scope): Proposal[] {
  return names.flatMap((name) => {
    const clause = reading.clauseOf(name);
    const isUsed = bindings.some(({ slot }) => name.meanings.includes(slot));
    const proposal = isUsed ? undefined : readBareName(reading, name, scope);
    const isBesideValue = !clause.isQuestion && bindings.some((binding) => overlaps(binding, clause));
    if (proposal || isUsed || isBesideValue) reading.explain(name);
    return proposal ?? [];
  });
}
