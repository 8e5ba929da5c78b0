import { beforeEach, describe, expect, test } from "vitest";
import { exchangeItems, getAccount, modifyItems, returnItems } from "../../../examples/retail/tools/index.ts";
import {
  balance,
  DELIVERED,
  expectRefusal,
  PENDING,
  PENDING_BY_GIFT_CARD,
  PROCESSED,
  reseed,
  rows,
  run,
  stored,
  THEOS_DELIVERED,
  usd,
} from "./store.ts";

beforeEach(reseed);

const swapsOf = (...pairs: string[]) =>
  pairs.map((pair) => pair.split(">")).map(([itemId, newItemId]) => ({ itemId, newItemId }));

describe.each([
  [modifyItems.name, modifyItems, "pending", "not_pending"],
  [exchangeItems.name, exchangeItems, "delivered", "not_delivered"],
])("%s", (_, tool, status, wrongStatus) => {
  const input = { number: PENDING, swaps: swapsOf("7101>7103"), paymentMethodId: "gift_card_1", difference: usd(550) };
  beforeEach(() => rows(`update retail_orders set status = '${status}' where number = '${PENDING}'`));

  test.each([
    [{ number: PROCESSED }, wrongStatus],
    [{ number: THEOS_DELIVERED }, "not_found"],
    [{ swaps: swapsOf("7201>7202") }, "not_in_order"],
    [{ swaps: swapsOf("7101>7103", "7101>7102") }, "not_in_order"],
    [{ swaps: swapsOf("7101>7302") }, "other_product"],
    [{ swaps: swapsOf("7101>9999") }, "other_product"],
    [{ swaps: swapsOf("7101>7101"), difference: usd(0) }, "same_item"],
    [{ swaps: swapsOf("7101>7104") }, "unavailable"],
    [{ swaps: swapsOf("7301>7302"), difference: usd(7000) }, "insufficient_balance"],
    [{ paymentMethodId: "paypal_2" }, "unknown_payment_method"],
    [{ difference: usd(-550) }, "wrong_amount"],
  ])("refuses %j: %s", (change, code) => expectRefusal(tool, { ...input, ...change }, code));

  test("works once for an order", async () => {
    expect(await run(tool, input)).toMatchObject({ difference: usd(550), isRefund: false });
    const again = { ...input, swaps: swapsOf("7301>7302"), paymentMethodId: "paypal_1", difference: usd(7000) };
    await expectRefusal(tool, again, wrongStatus);
  });
});

describe("modifyItems", () => {
  const modify = (cents: number, ...pairs: string[]) =>
    run(modifyItems, {
      number: PENDING_BY_GIFT_CARD,
      swaps: swapsOf(...pairs),
      paymentMethodId: "gift_card_1",
      difference: usd(cents),
    });

  test("gives each piece its own variant and price, and charges the difference", async () => {
    await modify(901, "7401>7402", "7201>7202", "7201>7203");
    expect((await run(getAccount, {})).orders[1]).toMatchObject({
      status: "pending (item modified)",
      total: usd(7124),
      items: [
        { itemId: "7202", price: usd(2299), options: { capacity: "500ml" } },
        { itemId: "7203", price: usd(1650), options: { material: "ceramic" } },
        { itemId: "7402", price: usd(3175), options: { brightness: "high" } },
      ],
    });
    expect((await stored(PENDING_BY_GIFT_CARD)).payments[1]).toEqual({
      type: "payment",
      cents: 901,
      methodId: "gift_card_1",
    });
    expect(await balance()).toBe(5099);
  });

  test("swaps one of two equal pieces, and refunds the difference", async () => {
    expect(await modify(249, "7201>7203")).toMatchObject({ isRefund: true });
    const { items, payments } = await stored(PENDING_BY_GIFT_CARD);
    expect(items.map(({ itemId }) => itemId)).toEqual(["7203", "7201", "7401"]);
    expect(payments[1]).toMatchObject({ type: "refund", cents: 249 });
    expect(await balance()).toBe(6249);
  });
});

test("an exchange is recorded with sorted ids and a signed difference, and moves no money", async () => {
  const before = await stored(DELIVERED);
  const swaps = swapsOf("7202>7203", "7202>7201");
  await run(exchangeItems, { number: DELIVERED, swaps, paymentMethodId: "gift_card_1", difference: usd(1049) });
  expect(await stored(DELIVERED)).toEqual({
    ...before,
    status: "exchange requested",
    request: {
      type: "exchange",
      itemIds: ["7202", "7202"],
      newItemIds: ["7201", "7203"],
      methodId: "gift_card_1",
      cents: -1049,
    },
  });
  expect(await balance()).toBe(6000);
});

describe("returnItems", () => {
  const input = { number: DELIVERED, itemIds: ["7501", "7202"], paymentMethodId: "credit_card_1", refund: usd(9799) };

  test.each(["credit_card_1", "gift_card_1"])("to %s is recorded once, and moves no money", async (methodId) => {
    const before = await stored(DELIVERED);
    await run(returnItems, { ...input, paymentMethodId: methodId });
    const request = { type: "return", itemIds: ["7202", "7501"], methodId };
    expect(await stored(DELIVERED)).toEqual({ ...before, status: "return requested", request });
    expect(await balance()).toBe(6000);
    await expectRefusal(returnItems, input, "not_delivered");
  });

  test.each([
    [{ number: PENDING }, "not_delivered"],
    [{ number: THEOS_DELIVERED }, "not_found"],
    [{ paymentMethodId: "paypal_1" }, "not_original_method"],
    [{ paymentMethodId: "gift_card_2" }, "unknown_payment_method"],
    [{ itemIds: ["7202", "7202", "7202"], refund: usd(6897) }, "not_in_order"],
    [{ refund: usd(12098) }, "wrong_amount"],
  ])("refuses %j: %s", (change, code) => expectRefusal(returnItems, { ...input, ...change }, code));
});
