import { flow, goTo, say } from "saydo";
import { priceItems } from "../tools/stock.ts";
import { basket, linesOf } from "./basket.ts";
import { order } from "./order.ts";

export const quote = flow({
  description: "Get a price quote",
  match: {
    phrases: [
      "quote",
      "a quote",
      "the quote",
      "how much",
      "price",
      "the price",
      "prices",
      "pricing",
      "cost",
      "costs",
      "the cost",
      "total",
      "the total",
      "Preis",
      "der Preis",
      "den Preis",
      "kostet",
      "kosten",
      "Angebot",
    ],
    examples: [
      "what do you charge for a desk",
      "what would ten chairs come to",
      "how much to order a lamp",
      "is the sofa expensive",
      "I'm putting a budget together",
      "what would it run us",
      "can you give me an estimate",
      "wie teuer ist der Schreibtisch",
    ],
    never: ["how much longer until my order arrives"],
  },
  slots: { items: basket },
  *steps({ ask, lookup, tell }) {
    const entries = yield* ask("items", "Which product would you like a price for?");
    const wanted = entries.map(({ product, quantity = 1 }) => ({ id: product.id, quantity }));
    const { items, total } = yield* lookup(priceItems, { items: wanted });

    const [only, other] = items;
    if (!only || other) yield* tell(say("{lines} come to {total}.", { lines: linesOf(items), total }));
    else if (only.quantity === 1) yield* tell(say("The {name} costs {price}.", only));
    else yield* tell(say("{quantity} × {name} come to {total}, at {price} each.", { ...only, total }));

    const soldOut = items.find(({ available }) => available === 0);
    if (soldOut) return say("{name} is sold out.", soldOut);
    return goTo(order, { items: entries }, { ask: "Would you like to order?" });
  },
});
