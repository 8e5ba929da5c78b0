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

/** Every slot of an agent's flows that holds a catalog's item. */
export function catalogSlotsOf({ flows }: Agent): { flow: string; name: string; catalog: Catalog }[] {
  return [...flows].flatMap(([flow, { slots }]) =>
    Object.entries(slots).flatMap(([name, { source }]) =>
      source.from === "catalog" ? [{ flow, name, catalog: source.catalog }] : [],
    ),
  );
}

/** From the open run, or else from what was talked of last. */
export function nearbyItems(catalog: Catalog, { runs, recent }: State, agent: Agent): Nearby {
  const run = runs[0] ?? recent;
  const slot = catalogSlotsOf(agent).find((slot) => slot.flow === run?.flow && slot.catalog === catalog);
  return run && slot ? itemsOfSlot(run, slot.name) : { current: undefined, listed: [] };
}
