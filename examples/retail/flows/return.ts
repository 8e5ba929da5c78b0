import { call, failed, flow, joined, say, sum } from "saydo";
import { dollars } from "../amounts.ts";
import { getAccount, returnItems } from "../tools/index.ts";
import { byOrder, itemChoices, itemOf, methodOf, pickMethod } from "./choices.ts";
import { refusalFor } from "./refusals.ts";

export const sendBack = flow({
  description: "Return items",
  guidance: "For items of any number of orders at once.",
  match: { phrases: ["return", "send back", "refund"] },
  identified: true,
  *steps(steps) {
    const account = yield* steps.lookup(getAccount, {});
    const chosen = yield* steps.pickMany("items", itemChoices(account), "Which items would you like to return?");

    const returns = [];
    for (const { order, pieces } of byOrder(account, chosen)) {
      const { number } = order;
      if (order.status !== "delivered") {
        yield* steps.tell(refusalFor(order, say("return {items}", { items: pieces.map(({ item }) => item.name) })));
        continue;
      }
      const allowed = account.paymentMethods.filter(({ id, kind }) => id === order.paidWith || kind === "gift_card");
      const prompt = say(
        "A refund can only go to an order's original payment method or to a gift card. Where should the one for {number} go?",
        { number },
      );
      const method = yield* pickMethod(steps, order, allowed, prompt);
      const refund = sum(dollars(0), ...pieces.map(({ item }) => item.price));
      const input = { number, itemIds: pieces.map(({ item }) => item.itemId), paymentMethodId: method.id, refund };
      const facts = { number, items: pieces.map(({ item }) => itemOf(item)), refund, method: methodOf(method) };
      returns.push({ input, line: say("From order {number}: {items}. {refund} goes back to {method}.", facts) });
    }
    if (returns.length === 0) return;

    const total = sum(dollars(0), ...returns.map(({ input }) => input.refund));
    const summary = say(
      "{lines}\nNothing else in an order can be returned or exchanged afterwards. Shall I request the return, for {total} in all?",
      {
        lines: joined(
          returns.map(({ line }) => line),
          "\n",
        ),
        total,
      },
    );
    const consent = yield* steps.confirmAll(
      returns.map(({ input }) => call(returnItems, input)),
      summary,
      { catch: ["declined"] },
    );
    if (failed(consent)) return say("Okay, I haven't requested a return.");
    yield* steps.perform(consent);
    return say(
      "The return is requested, with a refund of {total}. You'll get an email on how to send the items back.",
      { total },
    );
  },
});
