import { json } from "node:stream/consumers";
import { sign } from "hono/jwt";
import { expect } from "vitest";
import { test } from "./browser.ts";
import { adminOf, customerWhoSaid, FOR_A_PERSON, openConsole, takenOverBy } from "./console-page.ts";
import { client, server, textsOf, UP_TO_SUMMARY } from "./shop.ts";

const listed = async ({ dialog }, name) =>
  dialog
    .getByRole("list", { name })
    .getByRole("link")
    .evaluateAll((links) => links.map(({ href }) => href.split("/").at(-1)).sort());

test("an operator exports a conversation, and erases it once they have confirmed", async () => {
  const { customer, desk } = await takenOverBy("Noor");
  const [file] = await Promise.all([desk.page.waitForEvent("download"), desk.button("Export conversation").click()]);
  expect(await json(await file.createReadStream())).toMatchObject(await customer.export());

  await desk.button("Erase conversation").click();
  await desk.button("Erase", desk.dialog).click();
  await desk.log.waitFor({ state: "detached" });
  await expect(customer.history()).rejects.toMatchObject({ code: "unknown_conversation" });
});

test("erasing a customer takes their order's conversation, and leaves nothing in a colleague's browser", async () => {
  const email = "ysolde@example.com";
  const admin = adminOf();
  const ordered = await customerWhoSaid([...UP_TO_SUMMARY.slice(0, 2), email, "yes", "Ysolde's favourite"]);
  const [number] = /SO-\d+/.exec(textsOf((await ordered.history()).messages, "agent").join());
  const asked = await customerWhoSaid([`Where is my order ${number}?`, email, FOR_A_PERSON]);
  const ids = [ordered.key.id, asked.key.id].sort();
  const found = async () => (await admin.inbox({ search: email })).conversations.map(({ id }) => id).sort();
  await expect.poll(found).toEqual(ids);

  const colleague = await openConsole("Orla");
  await colleague.go(`inbox/open/${ordered.key.id}`);
  await colleague.button("Teach").last().click();
  await colleague.teach("Ysolde's favourite", "White Lamp");
  await colleague.shows("now means White Lamp");
  await colleague.button("Take over").click();
  await colleague.field.fill("Dear Ysolde,");
  const leftOver = () => colleague.page.evaluate(() => document.body.textContent + JSON.stringify(localStorage));
  await expect.poll(leftOver).toContain("Dear Ysolde");

  const desk = await openConsole("Noor");
  await desk.go(`inbox/open/${asked.key.id}`);
  const [file] = await Promise.all([desk.page.waitForEvent("download"), desk.button("Export customer").click()]);
  expect((await json(await file.createReadStream())).conversations.map(({ id }) => id)).toEqual(ids);
  await desk.button("Erase customer").click();
  await expect.poll(() => listed(desk, "will be erased")).toEqual(ids);
  await desk.button("Erase", desk.dialog).click();
  await desk.shows("2 conversations are erased.");

  await colleague.shows("It has been erased");
  await expect.poll(leftOver).not.toMatch(/ysolde/i);
  expect(await found()).toEqual([]);
  expect((await admin.memory.list({ agent: "shop", search: "ysolde" })).entries).toEqual([]);
});

test("erasing the receiver of a gift leaves the buyer, whose conversation is named for a person to judge", async () => {
  const email = "rosalind@example.com";
  const identity = await sign({ sub: "generous", exp: Math.floor(Date.now() / 1_000) + 600 }, server.identitySecret);
  const buyer = await client.start({ agent: "shop", identity });
  for (const text of [...UP_TO_SUMMARY.slice(0, 2), email, "yes"]) await buyer.send({ text });
  const [number] = /SO-\d+/.exec(textsOf((await buyer.history()).messages, "agent").join());
  const receiver = await customerWhoSaid([`Where is my order ${number}?`, email]);

  const desk = await openConsole("Noor");
  await desk.go(`inbox/open/${receiver.key.id}`);
  await desk.button("Erase customer").click();
  await expect.poll(() => listed(desk, "will be erased")).toEqual([receiver.key.id]);
  await expect.poll(() => listed(desk, "These stay")).toEqual([buyer.key.id]);
  await desk.button("Erase", desk.dialog).click();
  await desk.shows("The conversation is erased.");
  expect((await buyer.history()).messages).toHaveLength(8);
});
