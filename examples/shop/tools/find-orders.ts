import { and, desc, eq, or, sql } from "drizzle-orm";
import { type ToolContext, tool } from "saydo";
import * as z from "zod";
import { database } from "../../shared/write-once.ts";
import { dollars, namesOf, products, variantIdsOf } from "../products.ts";
import { orderItems, orders } from "../schema.ts";

/** Customers write it with or without its hyphen. */
const orderNumber = z.string().transform((number) => number.replace(/^SO-?/, "SO-"));

/** The customer's orders, and any that they placed in this conversation before saying who they are. */
const isOwn = ({ customer, conversationId }: ToolContext) =>
  or(eq(orders.customerId, customer.id), eq(orders.conversationId, conversationId));

export const isOwnOrder = (number: string, context: ToolContext) => and(eq(orders.number, number), isOwn(context));

/**
 * It names the customer of that one order. Going by the email would let anyone who orders under another's
 * address see that person's orders.
 */
export const findCustomer = tool({
  name: "findCustomer",
  description: "The customer who placed an order with this email address",
  input: z.object({ email: z.string(), order: orderNumber }),
  run: ({ email, order }, context) =>
    database(context)
      .select({ customer: orders.customerId })
      .from(orders)
      .where(and(eq(orders.number, order), sql`lower(${orders.email}) = lower(${email})`))
      .get(),
});

export const listOrders = tool({
  name: "listOrders",
  description: "The customer's latest orders",
  identified: true,
  input: z.object({}),
  run: async (_, context) => {
    const rows = await database(context)
      .select({
        number: orders.number,
        day: orders.deliveryDay,
        status: orders.status,
        ids: sql<string>`group_concat(${orderItems.productId})`,
      })
      .from(orders)
      .innerJoin(orderItems, eq(orderItems.orderNumber, orders.number))
      .where(isOwn(context))
      .groupBy(orders.number)
      .orderBy(desc(orders.placedAt))
      .limit(30);
    const known = await context.items(
      products,
      rows.flatMap(({ ids }) => ids.split(",")),
    );
    return rows.map(({ ids, ...order }) => ({
      ...order,
      products: known.filter(({ id }) => ids.split(",").includes(id)).flatMap(namesOf),
    }));
  },
});

export async function readOrder(number: string, context: ToolContext) {
  const db = database(context);
  const [[order], rows] = await db.batch([
    db.select().from(orders).where(isOwnOrder(number, context)),
    db.select().from(orderItems).where(eq(orderItems.orderNumber, number)).orderBy(orderItems.id),
  ]);
  if (!order) return undefined;

  const known = await context.items(
    products,
    rows.map(({ productId }) => productId),
  );
  const items = rows.map(({ id, productId, quantity, unitCents }) => {
    const product = known.find((item) => item.id === productId);
    const variantIds = product ? variantIdsOf(product) : [];
    return {
      id: `${id}`,
      productId,
      name: product?.name ?? productId,
      aliases: product && namesOf(product),
      quantity,
      price: dollars(unitCents),
      variantIds,
    };
  });
  const total = dollars(rows.reduce((cents, { quantity, unitCents }) => cents + quantity * unitCents, 0));
  return { number, status: order.status, day: order.deliveryDay, total, items };
}

export const findOrder = tool({
  name: "findOrder",
  description: "One of the customer's orders, with its status and items",
  identified: true,
  input: z.object({ number: orderNumber }),
  run: ({ number }, context) => readOrder(number, context),
});
