import type { Found, ValueKind } from "../../values/found.ts";
import { fold } from "../../values/words.ts";
import { lazy } from "../text/patterns.ts";
import { type EvidenceContext, isStructured, type Key, keysOfField, keysOfProse } from "./field-values.ts";
import { type Field, fieldsOf } from "./fields.ts";
import { nameReader } from "./names.ts";
import { readValues } from "./read-values.ts";

/** One piece of evidence, such as a call's result. Each of its indexes is built only if a claim needs it. */
export interface Source {
  fields(): readonly Field[];
  /** A field that is this value. */
  holding(kind: ValueKind, key: Key): Field | undefined;
  /** The fields that are values of this kind, one for each value. */
  holdings(kind: ValueKind): Field[];
  /** A text, or a key, that has these very words. */
  quoting(words: string): Field | undefined;
  /** A text that names this value in any way. It is the slowest search, so it comes last. */
  mentioning(kind: ValueKind, key: Key): Field | undefined;
}

// "30" is no word of "6:30" or of "30.50".
const WORD = /[\p{L}\p{N}]+(?:[.,:]\d+)*/gu;
const IS_ASCII = /^[ -&(-~]*$/;
const wordsIn = (text: string): string[] => (IS_ASCII.test(text) ? text.toLowerCase() : fold(text)).match(WORD) ?? [];
const IS_ID = /\d{3}|\d\p{Lu}|\p{Lu}\d/u;

/** So common that a house number or a product name could back one by chance. */
export const isSmallCount = (found: Found): boolean => found.kind === "number" && found.readings[0] <= 12;

const proseOf = ({ value }: Field) => (typeof value === "string" && !isStructured(value) ? value : undefined);

function indexOfValues(fields: readonly Field[], kind: ValueKind, context: EvidenceContext): Map<Key, Field> {
  const index = new Map<Key, Field>();
  for (const field of fields) {
    for (const key of keysOfField[kind](field, context))
      if (key !== undefined && !index.has(key)) index.set(key, field);
  }
  return index;
}

function indexOfWords(fields: readonly Field[]): Map<string, { field: Field; spaced: string }[]> {
  const index = new Map<string, { field: Field; spaced: string }[]>();
  const seen = new Set<string>();
  const add = (text: string | undefined, field: Field) => {
    if (text === undefined || seen.has(text)) return;
    seen.add(text);
    const words = wordsIn(text);
    const entry = { field, spaced: ` ${words.join(" ")} ` };
    for (const word of words) {
      const entries = index.get(word);
      if (!entries) index.set(word, [entry]);
      else if (entries.at(-1) !== entry) entries.push(entry);
    }
  };
  for (const field of fields) {
    add(proseOf(field), field);
    // Records are often keyed by their ids.
    if (IS_ID.test(field.key)) add(field.key, field);
  }
  return index;
}

function indexOfProse(fields: readonly Field[], context: EvidenceContext): Map<string, Field> {
  const index = new Map<string, Field>();
  const seen = new Set<string>();
  for (const field of fields) {
    const prose = proseOf(field);
    if (prose === undefined || seen.has(prose)) continue;
    seen.add(prose);
    const { tags } = nameReader(context.language)(field.key);
    const add = (found: Found) => {
      for (const key of keysOfProse(found)) index.set(`${found.kind} ${key}`, field);
    };
    for (const found of readValues(prose, context)) {
      if (!(tags.has("labels") && isSmallCount(found))) add(found);
      // price: "49.90 per night"
      if (tags.has("money") && found.kind === "number" && found.start === 0) {
        add({ ...found, kind: "money", readings: [{ amount: found.readings[0] }] });
      }
    }
  }
  return index;
}

export function sourceOf(
  data: unknown,
  name: string,
  context: EvidenceContext,
  skip?: (field: Field) => boolean,
): Source {
  const fields = lazy(() => (skip ? fieldsOf(data, name).filter((field) => !skip(field)) : fieldsOf(data, name)));
  const byWord = lazy(() => indexOfWords(fields()));
  const inProse = lazy(() => indexOfProse(fields(), context));
  const byKind: Partial<Record<ValueKind, Map<Key, Field>>> = {};
  const valuesOf = (kind: ValueKind) => (byKind[kind] ??= indexOfValues(fields(), kind, context));

  return {
    fields,
    holding: (kind, key) => valuesOf(kind).get(key),
    holdings: (kind) => [...valuesOf(kind).values()],
    quoting(text) {
      const words = wordsIn(text);
      const [rarest = []] = words.map((word) => byWord().get(word) ?? []).sort((a, b) => a.length - b.length);
      const spaced = ` ${words.join(" ")} `;
      return (words.length === 1 ? rarest[0] : rarest.find((entry) => entry.spaced.includes(spaced)))?.field;
    },
    mentioning: (kind, key) => inProse().get(`${kind} ${key}`),
  };
}
