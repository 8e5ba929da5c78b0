import { eq, sql } from "drizzle-orm";
import { action, fail, schemas, type ToolContext, times } from "saydo";
import * as z from "zod";
import { database, reconcile, writeOnce } from "../../shared/write-once.ts";
import { priceOfProduct, products } from "../products.ts";
import { orderItems, orders, stock } from "../schema.ts";
import { moveStock, quantity } from "./stock.ts";

/** Random, because the number and the email together identify a customer. */
async function freeOrderNumber(context: ToolContext): Promise<string> {
  for (;;) {
    const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
    const number = `SO-${20_000_000 + (random % 80_000_000)}`;
    if (!(await database(context).select().from(orders).where(eq(orders.number, number)).get())) return number;
  }
}

export const placeOrder = action({
  name: "placeOrder",
  description: "Place an order for one product",
  input: z.object({ id: products.id, quantity, day: schemas.day, email: z.string().max(254), total: schemas.money }),
  async run({ id, quantity, day, email, total }, context) {
    const [[product], number] = await Promise.all([context.items(products, [id]), freeOrderNumber(context)]);
    const price = product && priceOfProduct(product);
    if (!price || times(price, quantity).minor !== total.minor)
      return fail("price_moved", "The price has just changed.");

    const db = database(context);
    const { customer, conversationId, now: placedAt } = context;
    const order = { number, email, deliveryDay: day, customerId: customer.id, conversationId, placedAt };
    const placed = await writeOnce(context, {
      when: sql`(select ${stock.units} >= ${quantity} from ${stock} where ${stock.productId} = ${id})`,
      result: { number, product: product.name, quantity, total, day, email },
      statements: [
        moveStock(context, id, -quantity),
        db.insert(orders).values({ ...order, status: "processing" }),
        db.insert(orderItems).values({ orderNumber: number, productId: id, quantity, unitCents: price.minor }),
      ],
    });
    return placed ?? fail("sold_out", "That has just sold out, so I haven't placed the order.");
  },
  reconcile,
});
