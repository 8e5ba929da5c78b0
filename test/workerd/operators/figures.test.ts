import { env } from "cloudflare:workers";
import { failed, flow, say } from "saydo";
import { knowledge } from "saydo/skills/knowledge";
import { saveKnowledge } from "saydo/storage";
import { beforeEach, expect, test, vi } from "vitest";
import { dice } from "../../faults/harness/random.ts";
import { flows, MINUTE, NOW, TWO_LAMPS } from "../../support/depot.ts";
import { modelThatReads } from "../../support/models.ts";
import { charge, dollars } from "../../support/tools.ts";
import { Chat, expectProblem, passTime, request } from "../harness/chat.ts";
import { deploy } from "../harness/worker.ts";
import { withFollowUp } from "../security/support.ts";
import { admin } from "./operator.ts";

const CONVERSATIONS = 300;
const DAYS = 7;
const DAY = 24 * 60 * MINUTE;
const PERSON = "I want to talk to a person";

/** Like a cancellation: it can be refused before its summary, and takes a no for an answer. */
const waiver = (phrase: string, isAllowed: boolean) =>
  flow({
    description: `Pay for the ${phrase}`,
    match: { phrases: [phrase] },
    *steps({ confirm, perform }) {
      if (!isAllowed) return say("It is too late for that.");
      const fee = dollars(5);
      const consent = yield* confirm(charge, { fee }, say("Shall I charge {fee}?", { fee }), { catch: ["declined"] });
      if (failed(consent)) return say("I'm leaving it as it is.");
      yield* perform(consent);
      return say("The fee is paid.");
    },
  });

const hours = flow({
  description: "Tell the hours",
  match: { phrases: ["hours"] },
  *steps({ tell }) {
    yield* tell("We never close.");
  },
});

const sayAll = async (chat: Chat, ...texts: string[]) => {
  for (const text of texts) await chat.say(text);
};
const ORDER = ["order", "lamp", "2", "tomorrow"];

/** What a customer does in the course of a conversation, and what they may end it with. */
const EPISODES = [
  (chat) => sayAll(chat, TWO_LAMPS, "yes"),
  (chat, pick) => sayAll(chat, ...ORDER.slice(0, pick(4) + 1), "never mind"),
  (chat) => sayAll(chat, "upgrade", "yes"),
  (chat) => sayAll(chat, "upgrade", "no"),
  (chat) => sayAll(chat, "extension"),
  (chat) => sayAll(chat, "hours"),
  (chat) => sayAll(chat, "hello"),
  (chat) => sayAll(chat, "is there parking?"),
  (chat) => sayAll(chat, "do you gift wrap?"),
];
const ENDINGS = [
  async () => undefined,
  async () => undefined,
  (chat, pick) => sayAll(chat, ...ORDER.slice(0, pick(4) + 1)),
  async (chat, pick) => {
    await sayAll(chat, ...Array(pick(3) + 1).fill(PERSON));
    passTime(pick(40) ** 2 * 1_500);
    await chat.takeOver();
    for (const id of ["a", "b"]) await chat.operator("/messages", { id, text: "Here I am." });
    await chat.handBack();
    if (pick(2)) await chat.say(PERSON);
  },
  async (chat) => {
    await chat.say(PERSON);
    passTime(10 * MINUTE);
    await chat.ringAlarm();
    expect((await chat.say("pat@example.com")).text).toContain("pat@example.com");
  },
];

const STEPS = { "Which item": "item", "How many": "quantity", "When should": "day", "Shall I order": "summary" };
const RESULTS = [
  [/is placed/, "tasks order"],
  [/fee is paid/, "tasks upgrade"],
  [/never close/, "tasks hours"],
  [/leaving it/, "declined upgrade"],
  [/too late/, "unfulfilled extension"],
  [/behind the building/],
] as const;

/** The figures that a person would count in a transcript, each as "measure name". */
function figuresIn({ messages, rating }, now: number): string[] {
  const figures: string[] = rating ? [`ratings ${rating}`] : [];
  let [outcome, step, askedAt, isWaiting, hasReply] = ["no_request", undefined, undefined, false, false];
  for (const { role, text, at } of messages) {
    if (role === "customer" && text === PERSON && !isWaiting) {
      figures.push("handoffs customer");
      [askedAt, isWaiting] = [at, true];
    }
    if (role === "operator") {
      if (!hasReply) figures.push(`replySeconds ${Math.round((at - askedAt) / 1_000)}`);
      [hasReply, isWaiting] = [true, false];
    }
    if (role !== "agent") continue;
    const result = RESULTS.find(([sign]) => sign.test(text));
    if (result) outcome = "resolved";
    if (result?.[1]) figures.push(result[1]);
    if (/don't have an answer/.test(text)) outcome = "unanswered";
    if (/won't go ahead/.test(text)) {
      figures.push(`abandoned order/${step}`);
      outcome = "abandoned";
    }
    step = Object.entries(STEPS).find(([sign]) => text.includes(sign))?.[1];
  }
  const isQuiet = now - messages.at(-1).at > 30 * MINUTE;
  if (step) outcome = isQuiet ? "abandoned" : "ongoing";
  if (step && isQuiet) figures.push(`abandoned order/${step}`);
  return [...figures, `outcomes ${askedAt ? "person" : outcome}`];
}

// All files share one D1, so each test has days of its own.
let month = 0;
beforeEach(() => vi.setSystemTime(NOW - (500 - 30 * month++) * DAY));

const MEASURES = ["outcomes", "ratings", "tasks", "declined", "unfulfilled", "abandoned", "handoffs", "replySeconds"];
const tallied = (figures: string[]) =>
  Object.fromEntries([...Map.groupBy(figures, (figure) => figure)].map(([figure, { length }]) => [figure, length]));

const stats = async (days = DAYS) => (await admin(`/stats?agent=depot&days=${days}`)).body.days;

async function reported() {
  const counts = (await stats()).flatMap((day) =>
    MEASURES.flatMap((measure) => Object.entries(day[measure]).map(([name, count]) => [`${measure} ${name}`, count])),
  );
  return tallied(counts.flatMap(([figure, count]) => Array(count).fill(figure)));
}

async function behind(query, before?: string): Promise<string[]> {
  const search = new URLSearchParams({ agent: "depot", days: DAYS, ...query, ...(before && { before }) });
  const { conversations, next } = (await admin(`/stats/conversations?${search}`)).body;
  return [...conversations.map(({ id }) => id), ...(next ? await behind(query, next) : [])].sort();
}

test("the reports equal a count made from the transcripts, and each figure lists its conversations", async () => {
  deploy({
    flows: { ...flows, hours, upgrade: waiver("upgrade", true), extension: waiver("extension", false) },
    skills: [knowledge({ collection: "depot", description: "parking" })],
  });
  const markdown = "# Is there parking?\nYes, behind the building.";
  await saveKnowledge(env.DB, "depot", [{ name: "visits", language: "en", markdown }]);
  const pick = await dice(16);
  const chats: Chat[] = [];
  for (let index = 0; index < CONVERSATIONS; index++) {
    passTime(pick(20) * MINUTE + 1_000);
    const chat = await Chat.start();
    for (let left = pick(2); left >= 0; left--) {
      await EPISODES[pick(EPISODES.length)](chat, pick);
      if (pick(2)) await chat.ringAlarm();
    }
    // The last customer is still in the middle of an order.
    await (index === CONVERSATIONS - 1 ? ENDINGS[2] : ENDINGS[pick(ENDINGS.length)])(chat, pick);
    for (let left = pick(4) - 1; left > 0; left--) {
      await request(`/v1/conversations/${chat.id}/rating`, { token: chat.token, body: { score: pick(5) + 1 } });
      await chat.ringAlarm();
    }
    await chat.ringAlarm();
    chats.push(chat);
  }

  const copies = await Promise.all(chats.map(async (chat) => (await chat.operator("/export")).body));
  const figures = copies.flatMap((copy) => figuresIn(copy, Date.now()).map((figure) => ({ figure, id: copy.id })));
  const expected = tallied(figures.map(({ figure }) => figure));
  expect(await reported()).toEqual(expected);
  expect(Object.keys(expected).filter((figure) => /^(outcomes|abandoned)/.test(figure))).toHaveLength(10);

  const idsOf = (isWanted) => [...new Set(figures.filter(({ figure }) => isWanted(figure)).map(({ id }) => id))].sort();
  for (const wanted of Object.keys(expected).filter((figure) => !figure.startsWith("replySeconds"))) {
    const [measure, name] = wanted.split(" ");
    expect(await behind({ measure, name }), wanted).toEqual(idsOf((figure) => figure === wanted));
  }
  expect(await behind({ measure: "abandoned", name: "order" })).toEqual(idsOf((one) => one.startsWith("abandoned")));
  expect(await behind({ measure: "firstReplies" })).toEqual(idsOf((one) => one.startsWith("replySeconds")));
  for (const { day, conversations } of await stats()) {
    const begun = copies.filter(({ messages }) => new Date(messages[0].at).toISOString().startsWith(day));
    expect(conversations, day).toBe(begun.length);
    expect(await behind({ measure: "conversations", day }), day).toEqual(begun.map(({ id }) => id).sort());
  }

  // Erased conversations stay in the figures, which name nobody, and leave the lists.
  for (const { id } of chats.slice(0, 40)) await admin(`/conversations/${id}?force=true`, undefined, "DELETE");
  expect(await reported()).toEqual(expected);
  expect(await behind({ measure: "conversations" })).toHaveLength(CONVERSATIONS - 40);
});

test("an approval is a person's work but no reply, and its wait is not abandonment", async () => {
  const chats = [];
  for (const verdict of [true, false, undefined]) {
    const { chat } = await Chat.atSummary("order 30 lamps for tomorrow");
    await chat.say("yes");
    if (verdict !== undefined) await chat.approve(verdict);
    chats.push(chat);
  }
  for (const chat of chats) await chat.ringAlarm();
  passTime(60 * MINUTE);
  const [day] = await stats(1);
  expect(day).toMatchObject({ outcomes: { person: 3 }, handoffs: { approval: 3 }, tasks: { order: 1 } });
  expect([day.unfulfilled, day.abandoned, day.firstReplies]).toEqual([{ order: 1 }, {}, {}]);
});

test("a follow-up that falls due is the same wait, and no task", async () => {
  const chat = await withFollowUp();
  passTime(2 * DAY);
  await chat.ringAlarm();
  expect(await chat.inspect()).toMatchObject({ owner: "waiting", cause: "overdue" });
  await chat.takeOver();
  await chat.operator("/messages", { id: "a", text: "Sorry for the wait." });
  await chat.ringAlarm();
  expect(await reported()).toEqual({ "outcomes person": 1, "handoffs customer": 1, "replySeconds 173400": 1 });
});

test("cost is reckoned at the author's prices, and tokens without one are told apart", async () => {
  const small = modelThatReads();
  const calls = [];
  for (const prices of [{ [small.modelId]: { input: 2, output: 10 } }, {}]) {
    deploy({ models: { small } }, { prices });
    const chat = await Chat.start();
    await chat.say("my aunt keeps bees");
    await chat.ringAlarm();
    calls.push((await chat.inspect()).traces[0].calls);
  }
  const total = (some, field: string) => some.reduce((sum, call) => sum + call[field], 0);
  const [priced, unpriced] = calls;
  const [day] = await stats(1);
  expect(day.cost).toBe((total(priced, "inputTokens") * 2 + total(priced, "outputTokens") * 10) / 1e6);
  expect(day.unpricedTokens).toBe(total(unpriced, "inputTokens") + total(unpriced, "outputTokens"));
  expect(await behind({ measure: "tokens" })).toHaveLength(2);
  expect(() => deploy(undefined, { prices: { mine: { input: -1 } } })).toThrow('prices of "mine"');
});

test("a figure's name is never part of a query, and an unknown measure is refused", async () => {
  const chat = await Chat.start();
  await chat.say("hello");
  await chat.ringAlarm();
  expect(await behind({ measure: "tasks", name: '" OR "==', days: 366 })).toEqual([]);
  expect(await behind({ measure: "conversations", days: 366 })).toEqual(expect.arrayContaining([chat.id]));
  expectProblem(await admin("/stats/conversations?agent=depot&measure=mood"), 400, "invalid_request");
});
