import type { RunCommand } from "../../agent/commands.ts";
import type { Slots } from "../../agent/slot.ts";
import type { Language } from "../../values/languages/index.ts";
import { type PhraseMatch, phraseFinder } from "../../values/phrase-finder.ts";
import { overlaps, type Span } from "../../values/span.ts";
import type { Target } from "./offers.ts";
import type { Reading } from "./reading.ts";

const finders = new WeakMap<Slots, Map<Language, ReturnType<typeof phraseFinder<string>>>>();

/** Where a message names these slots: by their keys, their `names`, or the usual words for their kind. */
export function slotNamesIn(reading: Reading, slots: Slots): PhraseMatch<string>[] {
  const { language } = reading.parsed.situation;
  const byLanguage = finders.get(slots) ?? new Map();
  const usual: Record<string, readonly string[] | undefined> = language.dialog.slotNames;
  if (!byLanguage.has(language)) {
    const phrases = Object.entries(slots).flatMap(([slot, { names = [], source }]) =>
      [slot, ...names, ...((source.from === "text" && usual[source.kind]) || [])].map((name) => [name, slot] as const),
    );
    finders.set(slots, byLanguage.set(language, phraseFinder(phrases)));
  }
  return byLanguage.get(language)(reading.parsed.plainWords);
}

/** Slots that are named with no value: "change the date" asks for it again, "when does it arrive?" asks what it is. */
export function readBareNames(
  reading: Reading,
  names: readonly PhraseMatch<string>[],
  placed: readonly (Span & { slot: string })[],
  target: Target,
) {
  const changes: RunCommand[] = [];
  const recalled: string[] = [];
  const idle: Span[] = [];
  for (const name of names) {
    const clause = reading.clauseOf(name);
    if (placed.some(({ slot }) => name.meanings.includes(slot))) continue;
    const [slot, other] = name.meanings.filter((slot) => target.run?.slots[slot] !== undefined);
    const isChange =
      reading.has("correction", clause) ||
      (reading.has("negation", clause) && !clause.isQuestion) ||
      (target.invitesChange && !clause.isQuestion);
    const isBare = slot && !other && reading.rest(clause).length === 0;
    const yesNo = name.meanings.find((slot) => target.slots[slot]?.source.from === "yesNo");
    const value = yesNo && !clause.isQuestion ? wishFor(reading, name) : undefined;
    if (yesNo && value !== undefined) changes.push({ type: "set", slot: yesNo, value });
    else if (isBare && isChange) changes.push({ type: "clear", slot });
    else if (isBare && clause.isQuestion) recalled.push(slot);
    else if (clause.isQuestion || !placed.some((offer) => overlaps(offer, clause))) idle.push(name);
  }
  // A name that led nowhere still needs explaining: "is delivery free?"
  for (const name of idle) reading.explain(name, false);
  return { changes, recalled };
}

/** "With insurance" is a yes, and "no insurance" or "I don't want insurance" a no. */
function wishFor(reading: Reading, name: Span): boolean | undefined {
  if (reading.follows("without", name, 1) || reading.follows("negation", name, 3)) return false;
  return reading.follows("with", name, 1) || undefined;
}
