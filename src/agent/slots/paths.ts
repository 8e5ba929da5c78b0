import type { Json } from "../../values/json.ts";
import { weakMemoize } from "../../values/memoize.ts";
import type { Entry, ListType, Slot, Slots } from "./slot.ts";

// A path is a slot's name, or a field of a list's entry, such as "e2.quantity". A field's bare name means the last entry's.

type Holder = { slots: Readonly<Record<string, Json>> };

export type ListSlot = { name: string; slot: Slot; list: ListType<Json>; key: string };

export const pathOf = ({ id }: Pick<Entry, "id">, field: string): string => `${id}.${field}`;

/** The slot's or the field's own name. */
export const fieldOf = (path: string): string => path.slice(path.indexOf(".") + 1);

export function listsIn(slots: Slots): ListSlot[] {
  return Object.entries(slots).flatMap(([name, slot]) =>
    slot.list ? [{ name, slot, list: slot.list, key: Object.keys(slot.list.fields)[0] ?? "" }] : [],
  );
}

export function entriesIn(run: Holder | undefined, { name, slot, list }: ListSlot): readonly Entry[] {
  const value = run?.slots[name];
  return value !== undefined && value !== null && slot.holds(value) ? list.entriesOf(value) : [];
}

/** The slots that hold one value each, with the fields of a list in its place. */
export const plainSlotsOf = weakMemoize(
  (slots: Slots): Slots =>
    Object.fromEntries(
      Object.entries(slots).flatMap((own) => (own[1].list ? Object.entries(own[1].list.fields) : [own])),
    ),
);

export function slotAt(slots: Slots, path: string): Slot | undefined {
  const holder = Object.hasOwn(slots, path) ? slots : plainSlotsOf(slots);
  return Object.hasOwn(holder, fieldOf(path)) ? holder[fieldOf(path)] : undefined;
}

/** The list that a path leads into, and the entry if there is one. */
export function locate(slots: Slots, run: Holder | undefined, path: string) {
  const field = fieldOf(path);
  const holder = listsIn(slots).find(({ list }) => Object.hasOwn(list.fields, field));
  const entries = holder ? entriesIn(run, holder) : [];
  return holder && { ...holder, entry: entries.findLast((entry) => field === path || pathOf(entry, field) === path) };
}

export function valueAt(slots: Slots, run: Holder | undefined, path: string): Json | undefined {
  const place = locate(slots, run, path);
  return place ? place.entry?.[fieldOf(path)] : run?.slots[path];
}

/** Every value of a run that is no list, with its slot. */
export function valuesIn(slots: Slots, run: Holder): { path: string; slot: Slot; value: Json }[] {
  const inLists = listsIn(slots).flatMap((holder) =>
    entriesIn(run, holder).flatMap((entry) =>
      Object.keys(holder.list.fields).map((field) => [pathOf(entry, field), entry[field]] as const),
    ),
  );
  return [...Object.entries(run.slots), ...inLists].flatMap(([path, value]) => {
    const slot = slotAt(slots, path);
    return slot && !slot.list && value !== undefined && slot.holds(value) ? [{ path, slot, value }] : [];
  });
}
