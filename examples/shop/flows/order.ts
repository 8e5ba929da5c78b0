import { date, email, entity, flow, number, say } from "saydo";
import { products } from "../products.ts";
import { placeOrder } from "../tools/place-order.ts";
import { priceOf } from "../tools/stock.ts";

export const order = flow({
  description: "Order a product",
  match: {
    phrases: [
      "buy",
      "order",
      "purchase",
      "need",
      "want",
      "wanna",
      "get",
      "looking for",
      "do you have",
      "I'd like",
      "we'd like",
      "would like",
      "I'll take",
      "bestellen",
      "kaufen",
      "brauche",
      "brauchen",
      "bräuchte",
      "möchte",
      "möchten",
      "nehme",
      "hätte gern",
      "hätten gern",
      "hätte gerne",
    ],
    examples: [
      "I need two desks",
      "we need chairs for the new office",
      "can I get a lamp",
      "send me a bookshelf",
      "I'm looking for a desk",
      "do you sell whiteboards",
      "ich brauche zwei Schreibtische",
      "wir suchen neue Stühle",
    ],
    never: ["where is my order", "I want to cancel my order", "I don't want to buy anything"],
  },
  slots: {
    product: entity(products, { names: ["Produkt"] }),
    quantity: number({ min: 1, max: 50, countsItem: true }),
    day: date({
      future: true,
      names: [
        "deliver",
        "delivered",
        "delivery",
        "delivery date",
        "arrive",
        "arriving",
        "Lieferung",
        "liefern",
        "Liefertermin",
      ],
    }),
    email: email(),
  },
  *steps({ ask, known, lookup, reject, confirm, perform, remember }) {
    const { id, name } = yield* ask("product", "Which product would you like?");
    // Looked up before the quantity is asked, so that nobody is asked how many of what is sold out.
    const { total, available } = yield* lookup(priceOf, { id, quantity: (yield* known("quantity")) ?? 1 });
    if (available === 0) return yield* reject("product", say("{name} is sold out.", { name }));
    const quantity = yield* ask("quantity", "How many would you like?");
    if (available < quantity) return yield* reject("quantity", say("I only have {available} in stock.", { available }));

    const day = yield* ask("day", "On which date should it be delivered?");
    const email = yield* ask("email", "What is your email address?");
    const consent = yield* confirm(
      placeOrder,
      { id, quantity, day, email, total },
      say("{quantity} × {name} for {total}, delivered on {day}, under {email}. Shall I place the order?", {
        quantity,
        name,
        total,
        day,
        email,
      }),
    );
    const { number } = yield* perform(consent);
    yield* remember({ order: number });
    return say("Order {number} is placed: {quantity} × {name} for {total}, delivered on {day}.", {
      number,
      quantity,
      name,
      total,
      day,
    });
  },
});
