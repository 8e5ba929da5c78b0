import { flow, formatAddress, joined, say } from "saydo";
import { getAccount } from "../tools/index.ts";
import type { Account, Order } from "../types.ts";
import { itemOf, methodPaidFor, orderChoices } from "./choices.ts";

function detailsOf(order: Order, account: Account) {
  const { number, status, total, tracking } = order;
  const heading = say("Order {number} ({status}), {total}, paid by {method}, to {address}.", {
    number,
    status,
    total,
    method: methodPaidFor(order, account),
    address: formatAddress(order.address),
  });
  const shipment = tracking.length > 0 ? [say("Tracking number: {tracking}", { tracking })] : [];
  return joined([heading, ...shipment, ...order.items.map((item) => say("- {item}", { item: itemOf(item) }))], "\n");
}

export const orders = flow({
  description: "See your orders",
  guidance: "Only to show whole orders. Anything particular about an order is a question.",
  match: { phrases: ["my orders", "track", "tracking", "status", "where is my"] },
  identified: true,
  *steps({ lookup, pickMany }) {
    const account = yield* lookup(getAccount, {});
    const chosen = yield* pickMany("orders", orderChoices(account), "Which order would you like to see?");
    return joined(
      chosen.map(({ order }) => detailsOf(order, account)),
      "\n",
    );
  },
});
