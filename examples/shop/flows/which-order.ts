import { code, email, failed, identification, type Steps, say } from "saydo";
import { findCustomer, findOrder, listOrders } from "../tools/find-orders.ts";

export const slots = { order: code({ pattern: /SO-?\d{8}/, names: ["order number", "Bestellnummer"] }) };

export const identify = identification({
  // Remembered, so that whoever has just ordered is not asked for either.
  slots: { email: email(), order: { ...slots.order, remember: true } },
  questions: {
    email: "Which email address is the order under?",
    order: "What is the order number? It starts with SO.",
  },
  tool: findCustomer,
});

/** The order that the customer named, or else the one that they pick from theirs. */
export function* whichOrder({ known, lookup, pick, reject }: Steps<typeof slots>) {
  let number = yield* known("order");
  if (!number) {
    const orders = yield* lookup(listOrders, {});
    const candidates = orders.map(({ number, day, status, products }) => ({
      aliases: products,
      facts: { status },
      id: number,
      name: say("{number}, for {day}", { number, day }),
    }));
    const [only, other] = candidates;
    number = (only && !other ? only : yield* pick("order", candidates, "Which order is it?")).id;
  }
  const order = yield* lookup(findOrder, { number }, { catch: ["not_found"] });
  return failed(order) ? yield* reject("order", "I can't find that order among yours.") : order;
}
