import { beforeAll, expect } from "vitest";
import { newVisitor, openSite, test } from "./browser.ts";
import { adminOf, customerWhoSaid, FOR_A_PERSON, openConsole } from "./console-page.ts";
import type { server } from "./shop.ts";
import { startWorker } from "./worker.ts";

let access: typeof server;
beforeAll(async () => {
  const served = await startWorker({}, "test/served/console-worker.ts");
  access = served.access;
  return served.remove;
});

const ledgerOf = async ({ key }) => (await adminOf(access).conversation(key.id).inspect()).ledger;

/** A customer in the widget who has confirmed this many crates. */
async function customerWhoOrdered(quantity: number) {
  const chat = await openSite(await newVisitor(), 'data-agent="staffed"', access);
  for (const text of [`${quantity} crates`, "yes"]) await chat.say(text);
  return { ...chat, key: await chat.key() };
}

async function openFrom(view, { key }, name = "Robin") {
  const desk = await openConsole(name, { access });
  await desk.page
    .getByRole("navigation")
    .getByRole("link", { name: `${view} 1` })
    .click();
  await desk.entry(key).click();
  return desk;
}

test.each([
  ["Approve", "approved", "on their way, under T-1", [{ action: "sendCrates", ok: true, input: { quantity: 30 } }]],
  ["Refuse", "refused", "didn't approve that", []],
])(
  "a waiting action is decided, the customer is told, and a colleague sees by whom: %s",
  async (verdict, verb, told, calls) => {
    const customer = await customerWhoOrdered(30);
    const desk = await openFrom("Approvals", customer);
    const colleague = await openFrom("Approvals", customer, "Sam");
    expect(await colleague.panel.innerText()).toMatch(/Waits for approval.*Send crates.*30.*Wednesday, March 5, 2031/s);
    expect(await ledgerOf(customer)).toEqual([]);
    await desk.button(verdict).click();
    await customer.shows(told);
    await desk.entry(customer.key).waitFor({ state: "detached" });
    await expect.poll(colleague.marks).toEqual([`Robin ${verb} the action`]);
    await colleague.button(verdict).waitFor({ state: "detached" });
    expect(await ledgerOf(customer)).toMatchObject(calls);
  },
);

test("an unknown write is settled with its result, which the customer is told", async () => {
  const customer = await customerWhoOrdered(13);
  const desk = await openFrom("Unknown writes", customer);
  const colleague = await openFrom("Unknown writes", customer, "Sam");
  await colleague.button("Settle…").waitFor();
  await desk.button("Settle…").click();
  await desk.dialog.getByLabel("It went through").check();
  await desk.dialog.getByRole("textbox").fill("ticket T-77");
  await desk.button("Settle").click();
  expect(await desk.dialog.getByRole("alert").innerText()).toContain("must be JSON");

  await desk.dialog.getByRole("textbox").fill('{"ticket": "T-77"}');
  await desk.button("Settle").click();
  await customer.shows("on their way, under T-77");
  await desk.log.getByText("T-77").waitFor();
  await desk.entry(customer.key).waitFor({ state: "detached" });
  expect(await ledgerOf(customer)).toMatchObject([{ ok: true, settledBy: "operator" }]);
  await expect.poll(colleague.marks).toEqual(["Robin settled an unknown write"]);
  await colleague.button("Settle…").waitFor({ state: "detached" });
});

test("a customer whose operator stays silent returns to Waiting, where a colleague finds them", async () => {
  const customer = await customerWhoSaid(["hello"], access, "deserted");
  const [desk, colleague] = [await openConsole("Robin", { access }), await openConsole("Sam", { access })];
  await colleague.go("inbox/waiting");
  await desk.entry(customer.key).click();
  await desk.button("Take over").click();
  await colleague.entry(customer.key).click();
  await colleague.log.getByText("Robin has left the conversation.").waitFor();
  await expect.poll(colleague.marks).toEqual(["Robin took over", "Back in Waiting, since Robin has been silent"]);
});

test("erasing a customer with an open follow-up says what is open, and erases only if the operator insists", async () => {
  const customer = await customerWhoSaid([FOR_A_PERSON], access, "deserted");
  await expect.poll(async () => (await customer.history()).messages.at(-1)?.text).toContain("email address");
  await customer.send({ text: "kim@example.com" });
  const desk = await openFrom("Follow-ups", customer);
  await desk.button("Erase customer").click();
  await desk.button("Erase", desk.dialog).click();
  expect(await desk.dialog.getByRole("alert").innerText()).toMatch(/^Nothing was erased.*waiting to be contacted\.$/);
  expect((await customer.history()).messages).not.toEqual([]);
  await desk.button("Erase anyway").click();
  await desk.shows("The conversation is erased.");
  await expect(customer.history()).rejects.toMatchObject({ code: "unknown_conversation" });
});

test("a follow-up shows whom to contact, and is marked as done", async () => {
  const customer = await customerWhoSaid([FOR_A_PERSON], access, "deserted");
  await expect.poll(async () => (await customer.history()).messages.at(-1)?.text).toContain("email address");
  await customer.send({ text: "sam@example.com" });
  const desk = await openFrom("Follow-ups", customer);
  expect(await desk.panel.innerText()).toMatch(/Follow-up promised.*sam@example.com/s);
  await desk.button("Mark as done").click();
  await desk.entry(customer.key).waitFor({ state: "detached" });
});
