import type { Json } from "../../values/json.ts";
import { isObject } from "../../values/json.ts";
import { invalidDefinition } from "../errors.ts";
import { type Fact, fill } from "../say.ts";
import type { Entry, Slot, SlotOptions, Slots, Values } from "./slot.ts";
import { isString, labelOf } from "./slot.ts";

/** An entry has its id and its first field. Any other field may still be missing: `askField` asks for it. */
export type EntryOf<Fields extends Slots, Key extends keyof Fields> = { id: string } & Pick<Values<Fields>, Key> &
  Partial<Omit<Values<Fields>, Key>>;

export interface ListOptions<Fields extends Slots, Key extends keyof Fields>
  extends Pick<SlotOptions<EntryOf<Fields, Key>[]>, "description" | "names" | "check"> {
  /** The field that tells what an entry is about. */
  key: Key;
  /** 20 by default. */
  max?: number;
}

/**
 * Several records, such as the lines of a basket. Customers add, change and remove them at any time.
 * @example list({ product: entity(products), quantity: number({ min: 1, countsItem: true }) }, { key: "product" })
 */
export function list<Fields extends Slots, Key extends keyof Fields & string>(
  fields: Fields,
  { key, max = 20, ...options }: ListOptions<Fields, Key>,
): Slot<EntryOf<Fields, Key>[]> {
  const keySlot = fields[key];
  if (!keySlot || "id" in fields || Object.values(fields).some((field) => field.list || field.kind === "request"))
    invalidDefinition(
      'A list needs its `key` among its fields, and none may be called "id" or be a list or a request.',
    );

  const counter = Object.keys(fields).find((name) => fields[name]?.countsItem);
  function labelOfEntry(entry: Entry): Fact {
    const [name, count] = [labelOf(keySlot, entry[key] as Json), counter && entry[counter]];
    const line = typeof count === "number" ? fill("{count} × {name}", { count, name }) : name;
    const details = Object.entries(fields).flatMap(([field, slot]) => {
      const value = entry[field];
      return field !== key && slot.options && value ? [labelOf(slot, value)] : [];
    });
    return details.length > 0 ? fill("{line} ({details})", { line, details }) : line;
  }

  return {
    ...options,
    kind: "list",
    list: {
      fields: { [key]: keySlot, ...fields },
      entriesOf: (entries) => entries as readonly Entry[],
      withEntries: (entries) => entries as EntryOf<Fields, Key>[],
    },
    holds: (value) => Array.isArray(value) && value.every((entry) => isObject(entry) && isString(entry.id)),
    limit: (entries, { words }) => (entries.length > max ? words("tooManyEntries", { max }) : undefined),
    show: (entries) => entries.flatMap((entry) => (entry[key] ? [labelOfEntry(entry as Entry)] : [])),
  };
}
