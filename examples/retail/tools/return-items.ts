import { action, fail, failed, schemas } from "saydo";
import * as z from "zod";
import { reconcile } from "../../shared/write-once.ts";
import { centsOf, isExactly } from "../amounts.ts";
import { changeOrder } from "./change-order.ts";
import { usableMethod } from "./payment-methods.ts";
import { notDelivered, notInOrder, wrongAmount } from "./refusals.ts";
import { takeItems } from "./take-items.ts";

/** No money moves until the items are back. */
export const returnItems = action({
  name: "returnItems",
  description: "Request the return of items of a delivered order. It can be done once for an order",
  identified: true,
  input: z.object({
    number: z.string(),
    itemIds: z.array(z.string()).min(1),
    paymentMethodId: z.string(),
    refund: schemas.money,
  }),
  run: ({ number, itemIds, paymentMethodId, refund }, context) =>
    changeOrder(number, context, async (order) => {
      if (order.status !== "delivered") return notDelivered;
      const method = await usableMethod(paymentMethodId, 0, context);
      if (failed(method)) return method;
      if (method.kind !== "gift_card" && method.id !== order.payments[0].methodId) {
        return fail("not_original_method", "A refund can only go to the original payment method or to a gift card.");
      }
      const items = takeItems(order.items, itemIds);
      if (!items) return notInOrder;
      if (!isExactly(refund, centsOf(items))) return wrongAmount;

      const status = "return requested";
      return {
        set: { status, request: { type: "return", itemIds: itemIds.toSorted(), methodId: paymentMethodId } },
        result: { number, status, refund, paymentMethodId },
      };
    }),
  reconcile,
});
