import { action, schemas } from "saydo";
import * as z from "zod";
import { reconcile } from "../../shared/write-once.ts";
import { centsOf, isExactly } from "../amounts.ts";
import type { Payment } from "../schema.ts";
import { changeOrder } from "./change-order.ts";
import { chargeOf } from "./payment-methods.ts";
import { notPending, wrongAmount } from "./refusals.ts";

/** A method that was replaced has had its money back already. */
function refundsOf(history: readonly Payment[]): Payment[] {
  const paid = new Map<string, number>();
  for (const payment of history) paid.set(payment.methodId, (paid.get(payment.methodId) ?? 0) + chargeOf(payment));
  return [...paid].flatMap(([methodId, cents]) => (cents > 0 ? { type: "refund", cents, methodId } : []));
}

export const cancelOrder = action({
  name: "cancelOrder",
  description: "Cancel a pending order, and refund it",
  identified: true,
  input: z.object({
    number: z.string(),
    reason: z.enum(["no longer needed", "ordered by mistake"]),
    refund: schemas.money,
  }),
  run: ({ number, reason, refund }, context) =>
    changeOrder(number, context, async (order) => {
      if (order.status !== "pending") return notPending;
      const payments = refundsOf(order.payments);
      if (!isExactly(refund, centsOf(payments))) return wrongAmount;

      const status = "cancelled";
      const refundedTo = payments.map(({ methodId }) => methodId);
      return {
        set: { status, request: { type: "cancel", reason } },
        payments,
        result: { number, status, refund, refundedTo },
      };
    }),
  reconcile,
});
