import { eq } from "drizzle-orm";
import { tool } from "saydo";
import * as z from "zod";
import { database } from "../../shared/write-once.ts";
import { toAddress } from "../address.ts";
import { centsOf, dollars } from "../amounts.ts";
import { customers, type OrderRow, orders, paymentMethods } from "../schema.ts";
import type { Account, Order, PaymentMethod } from "../types.ts";

function toPaymentMethod({
  id,
  kind,
  brand,
  lastFour,
  balanceCents,
}: typeof paymentMethods.$inferSelect): PaymentMethod {
  return {
    id,
    kind,
    ...(brand && { brand }),
    ...(lastFour && { lastFour }),
    ...(balanceCents !== null && { balance: dollars(balanceCents) }),
  };
}

function toOrder({ number, status, address, items, payments, tracking }: OrderRow): Order {
  return {
    number,
    status,
    address: toAddress(address),
    items: items.map(({ cents, ...item }) => ({ ...item, price: dollars(cents) })),
    total: dollars(centsOf(items)),
    paidWith: payments[0].methodId,
    tracking,
  };
}

export const getAccount = tool({
  name: "getAccount",
  description: "The customer's profile, payment methods and orders",
  identified: true,
  input: z.object({}),
  async run(_, context): Promise<Account | undefined> {
    const db = database(context);
    const { id } = context.customer;
    const [[customer], methods, placed] = await db.batch([
      db.select().from(customers).where(eq(customers.id, id)),
      db.select().from(paymentMethods).where(eq(paymentMethods.customerId, id)).orderBy(paymentMethods.id),
      db.select().from(orders).where(eq(orders.customerId, id)).orderBy(orders.position),
    ]);
    if (!customer) return undefined;
    return {
      name: customer.name,
      email: customer.email,
      address: toAddress(customer.address),
      paymentMethods: methods.map(toPaymentMethod),
      orders: placed.map(toOrder),
    };
  },
});
