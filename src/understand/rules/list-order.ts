import type { ListSlot } from "../../agent/slots/paths.ts";
import type { Entry } from "../../agent/slots/slot.ts";
import { isSame } from "../../values/json.ts";
import type { ListItem } from "./list-items.ts";

type Role = "origin" | "onward" | "onTheWay";

/** A "with" or "via" holds for all the stops that are listed after it, and a bare "2 nights in" is as good as one. */
function roleOf({ follows, fields, key }: ListItem, previous: Role | undefined): Role | undefined {
  if (follows("from")) return "origin";
  if (follows("via", "with") && !follows("to")) return "onTheWay";
  if (follows("via")) return "onTheWay";
  if (follows("to", "onward", "back")) return "onward";
  const isStay = [...fields.values()].some(({ start }) => start < key.start);
  return previous === "onTheWay" || isStay ? "onTheWay" : undefined;
}

/** The items of a whole route in the order of travel: "to Rome from Graz, via Vienna, and back". */
export function inOrderOfTravel(items: readonly ListItem[], returns: boolean): ListItem[] {
  const route: ListItem[] = [];
  let destination: ListItem | undefined;
  let role: Role | undefined;
  for (const item of items) {
    role = roleOf(item, role);
    const known = role === "onward" ? undefined : route.findLast(({ key }) => isSame(key.readings, item.key.readings));
    if (known) for (const [name, field] of item.fields) known.fields.set(name, field);
    else if (role === "origin") route.unshift(item);
    else if (destination && role === "onTheWay") route.splice(route.indexOf(destination), 0, item);
    else route.push(item);
    if (role === "onward" && !item.follows("back")) destination = item;
  }
  const [first, last] = [route[0], route.at(-1)];
  const isOpen = returns && first && !isSame(first.key.readings, last?.key.readings);
  return isOpen ? [...route, { ...first, fields: new Map() }] : route;
}

/** "Graz to Paris" is a whole route with somewhere new in it. One that sets out from a later stop only goes on. */
export function isWholeRoute(items: readonly ListItem[], entries: readonly Entry[]): boolean {
  const [first] = inOrderOfTravel(
    items.map((item) => ({ ...item, fields: new Map() })),
    false,
  );
  const isEdit = items.some(({ has }) =>
    has("another", "remove", "move", "swap", "replace", "negation", "before", "after"),
  );
  const isRoute = items.length > 1 && items.slice(1).some(({ follows }) => follows("to", "from"));
  return isRoute && !isEdit && (!first?.entry || first.entry === entries[0]) && items.some(({ entry }) => !entry);
}

/** The entry that an item is to stand before, or null for the end. Undefined if the message does not say. */
export function placeOf(item: ListItem, anchor: ListItem | undefined, entries: readonly Entry[], holder: ListSlot) {
  const others = entries.filter((entry) => entry !== item.entry);
  if (anchor?.entry && anchor.follows("before")) return anchor.entry.id;
  if (anchor?.entry) return others[others.indexOf(anchor.entry) + 1]?.id ?? null;
  if (item.has("first")) return others[Number(holder.list.order?.keepsFirst)]?.id ?? null;
  return item.has("last") || item.follows("back") || (item.follows("onward", "to") && !item.entry) ? null : undefined;
}
