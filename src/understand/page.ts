import { entityOf } from "../agent/slots/slot.ts";
import type { Context, Viewed } from "./context.ts";
import { catalogSlotsOf } from "./rules/nearby.ts";

/**
 * Looks the page's id up in the agent's catalogs, and ignores one that none has. A page that is new, or that the
 * message points at, becomes what "it" means.
 */
export async function viewedItem(
  { situation, state, catalogs }: Context,
  id: string | undefined,
  isPointedAt: boolean,
): Promise<Viewed | undefined> {
  const isNew = state.viewed !== id;
  state.viewed = id;
  if (id === undefined) return undefined;
  for (const [catalog, [holder]] of Map.groupBy(catalogSlotsOf(situation.agent), (slot) => slot.catalog)) {
    const [found] = await catalogs.get(catalog, [id]);
    if (!found || !holder) continue;
    const item = entityOf(found);
    if (isNew || isPointedAt) {
      // A reference stays, so that "cancel this order" still means the one that was talked of.
      const references = Object.entries(state.recent?.slots ?? {}).filter(([, value]) => typeof value === "string");
      const slots = { ...Object.fromEntries(references), [holder.name]: item };
      state.recent = {
        flow: holder.flow,
        slots,
        inferred: state.recent?.inferred?.filter((path) => path !== holder.name),
      };
      state.results = undefined;
    }
    return { catalog, item, isPointedAt };
  }
  return undefined;
}
