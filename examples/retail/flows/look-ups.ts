import { flow, formatAddress, joined, plural, say } from "saydo";
import { getAccount, getProduct, listProducts } from "../tools/index.ts";
import type { Account, Order } from "../types.ts";
import { itemOf, methodOf, methodPaidFor, optionsOf, orderChoices } from "./choices.ts";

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

export const variants = flow({
  description: "See which variants of a product are in stock",
  guidance: "Shows how many there are, with their options and prices.",
  match: { phrases: ["in stock", "variants"] },
  identified: true,
  *steps({ lookup, pickMany }) {
    const lists = [];
    for (const { id } of yield* pickMany("products", yield* lookup(listProducts, {}), "Which product is it?")) {
      const { name, variants } = yield* lookup(getProduct, { productId: id });
      const available = variants.filter(({ available }) => available);
      const count = plural(available.length, "{count} variant", "{count} variants");
      const lines = available.map(({ options, price }) =>
        say("- {options}, at {price}", { options: optionsOf(options), price }),
      );
      lists.push(say("{name}: {count} in stock.", { name, count }), ...lines);
    }
    return joined(lists, "\n");
  },
});

export const profile = flow({
  description: "See your account",
  guidance: "Shows the email, default address, payment methods and gift card balance.",
  match: { phrases: ["my account", "balance"] },
  identified: true,
  *steps({ lookup }) {
    const { name, email, address, paymentMethods } = yield* lookup(getAccount, {});
    const methods = paymentMethods.map((method) =>
      method.balance ? say("your gift card, with {balance} on it", { balance: method.balance }) : methodOf(method),
    );
    const facts = { name, email, address: formatAddress(address), methods };
    return say(
      "The account of {name} is under {email}, and its default address is {address}. You can pay by {methods}.",
      facts,
    );
  },
});
