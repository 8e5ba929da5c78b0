import { describe, expect, test } from "vitest";
import { AgUiCustomer, CUSTOMERS } from "../support/protocol-clients.ts";
import { correctTheOrder, expectOneOrder, server } from "./shop.ts";

async function start(Customer, agent: string) {
  const response = await fetch(`${server.url}/v1/conversations`, { method: "POST", body: JSON.stringify({ agent }) });
  const key = await response.json();
  return { key, customer: new Customer({ url: server.url, ...key }) };
}

async function atCorrectedSummary(Customer) {
  const { key, customer } = await start(Customer, "shop");
  await correctTheOrder(
    (text) => customer.say(text).then(() => customer.texts.at(-1)),
    () => key,
  );
  return { key, customer };
}

describe.each(CUSTOMERS)("%s", (_, Customer) => {
  test("completes an order", async () => {
    const { key, customer } = await atCorrectedSummary(Customer);
    expect(customer.state).toMatchObject({ owner: "agent", step: "consent", collected: { items: [{ quantity: 3 }] } });
    expect(customer.details.at(-1).receipts).toContainEqual(expect.objectContaining({ text: "$1,647.00" }));
    await customer.say("yes");
    await expectOneOrder(key);
  });

  test("sees the steps and the surface of a trip", async () => {
    const { customer } = await start(Customer, "travel");
    await customer.say("Graz to Rome with a night in Vienna");
    expect(customer.steps).toEqual(
      expect.arrayContaining(["Finding flights from Graz to Vienna", "Finding hotels in Vienna"]),
    );
    expect(customer.surfaces).toHaveLength(1);
    expect(customer.surfaces[0][0]).toHaveProperty("createSurface.catalogId");
    expect(JSON.stringify(customer.surfaces[0])).toContain("Rome");
  });

  test("presses a button on a surface", async () => {
    const { customer } = await start(Customer, "travel");
    await customer.say("Show my flights");
    const { components } = customer.surfaces[0][1].updateComponents;
    await customer.pressOnSurface(components.find(({ action }) => action).action.event.context.button);
    expect(customer.state.flow).toBe("rebook");
  });
});

test("AG-UI's HttpAgent completes an order by answering its interrupt", async () => {
  const { key, customer } = await atCorrectedSummary(AgUiCustomer);
  expect(customer.client.pendingInterrupts).toMatchObject([{ message: expect.stringContaining("$1,647.00") }]);
  await customer.answer(true);
  expect(customer.client.pendingInterrupts).toEqual([]);
  await expectOneOrder(key);
});
