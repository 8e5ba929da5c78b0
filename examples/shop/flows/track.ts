import { flow, say } from "saydo";
import { linesOf } from "./basket.ts";
import { slots, whichOrder } from "./which-order.ts";

export const track = flow({
  description: "Track an order",
  identified: true,
  match: {
    phrases: [
      "track",
      "tracking",
      "status",
      "the status",
      "order status",
      "where is my",
      "where's my",
      "where is order",
      "how much longer",
      "check on",
      "check where",
      "shipped yet",
      "still waiting",
      "been waiting",
      "verfolgen",
      "Lieferstatus",
      "wo ist meine",
      "wo bleibt",
      "wann kommt mein",
      "wann kommt meine",
      "wann kommen",
      "turned up",
    ],
    examples: [
      "when will my order arrive",
      "has my order shipped yet",
      "my delivery is late",
      "I ordered last week and they haven't come",
      "what I bought hasn't arrived",
      "my package hasn't come",
      "any update on my order",
      "I want to check on my order",
      "wann kommt meine Bestellung",
      "meine Lieferung ist noch nicht da",
    ],
    never: ["I want to order a desk"],
  },
  slots,
  *steps(steps) {
    const { number, status, day, ...order } = yield* whichOrder(steps);
    const items = linesOf(order.items);
    switch (status) {
      case "processing":
        return say("Order {number} ({items}) is being prepared, and is due on {day}.", { number, items, day });
      case "shipped":
        return say("Order {number} ({items}) has shipped, and is due on {day}.", { number, items, day });
      case "delivered":
        return say("Order {number} ({items}) was delivered on {day}.", { number, items, day });
      case "cancelled":
        return say("Order {number} ({items}) is cancelled.", { number, items });
    }
  },
});
