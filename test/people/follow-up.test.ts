import { TestConversation } from "saydo/testing";
import { expect, test } from "vitest";
import { summaryOf } from "../../src/conversation/summary.ts";
import { store } from "./fixture.ts";

const MINUTE = 60_000;
const MONDAY = "2027-03-01T10:00Z";
const lastText = (chat) => chat.messages.at(-1).text;

async function waitingChat(options = {}, agentOptions = {}) {
  const chat = new TestConversation(store(agentOptions), { now: MONDAY, ...options });
  await chat.say(options.locale ? "ich will mit einem Menschen sprechen" : "I want to talk to a person");
  return chat;
}

test("a request is only called requested, and nothing more is said before the wait is over", async () => {
  const chat = await waitingChat();
  await chat.wait(2 * MINUTE);
  expect(chat.messages.map(({ text }) => text).slice(1)).toEqual([
    "I've requested a person to join this conversation.",
  ]);
  expect(chat.inspect()).toMatchObject({ owner: "waiting", cause: "customer", state: { followUp: null } });
});

test("when nobody comes, the promise is made only once a follow-up is on record", async () => {
  const chat = await waitingChat();
  await chat.wait(3 * MINUTE);
  expect(lastText(chat)).toMatch(/nobody .* email address or phone number/s);
  expect(chat.inspect().ledger).toEqual([]);

  const reply = await chat.say("call me on +44 20 7946 0958");
  expect(reply.text).toMatch(/will contact you at \+44 20 7946 0958 by Tuesday, March 2, 2027 at 10:15/);
  expect(chat.inspect().ledger).toMatchObject([{ action: "recordFollowUp", ok: true }]);
  expect(chat.inspect().state.followUp).toEqual({
    contact: "+442079460958",
    dueAt: Date.parse("2027-03-02T10:15Z"),
    overdue: false,
  });
});

test("a customer who declines is promised nothing", async () => {
  const chat = await waitingChat();
  await chat.wait(3 * MINUTE);
  expect((await chat.say("no thanks")).text).not.toMatch(/contact you/);
  await chat.wait(60 * MINUTE);
  expect(chat.inspect()).toMatchObject({ owner: "waiting", ledger: [], state: { followUp: null, flow: null } });
});

test("a known address is used only after a yes, and the interrupted order goes on", async () => {
  const chat = new TestConversation(store(), { now: MONDAY });
  await chat.say("order the bench, kim@example.com");
  await chat.say("get me a person");
  await chat.wait(3 * MINUTE);
  expect(lastText(chat)).toMatch(/get back to you\?$/);
  expect((await chat.say("yes")).text).toMatch(/contact you at kim@example.com.*Shall I order\?/s);
  expect(chat.inspect().ledger.map(({ action }) => action)).toEqual(["recordFollowUp"]);
});

test("a customer who is busy with a flow is not interrupted", async () => {
  const chat = await waitingChat();
  await chat.wait(2 * MINUTE);
  await chat.say("order the bench");
  await chat.wait(2 * MINUTE);
  expect(lastText(chat)).toBe("Your email?");
});

test("a person who came in time ends the wait, and handing back does not start it again", async () => {
  const chat = await waitingChat();
  chat.conversation.takeOver("alex");
  await chat.conversation.handBack("alex");
  const said = chat.messages.length;
  await chat.wait(60 * MINUTE);
  expect(chat.messages).toHaveLength(said);
  expect(chat.inspect().owner).toBe("agent");
});

test("out of hours the follow-up is offered at once, and is due after the next opening, across a clock change", async () => {
  const people = { hours: { mon: ["09:00", "17:00"] }, followUpMs: 120 * MINUTE };
  const chat = await waitingChat(
    { now: "2027-03-27T12:00Z", timeZone: "America/New_York" },
    { people, timeZone: "Europe/Vienna" },
  );
  expect(lastText(chat)).toMatch(/^Our team is away/);
  expect((await chat.say("kim@example.com")).text).toMatch(/Monday, March 29, 2027 at 5:00/);
  expect(chat.inspect().state.followUp.dueAt).toBe(Date.parse("2027-03-29T09:00Z"));
});

test("an overdue follow-up escalates once, without a word to the customer", async () => {
  const chat = await waitingChat();
  await chat.wait(3 * MINUTE);
  await chat.say("kim@example.com");
  const said = chat.messages.length;
  await chat.wait(25 * 60 * MINUTE);
  await chat.wait(25 * 60 * MINUTE);
  const { owner, cause, state, traces } = chat.inspect();
  expect([owner, cause, state.followUp.overdue, chat.messages.length]).toEqual(["waiting", "overdue", true, said]);
  expect(traces.filter(({ handoff }) => handoff === "overdue")).toHaveLength(1);
});

test("the follow-up speaks the customer's language", async () => {
  const chat = await waitingChat({ locale: "de-DE" }, { languages: { de: {} } });
  await chat.wait(3 * MINUTE);
  expect(lastText(chat)).toMatch(/Telefonnummer/);
  expect((await chat.say("kim@example.com")).text).toMatch(/meldet sich bis Dienstag, 2. März 2027 um 10:15/);
});

test.each([{ hours: {} }, { hours: { mon: ["17:00", "09:00"] } }, { hours: { mon: ["9am", "5pm"] } }, { waitMs: 0 }])(
  "people: %j fails at start-up",
  (people) => expect(() => store({ people })).toThrow(/people\./),
);

test("the operator's summary holds the cause, the task, its values and what was written", async () => {
  const agent = store();
  const chat = new TestConversation(agent, { now: MONDAY, customer: "kim" });
  for (const text of ["order the bench, kim@example.com", "yes", "order the grey sofa", "I need a human"])
    await chat.say(text);
  expect(summaryOf(agent, chat.conversation.head, chat.inspect().ledger)).toMatchObject({
    cause: "The customer asked for a person.",
    task: "Order a seat",
    details: expect.arrayContaining([{ label: "seat", value: "Grey Sofa" }]),
    done: [{ action: "buy", status: "ok" }],
    customer: "kim",
  });
});

test("an address that is given for an order is not taken for the follow-up", async () => {
  const chat = await waitingChat();
  await chat.wait(3 * MINUTE);
  for (const text of ["order the bench", "bob@example.com", "yes"]) await chat.say(text);
  expect(chat.inspect()).toMatchObject({ ledger: [{ action: "buy" }], state: { followUp: null } });
});

test("a mistyped address can be corrected, and the time stays", async () => {
  const chat = await waitingChat();
  await chat.wait(3 * MINUTE);
  await chat.say("kim@exmaple.com");
  const { dueAt } = chat.inspect().state.followUp;
  await chat.wait(30 * MINUTE);
  for (const text of ["sorry, it's kim@example.com", "yes"]) await chat.say(text);
  expect(chat.inspect().state.followUp).toMatchObject({ contact: "kim@example.com", dueAt });
});

test("handing back resumes the customer's flow, and not the offer of a follow-up", async () => {
  const chat = new TestConversation(store(), { now: MONDAY });
  for (const text of ["order the bench", "human"]) await chat.say(text);
  await chat.wait(3 * MINUTE);
  chat.conversation.takeOver("alex");
  await chat.conversation.handBack("alex");
  expect(lastText(chat)).toMatch(/Your email\?$/);
});

test.each(["I don't need a person any more", "never mind"])("%j ends the wait, after a yes", async (text) => {
  const chat = await waitingChat();
  expect((await chat.say(text)).text).toBe("Shall I withdraw the request for a person?");
  await chat.say("no");
  expect(chat.inspect().owner).toBe("waiting");

  await chat.say(text);
  const { seq } = await chat.say("yes");
  await chat.wait(10 * MINUTE);
  expect(chat.inspect()).toMatchObject({ owner: "agent", cause: null });
  expect(chat.messages.at(-1).seq).toBe(seq);
});

test.each(["I can not talk to a person", "why is there no person?"])("%j is no wish to end the wait", async (text) => {
  expect((await (await waitingChat()).say(text)).text).not.toContain("withdraw");
});

test.each([
  ["yes, I want to talk to a person", "waiting", /^I've requested a person/],
  ["yes, cancel it", "agent", /^Okay, there is no longer a request/],
])("asked whether to withdraw, %j leaves the owner %s", async (text, owner, reply) => {
  const chat = await waitingChat();
  await chat.say("never mind");
  expect((await chat.say(text)).text).toMatch(reply);
  expect(chat.inspect().owner).toBe(owner);
});

test("asking for a person again while a follow-up is offered gets a reply", async () => {
  const chat = await waitingChat();
  await chat.wait(3 * MINUTE);
  expect((await chat.say("I want to talk to a person")).text).toContain("I've requested a person");
});
