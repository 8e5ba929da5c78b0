import { type Fact, formatAddress, type Say, type Steps, say } from "saydo";
import type { Account, Order, OrderItem, PaymentMethod } from "../types.ts";

// What a customer chooses among. The facts are what they may choose by.

export type AnySteps = Pick<Steps<Record<never, never>>, "lookup" | "pick" | "pickMany" | "tell">;

export const optionsOf = (options: Record<string, string>): string =>
  Object.entries(options)
    .map(([name, value]) => `${name}: ${value}`)
    .join(", ");

export const itemOf = ({ name, options, price }: OrderItem): Say =>
  say("{name} ({options}) at {price}", { name, options: optionsOf(options), price });

export function methodOf({ kind, brand = "card", lastFour = "" }: PaymentMethod): Say {
  if (kind === "credit_card") return say("your {brand} ending in {lastFour}", { brand, lastFour });
  return kind === "paypal" ? say("PayPal") : say("your gift card");
}

export function methodPaidFor(order: Order, { paymentMethods }: Account): Fact {
  const method = paymentMethods.find(({ id }) => id === order.paidWith);
  return method ? methodOf(method) : say("the original payment method");
}

export const orderChoices = (account: Account) =>
  account.orders.map((order, index) => ({
    id: order.number,
    name: say("{number} ({status}): {items}", { ...order, items: order.items.map(({ name }) => name) }),
    facts: {
      total: order.total,
      address: formatAddress(order.address),
      "paid with": methodPaidFor(order, account),
      age: index === account.orders.length - 1 ? "the most recent" : undefined,
    },
    order,
  }));

/** Every piece of every order, since customers know what they bought and seldom in which order. */
export const itemChoices = ({ orders }: Account) =>
  orders.flatMap(({ number, status, address, items }) =>
    items.map((item, index) => ({
      id: `${number}/${index + 1}`,
      name: say("{item}, order {number} ({status})", { item: itemOf(item), number, status }),
      facts: { ids: `item ${item.itemId}, product ${item.productId}`, to: `${address.city} ${address.region ?? ""}` },
      number,
      item,
    })),
  );

/** Some pieces under their orders. */
export function byOrder<Piece extends { number: string }>({ orders }: Account, pieces: readonly Piece[]) {
  return orders
    .map((order) => ({ order, pieces: pieces.filter(({ number }) => number === order.number) }))
    .filter(({ pieces }) => pieces.length > 0);
}

/** One of some payment methods. If there is only one, it needs no question. */
export function* pickMethod({ pick }: AnySteps, order: Order, methods: readonly PaymentMethod[], prompt: Say) {
  const choices = methods.map((method) => ({
    id: method.id,
    name: methodOf(method),
    facts: {
      balance: method.balance,
      role: method.id === order.paidWith ? "the original payment method of this order" : undefined,
    },
    method,
  }));
  const preset = choices.length === 1 ? choices[0]?.id : undefined;
  return (yield* pick(`payment for ${order.number}`, choices, prompt, { preset })).method;
}
