import type { Agent } from "../../agent/agent.ts";
import type { Slot } from "../../agent/slots/slot.ts";
import { weakMemoize } from "../../values/memoize.ts";
import { overlaps, type Span } from "../../values/span.ts";
import { fold, type Word } from "../../values/words.ts";
import type { Context } from "../context.ts";
import type { Reading } from "./reading.ts";

const referenceSlotsOf = weakMemoize((agent: Agent): [name: string, slot: Slot][] => [
  ...new Map(
    [...agent.flows.values()].flatMap(({ slots }) => Object.entries(slots).filter(([, slot]) => slot.prefixed)),
  ),
]);

/** Just after a visit was booked, "cancel it" holds the phrase "cancel visit". */
export function withPronounsNamed(reading: Reading, words: readonly Word[], { open, state }: Context): readonly Word[] {
  const isRecent = ([name]: [string, Slot]) => !open && state.recent?.slots[name] !== undefined;
  const [recent, other] = referenceSlotsOf(reading.parsed.situation.agent).filter(isRecent);
  if (!recent || other) return words;
  const names = reading.cuesOf("pronoun").map(({ end }) => ({ start: end, end, text: fold(recent[0]) }));
  return [...words, ...names].sort((a, b) => a.start - b.start);
}

/**
 * The words of a message, with its slot's name in the place of each reference. "Where is SO-1042" then holds the
 * phrase "where is order". The name takes up no room, so a phrase explains nothing of the reference.
 */
export function withReferencesNamed({ parsed: { text, situation } }: Reading, words: readonly Word[]): readonly Word[] {
  const references = referenceSlotsOf(situation.agent).flatMap(([name, { prefixed }]) =>
    (prefixed?.(text) ?? []).map((span): Span & { name: string } => ({ ...span, name })),
  );
  if (references.length === 0) return words;
  const names = references.map(({ start, name }) => ({ start, end: start, text: fold(name) }));
  const others = words.filter((word) => !references.some((reference) => overlaps(reference, word)));
  return [...others, ...names].sort((a, b) => a.start - b.start);
}
