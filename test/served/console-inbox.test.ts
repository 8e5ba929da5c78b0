import { text as readText } from "node:stream/consumers";
import { expect } from "vitest";
import { test } from "./browser.ts";
import { adminOf, customerWhoSaid, FOR_A_PERSON, openConsole, takenOverBy } from "./console-page.ts";
import { textsOf, UP_TO_SUMMARY } from "./shop.ts";

const repliesTo = async (customer) => textsOf((await customer.history()).messages, "operator");

test("of two operators who take over at once, one gets it and the other sees who", async () => {
  const { key } = await customerWhoSaid([FOR_A_PERSON]);
  const desks = { Hana: await openConsole("Hana"), Ivo: await openConsole("Ivo") };
  // Neither request leaves before both have pressed.
  const pressed = Promise.withResolvers();
  for (const desk of Object.values(desks)) {
    await desk.page.route("**/takeover", (route) => pressed.promise.then(() => route.continue()));
    await desk.go(`inbox/open/${key.id}`);
    await desk.button("Take over").click();
  }
  const answers = Object.values(desks).map(({ page }) => page.waitForResponse("**/takeover"));
  pressed.resolve();
  expect((await Promise.all(answers)).map((answer) => answer.status()).sort()).toEqual([200, 409]);

  const { operator } = await adminOf().conversation(key.id).inspect();
  const other = desks[operator === "Hana" ? "Ivo" : "Hana"];
  await desks[operator].field.waitFor();
  await other.shows(`With ${operator}`);
  expect(await other.field.or(other.button("Take over")).or(other.button("Hand back")).count()).toBe(0);

  await desks[operator].go("inbox/mine");
  await desks[operator].entry(key).waitFor();
  await other.go("inbox/mine");
  await other.shows("Conversations that you take over appear here.");
});

test("it says when it is offline, then catches up and sends what was written", async () => {
  const { customer, desk } = await takenOverBy("Jo");
  await desk.page.context().setOffline(true);
  await desk.shows("You are offline");
  await desk.reply("First");
  await desk.reply("Second");
  await customer.send({ text: "Still there?" });
  const newcomer = await customerWhoSaid([FOR_A_PERSON]);
  expect(await desk.said("unsent")).toEqual(["First", "Second"]);

  await desk.page.context().setOffline(false);
  await desk.log.getByText("Still there?").waitFor();
  await desk.entry(newcomer.key).waitFor();
  await desk.page.getByText("You are offline").waitFor({ state: "detached" });
  await expect.poll(() => desk.said("operator")).toEqual(["First", "Second"]);
  expect(await desk.said("unsent")).toEqual([]);
  expect(await repliesTo(customer)).toEqual(["First", "Second"]);
});

test("replies whose answers are lost arrive once and in order, even if the tab is closed", async () => {
  const { customer, desk } = await takenOverBy("Kai");
  await desk.page.routeWebSocket(/socket/, (socket) => socket.close());
  await desk.page.reload();
  await desk.page.route("**/messages", (route) => route.fetch().then(() => route.abort()));
  await desk.reply("Stored, though unanswered");
  await desk.reply("Not yet sent");
  await expect.poll(() => repliesTo(customer)).toEqual(["Stored, though unanswered"]);

  await desk.page.context().setOffline(true);
  await desk.page.unrouteAll({ behavior: "ignoreErrors" });
  const { page } = desk;
  const context = page.context();
  await page.close();
  await context.setOffline(false);
  await (await context.newPage()).goto(page.url());
  await expect.poll(() => repliesTo(customer)).toEqual(["Stored, though unanswered", "Not yet sent"]);
});

test("a reply that comes too late is kept, and can be sent after another takeover", async () => {
  const { customer, desk } = await takenOverBy("Lee");
  const handBackFirst = (route) =>
    adminOf()
      .conversation(customer.key.id)
      .handBack()
      .then(() => route.continue());
  await desk.page.route("**/messages", handBackFirst, { times: 1 });
  await desk.reply("One more thing");
  await desk.shows("Not sent");
  await desk.button("Take over").click();
  await desk.field.waitFor();
  await desk.button("Send again").click();
  await expect.poll(() => repliesTo(customer)).toEqual(["One more thing"]);
});

test("the inbox is searched and paged", async () => {
  const oldest = await customerWhoSaid(["zeppelin"]);
  const found = async () => (await adminOf().inbox({ search: "zeppelin" })).conversations.length;
  await expect.poll(found).toBe(1);
  await Promise.all(Array.from({ length: 50 }, () => customerWhoSaid(["zeppelin"])));
  const desk = await openConsole("Max");
  await desk.page.getByRole("searchbox").fill("no such words");
  await desk.shows("Nothing found");
  await desk.page.getByRole("searchbox").fill("zeppelin");
  await expect.poll(() => desk.entries.count()).toBe(50);

  await desk.button("Next").click();
  await desk.entry(oldest.key).waitFor();
  expect(await desk.entries.count()).toBe(1);
  await desk.button("Previous").click();
  await expect.poll(() => desk.entries.count()).toBe(50);
});

test("a conversation is summed up, exported, and closed once its open order is given up", async () => {
  const { key } = await customerWhoSaid([...UP_TO_SUMMARY, FOR_A_PERSON]);
  const desk = await openConsole("Noor");
  await desk.go(`inbox/closed/${key.id}`);
  expect(await desk.panel.innerText()).toMatch(/Order a product.*sam@example.com.*Oak Standing Desk/s);

  const download = desk.page.waitForEvent("download");
  await desk.button("Export as a scenario").click();
  expect(await readText(await (await download).createReadStream())).toContain("2 oak standing desks");

  await desk.button("Take over").click();
  await desk.field.waitFor();
  await desk.button("Close").click();
  expect(await desk.dialog.innerText()).toContain("“Order a product” is unfinished");
  await desk.button("Cancel").click();
  expect((await adminOf().conversation(key.id).inspect()).state.flow).toBe("order");
  await desk.button("Close").click();
  await desk.button("Close anyway").click();
  await desk.shows("This conversation is closed.");
  await desk.entry(key).waitFor();
});
