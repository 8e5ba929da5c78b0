import { fail } from "saydo";

export const notPending = fail(
  "not_pending",
  "That can only be done while an order is pending and its items are unchanged.",
);
export const notDelivered = fail(
  "not_delivered",
  "That can only be done for a delivered order with no return or exchange under way.",
);
export const notInOrder = fail("not_in_order", "Not all of those items are in that order.");
export const wrongAmount = fail("wrong_amount", "That amount isn't the right one, so I've left the order as it is.");
