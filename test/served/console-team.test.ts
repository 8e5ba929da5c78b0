import { expect } from "vitest";
import { openShop, test } from "./browser.ts";
import { adminOf, customerWhoSaid, FOR_A_PERSON, openConsole, takenOverBy } from "./console-page.ts";
import { operatorOf, server, UP_TO_SUMMARY } from "./shop.ts";

/** A customer in the widget who has said these things, and then asked for a person. */
async function waitingAfter(texts = []) {
  const chat = await openShop();
  for (const text of [...texts, FOR_A_PERSON]) await chat.say(text);
  return { chat, key: await chat.key() };
}

test("what is agreed in a takeover reaches the order, through a note, a colleague and a hand-back", async () => {
  const { chat, key } = await waitingAfter(UP_TO_SUMMARY);
  const [ada, ben] = [await openConsole("Ada"), await openConsole("Ben")];
  await ada.entry(key).click();
  await ada.button("Take over").click();
  await ada.reply("How can I help?");
  await chat.shows("How can I help?");
  await chat.type("Make it 3, and add a white lamp");
  await ada.log.getByText("Make it 3").waitFor();

  await ada.note("Agreed on 3. See https://example.com/ticket/7");
  await ada.assignTo(/Ben.*Online/);
  await ada.shows("Ben has this conversation.");
  expect(await ada.button("Assign…").or(ada.button("Edit values")).count()).toBe(0);

  await ben.go("inbox/mine");
  await ben.entry(key).click();
  await ben.log.getByRole("link", { name: "https://example.com/ticket/7" }).waitFor();
  await ben.button("Edit values").click();
  await ben.dialog.getByLabel("Quantity").fill("300");
  await ben.button("Save").click();
  expect(await ben.dialog.getByRole("alert").innerText()).toContain("maximum");
  await ben.dialog.getByLabel("Quantity").fill("3");
  await ben.button("Save").click();
  await ben.dialog.waitFor({ state: "detached" });

  await ben.button("Hand back").click();
  await expect.poll(() => ben.dialog.getByLabel("Quantity").inputValue()).toBe("3");
  await ben.button("Add to items").click();
  const added = ben.dialog.getByRole("group", { name: "Entry 2" });
  await added.getByLabel("Product").fill("white lamp");
  await added.getByLabel("Quantity").fill("1");
  await ben.button("Hand back", ben.dialog).click();
  await chat.shows("Ben has left the conversation.");
  await chat.shows("1 × White Lamp");
  expect(await operatorOf(key).orders()).toEqual([]);
  await chat.say("yes");
  expect(await operatorOf(key).orders()).toMatchObject([
    { ok: true, input: { items: [{ quantity: 3 }, { quantity: 1 }] } },
  ]);

  await expect
    .poll(ada.marks)
    .toEqual([
      "Ada took over",
      "Ada assigned it to Ben",
      ...Array(2).fill("Ben edited the collected values"),
      "Ben handed back to the agent",
    ]);
  await chat.page.reload();
  await chat.shows("Ben has left the conversation.");
  expect(await chat.widget.getByText(/Agreed on 3|assigned/).count()).toBe(0);
});

test("the admin reassigns a customer, who returns to Waiting when that operator is removed", async () => {
  const { chat, key } = await waitingAfter();
  const [admin, cleo, dev] = [await openConsole("admin"), await openConsole("Cleo"), await openConsole("Dev")];
  await cleo.entry(key).click();
  await cleo.button("Take over").click();
  await admin.go("inbox/taken");
  await admin.entry(key).click();
  await admin.assignTo("Dev");
  await cleo.shows("Dev has this conversation.");
  await dev.go("inbox/mine");
  await dev.entry(key).waitFor();

  await admin.go("operators");
  await admin.button("Remove", admin.row("Dev")).click();
  await admin.button("Remove", admin.dialog).click();
  await chat.shows("Dev has left the conversation.");
  await cleo.entry(key).getByText("Waiting").waitFor();
  await cleo.button("Take over").click();
  await cleo.reply("Cleo again.");
  await chat.shows("Cleo again.");
  await cleo.assignTo("Nobody");
  await chat.shows("Cleo has left the conversation.");
});

test("a customer who waits is handed back only after a question, and is told", async () => {
  const { chat, key } = await waitingAfter();
  const desk = await openConsole("Edie");
  await desk.entry(key).click();
  await desk.button("Hand back").click();
  await desk.button("Hand back", desk.dialog).click();
  await chat.shows("nobody from our team can join");
  expect(await chat.say("edie.customer@example.com")).toContain("A colleague will contact you");
});

test("a customer who waits asks for a call, and takes that back", async () => {
  const { chat, key } = await waitingAfter();
  const desk = await openConsole("Finn");
  await desk.go("inbox/follow-ups");
  expect(await chat.say("call me on +43 660 1234567")).toContain("+43 660 1234567");
  await desk.entry(key).click();
  await desk.panel.getByText("Follow-up promised").waitFor();
  expect(await chat.say("please cancel the callback")).toContain("no longer a request");
  await desk.entry(key).waitFor({ state: "detached" });
  await desk.panel.getByText("Follow-up promised").waitFor({ state: "detached" });
});

/** Notes each sound and notification, and lets the browser make them as usual. */
function noteAlerts() {
  window.alerts = { notes: 0, shown: [], closed: [] };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    if (this.context.state === "running") window.alerts.notes++;
    start.call(this, time);
  };
  window.Notification = class extends Notification {
    constructor(title, options) {
      super(title, options);
      window.alerts.shown.push(this);
    }
    close() {
      window.alerts.closed.push(this.tag);
      super.close();
    }
  };
}

test("a customer who needs someone rings, notifies and stays unread until their operator has looked", async () => {
  const [gil, hal] = [await openConsole("Gil", { permissions: ["notifications"] }), await openConsole("Hal")];
  await gil.page.evaluate(noteAlerts);
  const { chat, key } = await waitingAfter(UP_TO_SUMMARY);
  const notifications = () =>
    gil.page.evaluate(
      (id) => window.alerts.shown.filter(({ tag }) => tag === id).map(({ title, body }) => `${title}: ${body}`),
      key.id,
    );
  await expect.poll(notifications).toEqual([`sam@example.com is waiting: ${FOR_A_PERSON}`]);
  expect(await gil.page.evaluate(() => window.alerts.notes)).toBeGreaterThan(0);
  await expect
    .poll(() => gil.entry(key).innerText())
    .toMatch(/sam@example.com.*talk to a person.*1\s+unread.*Waiting/s);
  await expect.poll(() => gil.page.title()).toMatch(/^\(\d+\) Inbox/);

  await gil.page.evaluate((id) => window.alerts.shown.find(({ tag }) => tag === id).onclick(), key.id);
  await gil.button("Take over").click();
  await gil.reply("One moment.");
  await expect.poll(() => gil.page.evaluate(() => window.alerts.closed)).toContain(key.id);
  await gil.go("inbox/mine");
  await hal.go(`inbox/open/${key.id}`);
  for (const text of ["Hello?", "Are you there?"]) await chat.type(text);
  await hal.log.getByText("Are you there?").waitFor();
  await gil.entry(key).getByText("2 unread").waitFor();
  await gil.page.getByRole("link", { name: /^Mine 1 ?, 1 unread/ }).waitFor();
  expect((await notifications()).at(-1)).toBe("sam@example.com: Are you there?");

  await gil.entry(key).click();
  await gil.page.getByRole("link", { name: "Mine 1", exact: true }).waitFor();

  await gil.go("inbox/mine");
  await gil.button("Alerts").click();
  for (const box of await gil.dialog.getByRole("checkbox").all()) await box.uncheck();
  await gil.button("Save").click();
  await gil.dialog.waitFor({ state: "detached" });
  const counted = () => gil.page.evaluate(() => [window.alerts.notes, window.alerts.shown.length]);
  const before = await counted();
  await chat.type("One more thing");
  await gil.entry(key).getByText("1 unread").waitFor();
  expect(await counted()).toEqual(before);
});

test("the longest wait comes first, however recently another wrote", async () => {
  const first = await customerWhoSaid([FOR_A_PERSON]);
  const second = await customerWhoSaid([FOR_A_PERSON]);
  await second.send({ text: "anyone?" });
  const desk = await openConsole("Ida");
  const ids = [first, second].map(({ key }) => key.id);
  const listed = () => desk.entries.evaluateAll((links) => links.map(({ href }) => href.split("/").at(-1)));
  await expect.poll(async () => (await listed()).filter((id) => ids.includes(id))).toEqual(ids);
});

test("a search shows the matching text, and opens the conversation at it", async () => {
  const { key } = await customerWhoSaid(["my gramophone crackles", ...UP_TO_SUMMARY, ...Array(4).fill("hello")]);
  const desk = await openConsole("Jude");
  await desk.page.getByRole("searchbox").fill("GRAMOPH");
  await desk.entry(key).getByRole("mark").waitFor();
  expect(await desk.entry(key).getByRole("mark").allTextContents()).toEqual(["gramophone"]);
  await desk.entry(key).click();
  const isInView = (row) => row.getBoundingClientRect().top >= row.closest("[role=log]").getBoundingClientRect().top;
  await expect.poll(() => desk.log.getByText("my gramophone crackles").evaluate(isInView)).toBe(true);
});

test("one operator saves a reply, and another puts it in by its shortcut", async () => {
  const text = "Returns are free for 30 days: $& no catch.";
  const kit = await openConsole("Kit");
  await kit.go("replies");
  async function save(shortcut, text) {
    await kit.button("Add a reply").click();
    await kit.dialog.getByLabel("Shortcut").fill(shortcut);
    await kit.dialog.getByLabel("Text").fill(text);
    await kit.button("Save").click();
  }
  await save("/Returns", text);
  await kit.row("/returns").waitFor();
  await save("RETURNS", "Another");
  expect(await kit.dialog.getByRole("alert").innerText()).toContain("/returns is taken");

  const { customer, desk } = await takenOverBy("Lou");
  await desk.reply("/nothing");
  await desk.shows("No saved reply fits.");
  await desk.field.fill("Hello! /ret");
  await desk.page.getByRole("option", { name: "/returns" }).waitFor();
  await desk.field.press("Enter");
  await expect.poll(() => desk.field.inputValue()).toBe(`Hello! ${text}`);
  await desk.field.press("Enter");
  await expect.poll(() => desk.said("operator")).toEqual([`Hello! ${text}`]);
  expect((await customer.history()).messages.at(-1).text).toBe(`Hello! ${text}`);
});

test("a trip's values are shown in words, and go back to the agent as they were", async () => {
  const customer = await customerWhoSaid(["Vienna to Paris next Friday with a hotel for 2 nights"], server, "travel");
  const summary = (await customer.history()).messages.at(-1).text;
  const desk = await openConsole("Lena");
  await desk.go(`inbox/open/${customer.key.id}`);
  await desk.button("Take over").click();
  await desk.button("Edit values").waitFor();
  expect(await desk.panel.innerText()).toMatch(/Hotel\s+yes/);
  await desk.button("Hand back").click();
  await desk.button("Hand back", desk.dialog).click();
  await desk.shows("Lena has left");
  expect((await customer.history()).messages.at(-1).text).toContain(/Your trip.*/s.exec(summary)[0]);
});

test("an unsent note never becomes a reply, and goes with an erasure", async () => {
  const { customer, desk } = await takenOverBy("Mo");
  await desk.button("Note").click();
  await desk.page.getByLabel("Private note").fill("Suspected chargeback");
  await desk.button("Reply").click();
  expect(await desk.field.inputValue()).toBe("");

  const saved = () => desk.page.evaluate(() => JSON.stringify(localStorage));
  expect(await saved()).toContain("chargeback");
  await adminOf().conversation(customer.key.id).erase();
  await expect.poll(saved).not.toContain("chargeback");
});

test("the inbox is pushed: while the socket is silent, the console asks for nothing", async () => {
  const desk = await openConsole("Nell");
  const { page } = desk;
  await page.clock.install();
  await page.routeWebSocket("**/operator/socket*", (socket) => {
    socket.send("pong");
    socket.onMessage(() => socket.send("pong"));
  });
  await page.reload();
  await desk.entries.or(page.getByText("Nothing here")).first().waitFor();
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await page.clock.runFor(20_000);
  await desk.go("replies");
  await expect.poll(() => asked).toContain("/v1/operator/replies");
  expect(asked.filter((path) => /conversations|counts/.test(path))).toEqual([]);
});
