import { action, failed } from "saydo";
import { reconcile } from "../../shared/write-once.ts";
import { changeOrder } from "./change-order.ts";
import { checkSwaps, swapsInput } from "./check-swaps.ts";
import { notDelivered, notPending } from "./refusals.ts";

export const modifyItems = action({
  name: "modifyItems",
  description: "Swap items of a pending order for other variants. It can be done once for an order",
  identified: true,
  input: swapsInput,
  run: (input, context) =>
    changeOrder(input.number, context, async (order) => {
      if (order.status !== "pending") return notPending;
      const checked = await checkSwaps(order.items, input, context);
      if (failed(checked)) return checked;

      const { number, paymentMethodId, difference } = input;
      const { items, cents, when } = checked;
      const status = "pending (item modified)";
      return {
        set: { status, items },
        payments: [{ type: cents > 0 ? "payment" : "refund", cents: Math.abs(cents), methodId: paymentMethodId }],
        when,
        result: { number, status, difference, isRefund: cents < 0, paymentMethodId },
      };
    }),
  reconcile,
});

/** The items stay as they are, and no money moves, until the old ones are back. */
export const exchangeItems = action({
  name: "exchangeItems",
  description:
    "Request the exchange of items of a delivered order for other variants. It can be done once for an order",
  identified: true,
  input: swapsInput,
  run: (input, context) =>
    changeOrder(input.number, context, async (order) => {
      if (order.status !== "delivered") return notDelivered;
      const checked = await checkSwaps(order.items, input, context);
      if (failed(checked)) return checked;

      const { number, swaps, paymentMethodId, difference } = input;
      const { cents, when } = checked;
      const itemIds = swaps.map(({ itemId }) => itemId).sort();
      const newItemIds = swaps.map(({ newItemId }) => newItemId).sort();
      const status = "exchange requested";
      return {
        set: { status, request: { type: "exchange", itemIds, newItemIds, methodId: paymentMethodId, cents } },
        when,
        result: { number, status, difference, isRefund: cents < 0, paymentMethodId },
      };
    }),
  reconcile,
});
