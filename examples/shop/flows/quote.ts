import { entity, flow, goTo, number, say } from "saydo";
import { products } from "../products.ts";
import { priceOf } from "../tools/stock.ts";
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
  slots: { product: entity(products), quantity: number({ min: 1, max: 50 }) },
  *steps({ ask, known, lookup, tell }) {
    const product = yield* ask("product", "Which product would you like a price for?");
    const quantity = yield* known("quantity");
    const { name, id } = product;
    const { price, total, available } = yield* lookup(priceOf, { id, quantity: quantity ?? 1 });

    yield* tell(
      quantity && quantity > 1
        ? say("{quantity} × {name} come to {total}, at {price} each.", { quantity, name, total, price })
        : say("The {name} costs {price}.", { name, price }),
    );
    if (available === 0) return say("{name} is sold out.", { name });
    return goTo(order, { product, quantity }, { ask: "Would you like to order?" });
  },
});
