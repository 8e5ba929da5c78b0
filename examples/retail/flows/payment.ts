import { flow, say } from "saydo";
import { changePayment, getAccount, getPolicy } from "../tools/index.ts";
import { methodOf, methodPaidFor, orderChoices, pickMethod } from "./choices.ts";
import { refusalFor } from "./refusals.ts";

export const payment = flow({
  description: "Change how an order is paid",
  guidance: "Also start it when they ask to split a payment, with no wish for the split: it explains.",
  match: { phrases: ["payment method", "pay with"] },
  identified: true,
  *steps(steps) {
    const account = yield* steps.lookup(getAccount, {});
    const { order } = yield* steps.pick("order", orderChoices(account), "Which order is it?");
    if (order.status !== "pending") return refusalFor(order, say("change the payment"));

    const { number, total } = order;
    const able = account.paymentMethods.filter(
      ({ id, balance }) => id !== order.paidWith && (balance ?? total).minor >= total.minor,
    );
    yield* steps.tell("An order is paid in full by a single method, so a payment can't be split.");
    if (able.length === 0)
      return say("No other method on your account covers the {total} of order {number}.", { number, total });
    const method = yield* pickMethod(
      steps,
      order,
      able,
      say("Which should pay the {total} of order {number}?", { number, total }),
    );

    const facts = { number, total, method: methodOf(method), old: methodPaidFor(order, account) };
    const summary = say("Shall I change order {number} to charge {total} to {method}, and refund {old}?", facts);
    yield* steps.perform(yield* steps.confirm(changePayment, { number, paymentMethodId: method.id, total }, summary));
    const { refundTime } = yield* steps.lookup(getPolicy, {});
    return say(
      "Order {number} is now paid by {method}. A gift card is refunded at once, and any other method in {refundTime}.",
      { ...facts, refundTime },
    );
  },
});
