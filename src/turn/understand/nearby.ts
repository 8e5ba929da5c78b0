import type { Agent } from "../../agent/agent.ts";
import type { Catalog } from "../../agent/catalog.ts";
import type { Entity } from "../../agent/slots.ts";
import type { Run, State } from "../../agent/state.ts";

/** The items of a catalog that are under discussion. */
export interface Nearby {
  /** What "it" would mean. */
  current: Entity | undefined;
  /** Those that the customer was asked to choose from. */
  listed: Entity[];
}

export function itemsOfSlot(run: Pick<Run, "slots"> & Partial<Run>, name: string): Nearby {
  const isEntity = (value: unknown): value is Entity => typeof (value as Partial<Entity> | null)?.name === "string";
  return { current: [run.slots[name]].find(isEntity), listed: run.doubts?.[name]?.filter(isEntity) ?? [] };
}

/** From the open run, or else from the one that ended last. */
export function nearbyItems(catalog: Catalog, { runs, recent }: State, { flows }: Agent): Nearby {
  const run = runs[0] ?? recent;
  const slots = Object.entries(flows.get(run?.flow ?? "")?.slots ?? {});
  const [name] = slots.find(([, { source }]) => source.from === "catalog" && source.catalog === catalog) ?? [];
  return run && name ? itemsOfSlot(run, name) : { current: undefined, listed: [] };
}
