import { tool } from "saydo";
import * as z from "zod";

export const getPolicy = tool({
  name: "getPolicy",
  description: "The rules on cancelling, changing and returning orders",
  identified: true,
  input: z.object({}),
  run: () => ({
    cancelling:
      "Only a pending order can be cancelled, and only as a whole. The refund goes to the method that paid: at once to a gift card, else within the refund time. A cancellation cannot be undone.",
    refundTime: "5 to 7 business days",
    changing:
      "A pending order has not shipped. Its address and its one payment method can be changed. Its items can be swapped once for available variants of the same product, which locks the order. No item can be added or removed.",
    returning:
      "Items of a delivered order can be returned, or exchanged for available variants of the same product, in one request for each order. A return is refunded to the method that paid or to a gift card.",
    paying: "Any of the customer's methods can pay or receive a difference in price. A gift card must cover all of it.",
  }),
});
