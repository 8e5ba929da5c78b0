import { and, eq, sql } from "drizzle-orm";
import { fail, type ToolContext } from "saydo";
import { database } from "../../shared/write-once.ts";
import { type Payment, paymentMethods } from "../schema.ts";

const isOwn = (id: string, { customer }: ToolContext) =>
  and(eq(paymentMethods.id, id), eq(paymentMethods.customerId, customer.id));

/** The customer's method of this id, if it can pay that much. */
export async function usableMethod(id: string, cents: number, context: ToolContext) {
  const method = await database(context).select().from(paymentMethods).where(isOwn(id, context)).get();
  if (!method) return fail("unknown_payment_method", "That payment method isn't on your account.");
  const isShort = method.balanceCents !== null && method.balanceCents < cents;
  return isShort ? fail("insufficient_balance", "The gift card's balance doesn't cover that.") : method;
}

export const isStillUsable = (id: string, cents: number, context: ToolContext) =>
  sql`(select coalesce(${paymentMethods.balanceCents} >= ${cents}, 1) from ${paymentMethods} where ${isOwn(id, context)})`;

export const chargeOf = ({ type, cents }: Payment): number => (type === "payment" ? cents : -cents);

/** A gift card is charged or refunded at once. The balance of any other method is null, and stays so. */
export const moveBalance = (payment: Payment, context: ToolContext) =>
  database(context)
    .update(paymentMethods)
    .set({ balanceCents: sql`${paymentMethods.balanceCents} - ${chargeOf(payment)}` })
    .where(isOwn(payment.methodId, context));
