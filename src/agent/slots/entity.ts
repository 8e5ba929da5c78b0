import { isObject } from "../../values/json.ts";
import type { Catalog } from "../catalog.ts";
import type { Entity, Slot, SlotOptions } from "./slot.ts";
import { isString } from "./slot.ts";

/** An item of a catalog. It carries no price: a price has to be looked up in the turn that states it. */
export function entity(catalog: Catalog, options: SlotOptions<Entity> = {}): Slot<Entity> {
  return {
    ...options,
    kind: "entity",
    catalog,
    find: (message) => message.items(catalog),
    format:
      "an item's name from <catalog>, or else the words to search it by, with only the traits that were asked for",
    parse: async (written, { items }) => (await items(catalog, written)) ?? { readings: [] },
    holds: (value) => isObject(value) && isString(value.id) && isString(value.name),
    show: ({ name }) => name,
  };
}
