import { action, fail, failed, schemas } from "saydo";
import * as z from "zod";
import { reconcile } from "../../shared/write-once.ts";
import { isExactly } from "../amounts.ts";
import { changeOrder } from "./change-order.ts";
import { usableMethod } from "./payment-methods.ts";
import { notPending, wrongAmount } from "./refusals.ts";

export const changePayment = action({
  name: "changePayment",
  description: "Pay for a pending order by another method, and refund the first",
  identified: true,
  input: z.object({ number: z.string(), paymentMethodId: z.string(), total: schemas.money }),
  run: ({ number, paymentMethodId, total }, context) =>
    changeOrder(number, context, async ({ status, payments: [{ cents, methodId: original }, later] }) => {
      if (status !== "pending") return notPending;
      if (later) return fail("already_changed", "An order's payment method can only be changed once.");
      if (paymentMethodId === original)
        return fail("same_payment_method", "That is already the order's payment method.");
      const method = await usableMethod(paymentMethodId, cents, context);
      if (failed(method)) return method;
      if (!isExactly(total, cents)) return wrongAmount;

      return {
        payments: [
          { type: "payment", cents, methodId: paymentMethodId },
          { type: "refund", cents, methodId: original },
        ],
        result: { number, total, paymentMethodId, refundedTo: original },
      };
    }),
  reconcile,
});
