import { failed, type Say, type Steps, say } from "saydo";
import { orderNumber } from "../identify.ts";
import { findOrder, listOrders, type Order } from "../tools/find-orders.ts";
import { linesOf } from "./basket.ts";

export const slots = { order: orderNumber };

/** How an order stands, and other words by which a customer may point at it. */
const STANDINGS = {
  processing: ["being prepared", "processing pending open unshipped Bearbeitung"],
  shipped: ["on its way", "shipped transit versandt unterwegs"],
  delivered: ["delivered", "arrived received geliefert"],
  cancelled: ["cancelled", "storniert"],
  returned: ["returned", "zurückgegeben"],
} as const;

export const nameOfOrder = ({ number, status, items }: Order): Say =>
  say("{number}, {status}: {items}", { number, status: say(STANDINGS[status][0]), items: linesOf(items) });

type Options = { /** Whether the request can be for this order. */ fits?(order: Order): boolean; isReplaced?: boolean };

/** The order that the customer named, or else the one that they pick. It is not asked for if only one makes sense. */
export function* whichOrder({ known, lookup, pick, reject }: Steps<typeof slots>, { fits, isReplaced }: Options = {}) {
  const number = yield* known("order");
  if (number) {
    const order = yield* lookup(findOrder, { number }, { catch: ["not_found"] });
    return failed(order) ? yield* reject("order", say("I can't find order {number} among yours.", { number })) : order;
  }
  const orders = yield* lookup(listOrders, {});
  const candidates = orders.map((order) => ({
    id: order.number,
    name: nameOfOrder(order),
    aliases: [STANDINGS[order.status][1], ...order.items.flatMap(({ name, aliases = [] }) => [name, ...aliases])],
    facts: { day: order.day },
    order,
  }));
  const fitting = fits ? orders.filter(fits) : orders;
  const preset =
    fitting.find(({ isFromThisChat }) => isFromThisChat) ?? [fitting, orders].find(({ length }) => length === 1)?.[0];
  return (yield* pick("order", candidates, "Which order is it?", { preset: preset?.number, isReplaced })).order;
}

/** Why an order is past changing, or is not yet at the customer's. */
export function standingOf({ number, status, day, returnBy }: Order): Say {
  if (status === "processing")
    return say("Order {number} hasn't shipped yet, so you can still change or cancel it.", { number });
  if (status === "shipped")
    return say(
      "Order {number} has already shipped, so I can't change or cancel it. It is due on {day}. Once it has arrived, you can return or exchange it until {returnBy}.",
      { number, day, returnBy },
    );
  if (status === "delivered")
    return say("Order {number} was delivered on {day}. The last day for a return or an exchange is {returnBy}.", {
      number,
      day,
      returnBy,
    });
  return say("Order {number} is already {status}.", { number, status: say(STANDINGS[status][0]) });
}
