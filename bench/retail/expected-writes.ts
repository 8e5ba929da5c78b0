import { eq, inArray } from "drizzle-orm";
import { type Failure, failed } from "saydo";
import * as z from "zod";
import { centsOf, dollars } from "../../examples/retail/amounts.ts";
import { orders, variants } from "../../examples/retail/schema.ts";
import * as tools from "../../examples/retail/tools/index.ts";
import { database } from "../../examples/shared/write-once.ts";
import type { Action } from "../../src/agent/tool.ts";
import { callTool } from "./call-tool.ts";
import type { Write } from "./contender.ts";
import { addressFrom, type SourceAddress } from "./source-data.ts";
import type { Task } from "./tasks.ts";

const ids = z.array(z.string()).default([]);
const sourceArguments = z.looseObject({ order_id: z.string().default(""), item_ids: ids, new_item_ids: ids });

/** The source's writes, by the tool that does the same. Its other actions change nothing. */
const TOOLS: Record<string, Action<unknown, object | Failure>> = {
  cancel_pending_order: tools.cancelOrder,
  modify_pending_order_address: tools.changeOrderAddress,
  modify_user_address: tools.changeDefaultAddress,
  modify_pending_order_payment: tools.changePayment,
  modify_pending_order_items: tools.modifyItems,
  exchange_delivered_order_items: tools.exchangeItems,
  return_delivered_order_items: tools.returnItems,
};

/** What any of the tools may take. The source states no amounts and knows no signed-in customer, so the data gives them. */
async function translate(given: unknown, env: Cloudflare.Env) {
  const { order_id, item_ids, new_item_ids, ...rest } = sourceArguments.parse(given);
  const order = await database({ env }).select().from(orders).where(eq(orders.number, order_id)).get();
  const offered = await database({ env }).select().from(variants).where(inArray(variants.itemId, new_item_ids));
  const costIn = (items: readonly { itemId: string; cents: number }[], itemIds: string[]) =>
    centsOf(itemIds.flatMap((id) => items.find(({ itemId }) => itemId === id) ?? []));
  const total = centsOf(order?.items ?? []);
  const named = costIn(order?.items ?? [], item_ids);
  const swapCount = Math.max(item_ids.length, new_item_ids.length);
  return {
    customer: order?.customerId ?? String(rest.user_id),
    fields: {
      number: order_id,
      reason: rest.reason,
      address: addressFrom(rest as SourceAddress),
      paymentMethodId: rest.payment_method_id,
      itemIds: item_ids,
      swaps: Array.from({ length: swapCount }, (_, at) => ({ itemId: item_ids[at], newItemId: new_item_ids[at] })),
      total: dollars(total),
      refund: dollars(item_ids.length > 0 ? named : total),
      difference: dollars(Math.abs(costIn(offered, new_item_ids) - named)),
    },
  };
}

/** Runs one of the source's actions through the example's tools. Undefined if it is no write. */
export async function runWrite(
  name: string,
  given: unknown,
  env: Cloudflare.Env,
): Promise<{ write: Write; refusal?: string } | undefined> {
  const tool = TOOLS[name];
  if (!tool) return undefined;
  const { customer, fields } = await translate(given, env);
  const result = await callTool(tool, fields, { env, customer });
  // The tool's schema keeps only its own fields.
  const call = { action: tool.name, input: tool.input.safeParse(fields).data ?? given };
  if (!failed(result)) return { write: { ...call, outcome: "ok" } };
  return {
    write: { ...call, outcome: `failed: ${result.failure}` },
    refusal: result.reason?.template ?? result.failure,
  };
}

/** Runs a task's actions. Some are meant to fail. */
export async function runExpected({ actions }: Task, env: Cloudflare.Env): Promise<Write[]> {
  const writes: Write[] = [];
  for (const { name, arguments: given } of actions) {
    const done = await runWrite(name, given, env);
    if (done) writes.push(done.write);
  }
  return writes;
}
