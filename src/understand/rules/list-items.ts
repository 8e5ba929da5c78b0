import type { ListSlot } from "../../agent/slots/paths.ts";
import type { Entry } from "../../agent/slots/slot.ts";
import type { Json } from "../../values/json.ts";
import { isSame } from "../../values/json.ts";
import type { Cue, Operator } from "../../values/languages/sections/dialog.ts";
import type { Span } from "../../values/span.ts";
import type { Binding } from "./bindings.ts";
import type { Reading } from "./reading.ts";
import { countByArticle, isCorrectedBetween } from "./values.ts";

/** What a message says of one entry of a list. */
export interface ListItem {
  key: Binding;
  fields: Map<string, Binding>;
  /** The entry that it names, if the list has it. */
  entry: Entry | undefined;
  /** Its words: from the item before it up to its own end, or to the end of its clause if it is the last there. */
  span: Span;
  /** Whether one of these stands among its words. */
  has(...cues: (Cue | Operator)[]): boolean;
  /** Whether one of these stands before it. */
  follows(...cues: (Cue | Operator)[]): boolean;
}

/** The one entry that some words can mean. With a count or an article before them, only their exact item is. */
function entryNamed({ readings }: Binding, entries: readonly Entry[], key: string): Entry | undefined {
  const named = entries.filter((entry) => readings.some((value) => isSame(value, entry[key])));
  return named.length === 1 && readings.length === 1 ? named[0] : undefined;
}

/** The item that a value belongs to: the one that it counts, or else the last before it, or else the first. */
function ownerOf(field: Binding, items: readonly ListItem[]): ListItem | undefined {
  const counted = field.counts && items.find(({ key }) => key.start >= (field.counts?.start ?? 0));
  return counted || items.findLast(({ key }) => key.start < field.start) || items[0];
}

/** "And an arm for each" takes its count from what came before it. */
function multiplied(count: Binding, before: Json | undefined): Binding {
  const [each] = count.readings;
  const isKnown = typeof each === "number" && typeof before === "number";
  return isKnown ? { ...count, readings: [each * before] } : { ...count, confidence: "doubtful" };
}

/** Gathers the values of a list's fields around the items that they belong to. Returns those that belong to none too. */
export function gatherItems(
  reading: Reading,
  bindings: readonly Binding[],
  holder: ListSlot,
  entries: readonly Entry[],
) {
  const named = bindings.filter(({ slot, isNarrowed }) => slot === holder.key && !isNarrowed);
  // "Two marble, no, oak side tables"
  const isCorrected = (key: Binding, next: Binding | undefined) =>
    next && entries.length === 0 && !holder.list.order && isCorrectedBetween(reading, key, next);
  const keys = named.filter((key, index) => !isCorrected(key, named[index + 1]));
  const items = keys.map((key, index): ListItem => {
    const clause = reading.clauseOf(key);
    const isLast = (keys[index + 1]?.start ?? clause.end) >= clause.end;
    const span = { start: Math.max(clause.start, keys[index - 1]?.end ?? 0), end: isLast ? clause.end : key.end };
    const within =
      (stretch: Span) =>
      (...cues: (Cue | Operator)[]) =>
        cues.some((cue) => reading.has(cue, stretch));
    const entry = entryNamed(key, entries, holder.key);
    return { key, fields: new Map(), entry, span, has: within(span), follows: within({ ...span, end: key.start }) };
  });

  const strays: Binding[] = [];
  for (const field of bindings.filter(({ slot, confidence }) => slot !== holder.key && confidence !== "negated")) {
    const owner = ownerOf(field, items);
    const rival = owner?.fields.get(field.slot);
    // The 2 of "2 chairs, one black and one white" gives way, as does a value that is corrected.
    if (owner && (!rival || rival.counts?.isNarrowed || isCorrectedBetween(reading, rival, field)))
      owner.fields.set(field.slot, field);
    else strays.push(field);
  }

  for (const [index, { key, fields, has }] of items.entries()) {
    const implied = countByArticle(reading, key, holder.list.fields);
    if (implied && !fields.has(implied.slot)) fields.set(implied.slot, implied);
    const count = [...fields.values()].find(({ counts }) => counts);
    if (!count || !has("each")) continue;
    const before = items[index - 1]?.fields.get(count.slot)?.readings[0] ?? entries.at(-1)?.[count.slot];
    fields.set(count.slot, multiplied(count, before));
  }
  return { items, strays };
}
