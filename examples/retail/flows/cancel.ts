import { call, choice, failed, flow, joined, say, sum } from "saydo";
import { dollars } from "../amounts.ts";
import { cancelOrder, getAccount } from "../tools/index.ts";
import { methodPaidFor, orderChoices } from "./choices.ts";
import { refusalFor } from "./refusals.ts";

export const cancel = flow({
  description: "Cancel orders",
  guidance: "Any number of whole pending orders. Also start it when they ask to cancel or remove an item: it explains.",
  match: { phrases: ["cancel", "cancel my order"] },
  identified: true,
  slots: {
    reason: choice({
      "no longer needed": ["No longer needed", "no longer need", "don't need it", "don't need them"],
      "ordered by mistake": ["Ordered by mistake", "mistake"],
    }),
  },
  *steps({ lookup, pickMany, tell, ask, confirmAll, perform }) {
    const account = yield* lookup(getAccount, {});
    const chosen = yield* pickMany("orders", orderChoices(account), "Which orders would you like to cancel?");
    for (const { order } of chosen) if (order.status !== "pending") yield* tell(refusalFor(order, say("cancel")));
    const pending = chosen.filter(({ order }) => order.status === "pending");
    if (pending.length === 0) return;

    const numbers = pending.map(({ id }) => id);
    if (pending.some(({ order }) => order.items.length > 1))
      yield* tell(say("I can only cancel {numbers} as a whole, not single items.", { numbers }));
    const reason = yield* ask("reason", "What is the reason for cancelling?");

    const lines = pending.map(({ name, order }) =>
      say("{name}. {refund} goes back to {method}, the original payment method.", {
        name,
        refund: order.total,
        method: methodPaidFor(order, account),
      }),
    );
    const total = sum(dollars(0), ...pending.map(({ order }) => order.total));
    const summary = say("{lines}\nReason: {reason}. Shall I cancel, and refund {total} in all?", {
      lines: joined(lines, "\n"),
      reason,
      total,
    });
    const calls = pending.map(({ order }) => call(cancelOrder, { number: order.number, reason, refund: order.total }));
    const consent = yield* confirmAll(calls, summary, { catch: ["declined"] });
    if (failed(consent)) return say("Okay, I haven't cancelled {numbers}.", { numbers });
    yield* perform(consent);
    return say(
      "I've cancelled {numbers}, with a refund of {total}. A gift card gets it at once, and any other method in 5 to 7 business days.",
      { numbers, total },
    );
  },
});
