import { flow, say } from "saydo";
import { exchangeItems, findVariants, priceExchange } from "../tools/exchange-items.ts";
import { slots, whichOrder } from "./which-order.ts";

export const exchange = flow({
  description: "Exchange items of an order",
  identified: true,
  match: {
    phrases: ["exchange", "swap", "umtauschen", "Umtausch", "tauschen"],
    examples: [
      "I got the wrong colour",
      "I'd rather have my desk in another finish",
      "can I trade the chair I received for a different one",
      "ich habe die falsche Farbe bekommen",
    ],
    never: ["I want to order a desk"],
  },
  slots,
  *steps(steps) {
    const { pick, pickMany, lookup, confirm, perform } = steps;
    const { number, status, items } = yield* whichOrder(steps);
    if (status === "cancelled") return say("Order {number} is already cancelled.", { number });
    const chosen =
      items.length === 1
        ? items
        : yield* pickMany(`items of ${number}`, items, "Which items would you like to exchange?");

    const swaps = [];
    const lines = [];
    for (const { id: itemId, name, quantity, variantIds } of chosen) {
      const variants = yield* lookup(findVariants, { ids: variantIds });
      const variant = yield* pick(
        `variant of ${itemId}`,
        variants.map((variant) => ({ ...variant, product: variant.name, name: say("{name}, {price}", variant) })),
        say("What would you like instead of the {name}?", { name }),
      );
      swaps.push({ itemId, productId: variant.id });
      lines.push(say("{quantity} × {name} for {variant}", { quantity, name, variant: variant.product }));
    }

    const { charge, refund } = yield* lookup(priceExchange, { number, swaps });
    const balance =
      (charge && say("{charge} to pay", { charge })) ??
      (refund && say("a refund of {refund}", { refund })) ??
      say("no difference in price");
    const facts = { number, lines, balance };
    const summary = say("In order {number}: {lines}, with {balance}. Shall I make the exchange?", facts);
    yield* perform(yield* confirm(exchangeItems, { number, swaps, charge, refund }, summary));
    return say("The exchange in order {number} is made: {lines}, with {balance}.", facts);
  },
});
