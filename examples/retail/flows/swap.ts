import { call, difference, flow, joined, type Money, say, sum, times } from "saydo";
import { dollars } from "../amounts.ts";
import { exchangeItems, getAccount, getProduct, modifyItems } from "../tools/index.ts";
import type { Account, OrderItem } from "../types.ts";
import { type AnySteps, byOrder, itemChoices, itemOf, methodOf, optionsOf, pickMethod } from "./choices.ts";
import { refusalFor } from "./refusals.ts";

/** Another variant that is in stock, or nothing if the customer keeps the item. */
function* pickVariant({ lookup, pick }: AnySteps, { orders }: Account, { id, item }: { id: string; item: OrderItem }) {
  const { variants } = yield* lookup(getProduct, { productId: item.productId });
  const holderOf = (itemId: string) => orders.find(({ items }) => items.some((own) => own.itemId === itemId));
  const others = variants
    .filter(({ available, itemId }) => available && itemId !== item.itemId)
    .map((variant) => {
      const holder = holderOf(variant.itemId);
      return {
        id: variant.itemId,
        name: say("{options}, at {price}", { options: optionsOf(variant.options), price: variant.price }),
        facts: { id: variant.itemId, "same as in order": holder && `${holder.number} (${holder.status})` },
        variant,
      };
    });
  const keep = { id: "keep", name: say("None: keep it as it is"), variant: undefined };
  const prompt = say("Which one would you like in place of your {item}? These others are in stock.", {
    item: itemOf(item),
  });
  return (yield* pick(`new variant for ${item.name} ${id}`, [...others, keep], prompt)).variant;
}

const absolute = (amount: Money) => times(amount, amount.minor < 0 ? -1 : 1);

export const swap = flow({
  description: "Exchange or change items",
  guidance:
    "Swaps items for other variants of the same product, in delivered or pending orders, any number at once. It cannot add or remove an item. It locks a pending order, so changes of address or payment run first.",
  match: { phrases: ["exchange", "swap", "change items", "modify"] },
  identified: true,
  *steps(steps) {
    const account = yield* steps.lookup(getAccount, {});
    const prompt = "Which items would you like to swap for another variant of the same product?";
    const chosen = yield* steps.pickMany("items", itemChoices(account), prompt);

    const changes = [];
    for (const { order, pieces } of byOrder(account, chosen)) {
      const { number, status } = order;
      if (status !== "pending" && status !== "delivered") {
        yield* steps.tell(refusalFor(order, say("change {items}", { items: pieces.map(({ item }) => item.name) })));
        continue;
      }
      const swaps = [];
      for (const piece of pieces) {
        const variant = yield* pickVariant(steps, account, piece);
        if (variant) swaps.push({ old: piece.item, variant });
      }
      if (swaps.length === 0) {
        yield* steps.tell(say("Order {number} stays as it is.", { number }));
        continue;
      }

      const owed = sum(dollars(0), ...swaps.map(({ old, variant }) => difference(variant.price, old.price)));
      const amount = absolute(owed);
      const balance = owed.minor < 0 ? say("a refund of {amount}", { amount }) : say("{amount} to pay", { amount });
      const able = account.paymentMethods.filter(({ balance }) => !balance || balance.minor >= owed.minor);
      if (able.length === 0) {
        yield* steps.tell(
          say("That makes {amount} to pay, which your gift card doesn't cover, so order {number} stays as it is.", {
            amount,
            number,
          }),
        );
        continue;
      }
      const question = say("For order {number} that makes {balance}. Which payment method should I use?", {
        number,
        balance,
      });
      const method = yield* pickMethod(steps, order, able, question);

      const ids = swaps.map(({ old, variant }) => ({ itemId: old.itemId, newItemId: variant.itemId }));
      const input = { number, swaps: ids, paymentMethodId: method.id, difference: amount };
      const lines = swaps.map(({ old, variant }) =>
        say("{old} → {new}", { old: itemOf(old), new: itemOf({ ...old, ...variant }) }),
      );
      const facts = {
        number,
        lines: joined(lines, "\n"),
        balance,
        method: methodOf(method),
        total: sum(order.total, owed),
      };
      if (status === "pending")
        yield* steps.caveat(say("Changing the items of order {number} also locks its address.", { number }));
      changes.push({
        call: status === "pending" ? call(modifyItems, input) : call(exchangeItems, input),
        line: say("Order {number}:\n{lines}\nThat makes {balance}, by {method}, and a new total of {total}.", facts),
        outcome:
          status === "pending"
            ? say("Order {number} is changed, with {balance}.", facts)
            : say(
                "The exchange for order {number} is requested, with {balance}. You'll get an email on how to send the items back.",
                facts,
              ),
      });
    }
    if (changes.length === 0) return;

    const summary = say(
      "{lines}\nAn order's items can be changed only once, so please check that these are all. Shall I make the change?",
      {
        lines: joined(
          changes.map(({ line }) => line),
          "\n",
        ),
      },
    );
    yield* steps.perform(
      yield* steps.confirmAll(
        changes.map(({ call }) => call),
        summary,
      ),
    );
    return joined(
      changes.map(({ outcome }) => outcome),
      " ",
    );
  },
});
