import { type Agent, slotsOf } from "../../agent/agent.ts";
import type { Catalog } from "../../agent/catalog.ts";
import type { Subject } from "../../agent/commands.ts";
import type { Run } from "../../agent/run.ts";
import { plainSlotsOf, slotAt, valuesIn } from "../../agent/slots/paths.ts";
import type { Entity } from "../../agent/slots/slot.ts";
import type { Context } from "../context.ts";

/** The items of a catalog that are under discussion. */
export interface Nearby {
  /** What "it" could mean, the latest first. */
  current: Entity[];
  /** Those that the customer was asked to choose from. */
  listed: Entity[];
  /** They are the run's own, and not of an earlier request. */
  isOwn: boolean;
}

/** Every slot or field of an agent's flows that holds a catalog's item. */
export function catalogSlotsOf({ flows }: Agent): { flow: string; name: string; catalog: Catalog }[] {
  return [...flows].flatMap(([flow, { slots }]) =>
    Object.entries(plainSlotsOf(slots)).flatMap(([name, { catalog }]) => (catalog ? [{ flow, name, catalog }] : [])),
  );
}

/** What a skill has listed in the last reply. */
function lastListing(catalog: Catalog, { state: { results, answered } }: Context): Entity[] {
  return results?.seq === answered && results.listed?.catalog === catalog.name ? results.listed.items : [];
}

/** From the run in question, or else from the open one, or else from what was talked of last, or else the page. */
export function nearbyItems(catalog: Catalog, context: Context, run: Run | undefined): Nearby {
  const { situation, state, question, open } = context;
  const itemsOf = (holder: Subject | undefined) =>
    (holder ? valuesIn(slotsOf(situation.agent, holder.flow), holder) : [])
      .flatMap(({ slot, value }) => (slot.catalog === catalog ? [value as Entity] : []))
      .reverse();
  const own = itemsOf(run);
  const asked = question?.about === "slots" ? question.slots : [];
  const isListed = (path: string) => slotAt(slotsOf(situation.agent, open?.flow), path)?.catalog === catalog;
  const doubts = asked.filter(isListed).flatMap((path) => (open?.doubts[path] ?? []) as Entity[]);
  const listed = doubts.length > 0 ? doubts : lastListing(catalog, context);
  const viewed = context.viewed?.catalog === catalog ? context.viewed : undefined;
  if (viewed?.isPointedAt) return { current: [viewed.item], listed: run ? listed : [], isOwn: false };
  const talkedOf = itemsOf(run || !open ? state.recent : open);
  const earlier = talkedOf.length === 0 && viewed ? [viewed.item] : talkedOf;
  return { current: own.length > 0 ? own : earlier, listed, isOwn: own.length > 0 };
}
