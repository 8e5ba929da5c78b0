import { address, call, flow, formatAddress, joined, type Steps, say } from "saydo";
import { changeDefaultAddress, changeOrderAddress, getAccount } from "../tools/index.ts";
import type { Account } from "../types.ts";
import { orderChoices } from "./choices.ts";
import { refusalFor } from "./refusals.ts";

const slots = { address: address({ description: "the new address; one that they only describe is a wish" }) };

/** The address that the customer wrote, or one that we know them by. */
function* newAddress({ known, pick, ask }: Steps<typeof slots>, account: Account) {
  const written = yield* known("address");
  if (written) return written;
  const onFile = [account.address, ...account.orders.map(({ address }) => address)];
  const choices = [...new Map(onFile.map((address) => [formatAddress(address), address]))].map(([name, address]) => {
    const orders = account.orders.filter((order) => formatAddress(order.address) === name);
    const role = name === formatAddress(account.address) ? "their default address" : undefined;
    const used = orders.map(({ number, items }) => `${number} (${items.map(({ name }) => name).join(", ")})`);
    return { id: name, name, facts: { role, "on orders": used }, address };
  });
  const another = { id: "another", name: say("Another address"), address: undefined };
  const chosen = yield* pick(
    "address on file",
    [...choices, another],
    "What is the new address? Type it, or choose one that I have.",
  );
  return chosen.address ?? (yield* ask("address", "What is the whole address, with city and zip code?"));
}

export const orderAddress = flow({
  description: "Change the shipping address of orders",
  guidance: "For any number of pending orders.",
  match: { phrases: ["shipping address", "delivery address"] },
  identified: true,
  slots,
  *steps(steps) {
    const account = yield* steps.lookup(getAccount, {});
    const chosen = yield* steps.pickMany("orders", orderChoices(account), "Which orders should go to another address?");
    const closed = chosen.filter(({ order }) => order.status !== "pending");
    for (const { order } of closed) yield* steps.tell(refusalFor(order, say("change the address")));
    const pending = chosen.filter((choice) => !closed.includes(choice));
    if (pending.length === 0) return;

    const address = yield* newAddress(steps, account);
    const facts = {
      orders: joined(
        pending.map(({ name }) => name),
        ".\n",
      ),
      numbers: pending.map(({ id }) => id),
      address: formatAddress(address),
    };
    const calls = pending.map(({ id: number }) => call(changeOrderAddress, { number, address }));
    yield* steps.perform(
      yield* steps.confirmAll(calls, say("{orders}.\nShall I change the shipping address to {address}?", facts)),
    );
    return say("{numbers} will now go to {address}.", facts);
  },
});

export const defaultAddress = flow({
  description: "Change the default address",
  guidance: "That of the account. It changes no order.",
  match: { phrases: ["default address", "account address"] },
  identified: true,
  slots,
  *steps(steps) {
    const account = yield* steps.lookup(getAccount, {});
    const address = yield* newAddress(steps, account);
    const facts = { old: formatAddress(account.address), address: formatAddress(address) };
    if (facts.old === facts.address) return say("Your default address is {address} already.", facts);
    const summary = say("Shall I change your default address from {old} to {address}?", facts);
    yield* steps.perform(yield* steps.confirm(changeDefaultAddress, { address }, summary));
    return say("Your default address is now {address}, in place of {old}.", facts);
  },
});
