import type { Command } from "../agent/commands.ts";
import { entityOf } from "../agent/slots/slot.ts";
import type { Turn } from "../agent/turn/turn.ts";
import type { Context } from "./context.ts";
import { MAX_READINGS } from "./rules/items.ts";
import { askedItem } from "./rules/requests.ts";

/** "What are the options?" at a question for an item lists a small catalog. Any other list comes again with its question. */
export async function listOptions(turn: Turn, context: Context): Promise<Command[]> {
  const asked = askedItem(context);
  const items = asked && (await context.catalogs.list?.(asked.catalog, MAX_READINGS + 1));
  if (!asked || !items || items.length > MAX_READINGS) return [{ type: "options" }];
  const [only, other] = items;
  if (other) return [{ type: "doubt", slot: asked.slot, values: items.map(entityOf) }];
  // As a doubt, one item would be taken for a guess at what the customer's words mean.
  const { words } = turn.situation;
  turn.parts.push(
    only
      ? { say: words("onlyOne", { name: only.name }), role: "answer" }
      : { say: words("nothingToPick"), role: "notice" },
  );
  return [{ type: "repeat" }];
}
