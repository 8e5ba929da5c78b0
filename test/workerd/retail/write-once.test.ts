import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, test } from "vitest";
import * as tools from "../../../examples/retail/tools/index.ts";
import {
  balance,
  contextOf,
  DELIVERED,
  everything,
  PENDING,
  PENDING_BY_GIFT_CARD,
  reseed,
  rows,
  run,
  stored,
  usd,
} from "./store.ts";

beforeEach(reseed);

const address = { street: "5 Elm St", city: "Albany", postcode: "12207" };
const paymentMethodId = "gift_card_1";
const INPUTS = {
  cancelOrder: { number: PENDING_BY_GIFT_CARD, reason: "ordered by mistake", refund: usd(6223) },
  changeOrderAddress: { number: PENDING, address },
  changeDefaultAddress: { address },
  changePayment: { number: PENDING_BY_GIFT_CARD, paymentMethodId: "paypal_1", total: usd(6223) },
  modifyItems: {
    number: PENDING,
    swaps: [{ itemId: "7101", newItemId: "7103" }],
    paymentMethodId,
    difference: usd(550),
  },
  exchangeItems: {
    number: DELIVERED,
    swaps: [{ itemId: "7202", newItemId: "7201" }],
    paymentMethodId,
    difference: usd(400),
  },
  returnItems: { number: DELIVERED, itemIds: ["7501"], paymentMethodId, refund: usd(7500) },
};
const actionOf = (name: string) => tools.tools.find((tool) => tool.name === name);

test.each(Object.entries(INPUTS))("%s happens once for a key, and can be reconciled", async (name, input) => {
  const [tool, context] = [actionOf(name), contextOf()];
  expect(await tool.reconcile(input, context)).toEqual({ failure: "not_done" });
  const [result, twin] = await Promise.all([run(tool, input, context), run(tool, input, context)]);
  expect(result).not.toHaveProperty("failure");
  expect(twin).toEqual(result);

  const after = await everything();
  expect(await run(tool, input, context)).toEqual(result);
  expect(await tool.reconcile(input, context)).toEqual(result);
  expect(await everything()).toEqual(after);
});

test.each(["cancelOrder", "changePayment"])("%s from two conversations at once refunds once", async (name) => {
  const results = await Promise.all([run(actionOf(name), INPUTS[name]), run(actionOf(name), INPUTS[name])]);
  expect(results.filter(({ failure }) => !failure)).toHaveLength(1);
  expect(await balance()).toBe(12223);
});

describe("a change between the reading and the writing", () => {
  /** Only the write is a batch. */
  function interruptedBy(change: string) {
    const EXAMPLES = {
      prepare: (query) => env.EXAMPLES.prepare(query),
      batch: (statements) => rows(change).then(() => env.EXAMPLES.batch(statements)),
    };
    return { ...contextOf(), env: { EXAMPLES } };
  }

  test.each([
    "update retail_orders set status = 'processed'",
    "update retail_variants set available = 0",
    "update retail_variants set cents = cents + 1",
    "update retail_payment_methods set balance_cents = 549",
  ])("stops all of it: %s", async (change) => {
    const { items, payments } = await stored(PENDING);
    expect(await run(tools.modifyItems, INPUTS.modifyItems, interruptedBy(change))).toMatchObject({
      failure: "order_changed",
    });
    expect(await stored(PENDING)).toMatchObject({ items, payments });
  });

  test("cannot overdraw a gift card", async () => {
    await rows("update retail_payment_methods set balance_cents = 23800 where id = 'gift_card_1'");
    const context = interruptedBy("update retail_payment_methods set balance_cents = 1 where id = 'gift_card_1'");
    const input = { number: PENDING, paymentMethodId, total: usd(23800) };
    expect(await run(tools.changePayment, input, context)).toMatchObject({ failure: "order_changed" });
    expect((await stored(PENDING)).payments).toHaveLength(1);
  });
});
