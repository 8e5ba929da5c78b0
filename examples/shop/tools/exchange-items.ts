import { eq, sql } from "drizzle-orm";
import { action, fail, type Money, schemas, type ToolContext, tool } from "saydo";
import * as z from "zod";
import { database, reconcile, writeOnce } from "../../shared/write-once.ts";
import { dollars, namesOf, priceOfProduct, products } from "../products.ts";
import { orderItems, orders } from "../schema.ts";
import { isUnchanged } from "./cancel-order.ts";
import { isOwnOrder, readOrder } from "./find-orders.ts";
import { moveStock } from "./stock.ts";

const exchange = z.object({
  number: z.string(),
  swaps: z
    .array(z.object({ itemId: z.string(), productId: products.id }))
    .min(1)
    .max(10),
});

export const findVariants = tool({
  name: "findVariants",
  description: "The names and prices of some products",
  input: z.object({ ids: z.array(z.string()) }),
  async run({ ids }, context) {
    const found = await context.items(products, ids);
    return found
      .map((product) => ({
        id: product.id,
        name: product.name,
        aliases: namesOf(product),
        price: priceOfProduct(product),
      }))
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  },
});

/** Each swap with the item that it replaces, and what the customer owes or gets back. Undefined if one is no variant. */
async function plan({ number, swaps }: z.infer<typeof exchange>, context: ToolContext) {
  const [order, wanted] = await Promise.all([
    readOrder(number, context),
    context.items(
      products,
      swaps.map(({ productId }) => productId),
    ),
  ]);
  const lines = swaps.flatMap(({ itemId, productId }) => {
    const item = order?.items.find(({ id, variantIds }) => id === itemId && variantIds.includes(productId));
    const product = wanted.find(({ id }) => id === productId);
    return item && product ? [{ item, productId, cents: priceOfProduct(product).minor }] : [];
  });
  if (new Set(lines.map(({ item }) => item)).size < swaps.length) return undefined;

  const owed = lines.reduce((total, { item, cents }) => total + (cents - item.price.minor) * item.quantity, 0);
  const balance: { charge?: Money; refund?: Money } = {};
  if (owed !== 0) balance[owed > 0 ? "charge" : "refund"] = dollars(Math.abs(owed));
  return { lines, balance };
}

export const priceExchange = tool({
  name: "priceExchange",
  description: "What an exchange would charge or refund",
  identified: true,
  input: exchange,
  run: async (input, context) => (await plan(input, context))?.balance,
});

export const exchangeItems = action({
  name: "exchangeItems",
  description: "Exchange items of an order for other variants of them",
  identified: true,
  input: exchange.extend({ charge: schemas.money.optional(), refund: schemas.money.optional() }),
  async run({ number, swaps, charge, refund }, context) {
    const unavailable = fail("not_available", "That exchange isn't possible any more, so I haven't made it.");
    const { lines, balance } = (await plan({ number, swaps }, context)) ?? {};
    if (!lines || balance?.charge?.minor !== charge?.minor || balance?.refund?.minor !== refund?.minor)
      return unavailable;

    const stands = sql`(select ${orders.status} != 'cancelled' from ${orders} where ${isOwnOrder(number, context)})`;
    const exchanged = await writeOnce(context, {
      when: sql.join([stands, ...lines.map(({ item }) => isUnchanged(item))], sql` and `),
      result: { number, swaps, charge, refund },
      statements: lines.flatMap(({ item, productId, cents }) => [
        moveStock(context, productId, -item.quantity),
        moveStock(context, item.productId, item.quantity),
        database(context)
          .update(orderItems)
          .set({ productId, unitCents: cents })
          .where(eq(orderItems.id, Number(item.id))),
      ]),
    });
    return exchanged ?? unavailable;
  },
  reconcile,
});
