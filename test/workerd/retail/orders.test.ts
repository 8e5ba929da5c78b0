import { beforeEach, describe, expect, test } from "vitest";
import {
  cancelOrder,
  changeDefaultAddress,
  changeOrderAddress,
  changePayment,
  getAccount,
} from "../../../examples/retail/tools/index.ts";
import {
  balance,
  CANCELLED,
  contextOf,
  DELIVERED,
  expectRefusal,
  PENDING,
  PENDING_BY_GIFT_CARD,
  PROCESSED,
  reseed,
  rows,
  run,
  stored,
  THEOS_PENDING,
  usd,
} from "./store.ts";

beforeEach(reseed);

const markModified = () =>
  rows(`update retail_orders set status = 'pending (item modified)' where number = '${PENDING}'`);

describe("cancelOrder", () => {
  const input = { number: PENDING, reason: "no longer needed", refund: usd(23800) };

  test("keeps the reason, and refunds the card", async () => {
    expect(await run(cancelOrder, input)).toMatchObject({ refundedTo: ["credit_card_1"] });
    expect(await stored(PENDING)).toMatchObject({
      status: "cancelled",
      request: { reason: "no longer needed" },
      payments: [{ type: "payment" }, { type: "refund", cents: 23800, methodId: "credit_card_1" }],
    });
    expect(await balance()).toBe(6000);
  });

  test("refunds a gift card at once", async () => {
    await run(cancelOrder, { ...input, number: PENDING_BY_GIFT_CARD, refund: usd(6223) });
    expect(await balance()).toBe(12223);
  });

  test("does not refund a replaced method again", async () => {
    await run(changePayment, { number: PENDING_BY_GIFT_CARD, paymentMethodId: "paypal_1", total: usd(6223) });
    const result = await run(cancelOrder, { ...input, number: PENDING_BY_GIFT_CARD, refund: usd(6223) });
    expect(result.refundedTo).toEqual(["paypal_1"]);
    expect(await balance()).toBe(12223);
  });

  test.each([
    [{ number: DELIVERED }, "not_pending"],
    [{ number: PROCESSED }, "not_pending"],
    [{ number: CANCELLED }, "not_pending"],
    [{ number: THEOS_PENDING, refund: usd(6835) }, "not_found"],
    [{ refund: usd(23801) }, "wrong_amount"],
    [{ refund: { minor: 23800, currency: "EUR" } }, "wrong_amount"],
  ])("refuses %j: %s", (change, code) => expectRefusal(cancelOrder, { ...input, ...change }, code));

  test("refuses an order whose items were modified, and any other reason", async () => {
    await markModified();
    await expectRefusal(cancelOrder, input, "not_pending");
    expect(cancelOrder.input.safeParse({ ...input, reason: "too dear" }).success).toBe(false);
  });
});

describe("changePayment", () => {
  const input = { number: PENDING, paymentMethodId: "paypal_1", total: usd(23800) };

  test("charges the new method and refunds the old, once", async () => {
    await run(changePayment, input);
    expect(await stored(PENDING)).toMatchObject({
      status: "pending",
      payments: [
        { type: "payment", cents: 23800, methodId: "credit_card_1" },
        { type: "payment", cents: 23800, methodId: "paypal_1" },
        { type: "refund", cents: 23800, methodId: "credit_card_1" },
      ],
    });
    await expectRefusal(changePayment, { ...input, paymentMethodId: "credit_card_1" }, "already_changed");
  });

  test("can use up a gift card", async () => {
    await rows("update retail_payment_methods set balance_cents = 23800 where id = 'gift_card_1'");
    await run(changePayment, { ...input, paymentMethodId: "gift_card_1" });
    expect(await balance()).toBe(0);
  });

  test.each([
    [{ number: PROCESSED }, "not_pending"],
    [{ number: THEOS_PENDING, total: usd(6835) }, "not_found"],
    [{ paymentMethodId: "credit_card_1" }, "same_payment_method"],
    [{ paymentMethodId: "gift_card_1" }, "insufficient_balance"],
    [{ paymentMethodId: "gift_card_2" }, "unknown_payment_method"],
    [{ total: usd(1) }, "wrong_amount"],
  ])("refuses %j: %s", (change, code) => expectRefusal(changePayment, { ...input, ...change }, code));
});

describe("an address", () => {
  const address = { street: "5 Elm St", city: "Albany", region: "NY", postcode: "12207" };

  test.each([
    [{}, { unit: "", region: "NY", country: "USA" }],
    [
      { unit: "Suite 2", region: "new york", country: "United States" },
      { unit: "Suite 2", region: "NY", country: "USA" },
    ],
    [
      { region: "d.c.", country: "US" },
      { region: "DC", country: "USA" },
    ],
    [
      { region: "Montana", country: "Bulgaria" },
      { region: "Montana", country: "Bulgaria" },
    ],
  ])("with %j is stored with %j", async (given, expected) => {
    await run(changeOrderAddress, { number: PENDING, address: { ...address, ...given } });
    expect((await stored(PENDING)).address).toMatchObject({ ...address, ...expected });
  });

  test("can be changed after the items", async () => {
    await markModified();
    await run(changeOrderAddress, { number: PENDING, address });
    expect(await stored(PENDING)).toMatchObject({ status: "pending (item modified)", address });
  });

  test.each([
    [PROCESSED, "not_pending"],
    [DELIVERED, "not_pending"],
    [THEOS_PENDING, "not_found"],
  ])("is refused for %s: %s", (number, code) => expectRefusal(changeOrderAddress, { number, address }, code));

  test("as the default changes no order and no other customer", async () => {
    const [nora, theo] = [await run(getAccount, {}), await run(getAccount, {}, contextOf("theo"))];
    await run(changeDefaultAddress, { address: { ...address, region: "New York" } });
    expect(await run(getAccount, {})).toEqual({ ...nora, address: { ...address, country: "USA" } });
    expect(await run(getAccount, {}, contextOf("theo"))).toEqual(theo);
  });

  test("needs an account, and a street", async () => {
    await expectRefusal(changeDefaultAddress, { address }, "not_found", contextOf("nobody"));
    expect(changeDefaultAddress.input.safeParse({ address: { ...address, street: " " } }).success).toBe(false);
  });
});
