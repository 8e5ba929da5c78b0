import type { ValueKind } from "../../values/found.ts";
import { lazy } from "../text/patterns.ts";
import { type EvidenceContext, keysOfField } from "./field-values.ts";
import { type Field, fieldsOf } from "./fields.ts";
import type { Key } from "./keys.ts";
import { nameReader } from "./names.ts";
import { proseReader, quoteFinder } from "./prose.ts";

/** One piece of evidence, such as a call's result. Each of its indexes is built only if a claim needs it. */
export interface Source {
  fields(): readonly Field[];
  /** A field that is this value. */
  holding(kind: ValueKind, key: Key): Field | undefined;
  /** Whether it tells a day or a time, apart from when its records were made. */
  tells(kind: "date" | "time"): boolean;
  /** A text, or a key, that has these very words. */
  quoting(words: string): Field | undefined;
  /** A text that names this value in any way. It is the slowest search, so it comes last. */
  mentioning(kind: ValueKind, key: Key): Field | undefined;
  /** Every field that is this value or names it. */
  everyWith(kind: ValueKind, key: Key): Field[];
}

type KeysOf = (field: Field, kind: ValueKind) => readonly Key[] | undefined;

/** An index for each kind, which reads no further than the field that is asked for, and no field twice. */
function searchOf(fields: () => readonly Field[], keysOf: KeysOf): (kind: ValueKind, key: Key) => Field | undefined {
  const indexes: Partial<Record<ValueKind, { byKey: Map<Key, Field>; next: number }>> = {};
  return (kind, wanted) => {
    indexes[kind] ??= { byKey: new Map(), next: 0 };
    const index = indexes[kind];
    const all = fields();
    let found = index.byKey.get(wanted);
    while (!found && index.next < all.length) {
      const field = all[index.next++] as Field;
      const keys = keysOf(field, kind);
      if (!keys) continue;
      for (const key of keys) {
        index.byKey.set(key, field);
        if (key === wanted) found = field;
      }
    }
    return found;
  };
}

export function sourceOf(
  data: unknown,
  name: string,
  context: EvidenceContext,
  skip?: (field: Field) => boolean,
): Source {
  const fields = lazy(() => (skip ? fieldsOf(data, name).filter((field) => !skip(field)) : fieldsOf(data, name)));
  const findQuote = lazy(() => quoteFinder(fields()));
  const readProse = lazy(() => proseReader(context));
  const finderFor = (kind: "date" | "time") =>
    lazy(() =>
      fields().some(
        (field) =>
          keysOfField[kind](field, context) && !nameReader(context.language)(field.key).tags.has("bookkeeping"),
      ),
    );
  const tells = { date: finderFor("date"), time: finderFor("time") };
  const places: Partial<Record<ValueKind, Map<Key, { field: Field }[]>>> = {};

  return {
    fields,
    holding: searchOf(fields, (field, kind) => keysOfField[kind](field, context)),
    tells: (kind) => tells[kind](),
    quoting: (words) => findQuote()(words),
    mentioning: searchOf(fields, (field, kind) => readProse()(field, kind)),
    everyWith(kind, key) {
      const keysOf = (field: Field) => [
        ...(keysOfField[kind](field, context) ?? []),
        ...(readProse()(field, kind) ?? []),
      ];
      places[kind] ??= Map.groupBy(
        fields().flatMap((field) => keysOf(field).map((held) => ({ held, field }))),
        ({ held }) => held,
      );
      return places[kind].get(key)?.map(({ field }) => field) ?? [];
    },
  };
}
