import { call, choice, failed, flow, joined, say, sum } from "saydo";
import { dollars } from "../amounts.ts";
import { cancelOrder, getAccount, getPolicy } from "../tools/index.ts";
import { methodPaidFor, orderChoices } from "./choices.ts";
import { refusalFor } from "./refusals.ts";

export const cancel = flow({
  description: "Cancel orders",
  guidance: "Any number of whole pending orders. To cancel or remove an item, wish for the order that holds it.",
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
    const prompt = "I can cancel whole orders, but not single items. Which orders is this about?";
    const chosen = yield* pickMany("orders", orderChoices(account), prompt);
    for (const { order } of chosen) if (order.status !== "pending") yield* tell(refusalFor(order, say("cancel")));
    const pending = chosen.filter(({ order }) => order.status === "pending");
    if (pending.length === 0) return;

    const numbers = pending.map(({ id }) => id);
    const question = say("I can cancel {numbers}, but only in full. What is the reason?", { numbers });
    const reason = yield* ask("reason", question);

    const lines = pending.map(({ name, order }) =>
      say("{name}. {refund} goes back to {method}, the original payment method.", {
        name,
        refund: order.total,
        method: methodPaidFor(order, account),
      }),
    );
    const total = sum(dollars(0), ...pending.map(({ order }) => order.total));
    const summary = say("{lines}\nReason: {reason}. Shall I cancel all of this, and refund {total}?", {
      lines: joined(lines, "\n"),
      reason,
      total,
    });
    const calls = pending.map(({ order }) => call(cancelOrder, { number: order.number, reason, refund: order.total }));
    const consent = yield* confirmAll(calls, summary, { catch: ["declined"] });
    if (failed(consent)) return say("Okay, I haven't cancelled {numbers}.", { numbers });
    yield* perform(consent);
    const { refundTime } = yield* lookup(getPolicy, {});
    return say(
      "I've cancelled {numbers}, with a refund of {total}. A gift card gets it at once, and any other method in {refundTime}.",
      { numbers, total, refundTime },
    );
  },
});
