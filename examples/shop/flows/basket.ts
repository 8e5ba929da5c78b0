import { entity, list, type Money, number, type Say, type Steps, say, sum, times } from "saydo";
import { products } from "../products.ts";
import type { Balance } from "../tools/amend-order.ts";
import { priceItems } from "../tools/stock.ts";

export const basket = list(
  { product: entity(products, { names: ["Produkt"] }), quantity: number({ min: 1, max: 50, countsItem: true }) },
  { key: "product" },
);

type BasketSteps = Pick<Steps<{ items: typeof basket }>, "ask" | "askField" | "lookup" | "reject">;

/** The basket, once each line has a quantity that is in stock. What an order has `held` is out of stock already. */
export function* inStock(
  { ask, askField, lookup, reject }: BasketSteps,
  held: readonly { id: string; quantity: number }[] = [],
) {
  const entries = yield* ask("items", "Which product would you like?");
  // Looked up before the quantities are asked, so that nobody is asked how many of what is sold out.
  const items = entries.map(({ product, quantity = 1 }) => ({ id: product.id, quantity }));
  const priced = yield* lookup(priceItems, { items });
  for (const [index, entry] of entries.entries()) {
    const { id, name } = entry.product;
    const available = (priced.items[index]?.available ?? 0) + (held.find((line) => line.id === id)?.quantity ?? 0);
    if (available === 0) return yield* reject({ entry, field: "product" }, say("{name} is sold out.", { name }));
    const question = entries.length > 1 ? say("How many of the {name}?", { name }) : "How many would you like?";
    if (available < (yield* askField(entry, "quantity", question)))
      return yield* reject({ entry, field: "quantity" }, say("I only have {available} in stock.", { available }));
  }
  return { items, priced };
}

type Line = { quantity: number; name: string };
type Priced = Line & { price: Money };

const lineOf = ({ quantity, name }: Line): Say => say("{quantity} × {name}", { quantity, name });

export const linesOf = (items: readonly Line[]): Say[] => items.map(lineOf);

/** A summary's last line for what a change costs. */
export const balanceOf = ({ charge, refund }: Balance) =>
  (charge && { label: "To pay", amount: charge }) ?? (refund && { label: "To be refunded", amount: refund });

/** A summary's line for each item. */
export const rowsOf = (items: readonly Priced[]) =>
  items.map((item) => ({ label: lineOf(item), amount: times(item.price, item.quantity) }));

export const worthOf = ([first, ...others]: readonly [Priced, ...Priced[]]): Money =>
  sum(times(first.price, first.quantity), ...others.map(({ price, quantity }) => times(price, quantity)));
