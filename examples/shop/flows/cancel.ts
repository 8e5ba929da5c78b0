import { failed, flow, say } from "saydo";
import { cancelOrder } from "../tools/cancel-order.ts";
import { linesOf } from "./basket.ts";
import { slots, whichOrder } from "./which-order.ts";

export const cancel = flow({
  description: "Cancel an order",
  identified: true,
  match: {
    phrases: [
      "cancel",
      "cancellation",
      "cancel order",
      "cancel an order",
      "cancel my order",
      "cancel the order",
      "stornieren",
      "storniere",
      "Storno",
    ],
    examples: [
      "I don't want my order any more",
      "I ordered by mistake",
      "please call off my purchase",
      "I want my money back",
      "ich will meine Bestellung nicht mehr",
    ],
    never: ["where is my order"],
  },
  slots,
  *steps(steps) {
    const { number, status, total: refund, items } = yield* whichOrder(steps);
    if (status === "cancelled") return say("Order {number} is already cancelled.", { number });
    if (status !== "processing") return say("Order {number} has already shipped, so I can't cancel it.", { number });

    const consent = yield* steps.confirm(
      cancelOrder,
      { number, refund },
      say("Shall I cancel order {number} ({items}) and refund {refund}?", { number, items: linesOf(items), refund }),
      { catch: ["declined"] },
    );
    if (failed(consent)) return say("Okay, I'm leaving order {number} as it is.", { number });
    yield* steps.perform(consent);
    return say("Order {number} is cancelled, with a refund of {refund}.", { number, refund });
  },
});
