import type { Found } from "../../../values/found.ts";
import type { Field } from "../fields.ts";
import { fieldsHolding } from "../look-up-value.ts";
import { nameReader } from "../names.ts";
import type { Reading } from "../reading.ts";
import type { Source } from "../source.ts";
import type { Records } from "./records.ts";
import type { Statement } from "./statements.ts";
import { isInWrongField } from "./wrong-field.ts";
import { isOnWrongItem } from "./wrong-item.ts";

export type Binding = { statement: Statement; records: Records; reading: Reading };

/** A value that stands in more places is too common to be told wrong. */
const MAX_PLACES = 40;

/**
 * The field that backs a figure on the item and under the name that its sentence gives it.
 * `first` is any field that holds the value. It is mostly the right one, which spares the search for the rest.
 */
export function bindFigure(
  found: Found,
  first: Field,
  sources: readonly Source[],
  binding: Binding,
): Field | undefined {
  const { statement, records, reading } = binding;
  // A sum is about several items, and may go by the name of any of their fields.
  const isComputed = (field: Field) =>
    [records.callOf(field)?.action ?? "", field.key].some((name) =>
      nameReader(reading.language)(name).tags.has("computed"),
    );
  const fits = (field: Field) =>
    isComputed(field) ||
    !(
      isOnWrongItem(field, found, statement, records, reading) ||
      isInWrongField(field, found, statement, records, reading)
    );
  if (fits(first)) return first;
  const places = fieldsHolding(found, sources, reading);
  return places.length > MAX_PLACES ? first : places.find(fits);
}
