import { eq, sql } from "drizzle-orm";
import { action, fail, schemas } from "saydo";
import * as z from "zod";
import { database, reconcile, writeOnce } from "../../shared/write-once.ts";
import { orderItems, orders } from "../schema.ts";
import { isOwnOrder, readOrder } from "./find-orders.ts";
import { moveStock } from "./stock.ts";

/** Whether an order's item is still as it was read. */
export const isUnchanged = ({ id, productId }: { id: string; productId: string }) =>
  sql`exists (select 1 from ${orderItems} where ${orderItems.id} = ${Number(id)} and ${orderItems.productId} = ${productId})`;

export const cancelOrder = action({
  name: "cancelOrder",
  description: "Cancel an order that has not shipped, and refund it",
  identified: true,
  input: z.object({ number: z.string(), refund: schemas.money }),
  async run({ number, refund }, context) {
    const changed = fail("order_changed", "That order has just changed, so I haven't cancelled it.");
    const order = await readOrder(number, context);
    if (order?.total.minor !== refund.minor) return changed;

    const isOpen = sql`(select ${orders.status} = 'processing' from ${orders} where ${isOwnOrder(number, context)})`;
    const cancelled = await writeOnce(context, {
      when: sql.join([isOpen, ...order.items.map(isUnchanged)], sql` and `),
      result: { number, status: "cancelled", refund },
      statements: [
        database(context).update(orders).set({ status: "cancelled" }).where(eq(orders.number, number)),
        ...order.items.map(({ productId, quantity }) => moveStock(context, productId, quantity)),
      ],
    });
    return cancelled ?? changed;
  },
  reconcile,
});
