import { eq, sql } from "drizzle-orm";
import { type ToolContext, times, tool } from "saydo";
import * as z from "zod";
import { database } from "../../shared/write-once.ts";
import { priceOfProduct, products } from "../products.ts";
import { stock } from "../schema.ts";

export const quantity = z.int().min(1).max(50);

export const priceOf = tool({
  name: "priceOf",
  description: "The price of a number of one product, and whether they are in stock",
  input: z.object({ id: products.id, quantity }),
  async run({ id, quantity }, context) {
    const [[product], held] = await Promise.all([
      context.items(products, [id]),
      database(context).select().from(stock).where(eq(stock.productId, id)).get(),
    ]);
    if (!product) return undefined;
    const price = priceOfProduct(product);
    const units = held?.units ?? 0;
    return { price, total: times(price, quantity), available: Math.min(units, quantity) };
  },
});

/** Taking out more than there is breaks a constraint, and with it the batch. */
export function moveStock(context: ToolContext, productId: string, by: number) {
  return database(context)
    .update(stock)
    .set({ units: sql`${stock.units} + ${by}` })
    .where(eq(stock.productId, productId));
}
