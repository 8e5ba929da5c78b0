import {
  action,
  agent,
  catalog,
  date,
  email,
  entity,
  flow,
  money,
  note,
  number,
  say,
  schemas,
  text,
  tool,
} from "saydo";
import { answer, topic } from "saydo/skills/answer";
import { scriptedModel, TestConversation } from "saydo/testing";
import { describe, expect, test } from "vitest";
import * as z from "zod";

const goods = catalog("goods", { items: ["Lamp", "Chair"].map((name) => ({ id: name, name })) });
const facts = tool({
  name: "facts",
  description: "Facts",
  input: z.object({ id: goods.id }),
  run: () => ({ size: "large", price: money(4_000, "USD") }),
});
const buy = action({
  name: "buy",
  description: "Buy",
  input: z.object({ id: goods.id, count: z.int(), day: schemas.day }),
  needsApproval: ({ count }) => count > 20,
  run: () => ({}),
});
const book = action({ name: "book", description: "Book", input: z.object({ day: schemas.day }), run: () => ({}) });
const save = note({ name: "save", description: "Save", input: z.object({ remark: z.string() }), run: () => ({}) });

const flows = {
  order: flow({
    description: "Order something",
    match: { phrases: ["order", "buy"] },
    slots: { item: entity(goods), count: number({ min: 1 }), day: date({ future: true }), email: email() },
    *steps({ ask, confirm, perform }) {
      const { id, name } = yield* ask("item", "Which item?");
      const [count, day] = [yield* ask("count", "How many?"), yield* ask("day", "When?")];
      const email = yield* ask("email", "Your email?");
      yield* perform(
        yield* confirm(
          buy,
          { id, count, day },
          say("{count} × {name} on {day} for {email}. Shall I order?", { count, name, day, email }),
        ),
      );
    },
  }),
  visit: flow({
    description: "Book a visit",
    match: { phrases: ["book", "visit"] },
    slots: { day: date({ future: true }) },
    *steps({ ask, confirm, perform }) {
      const day = yield* ask("day", "Which day?");
      yield* perform(yield* confirm(book, { day }, say("A visit on {day}. Shall I book it?", { day })));
    },
  }),
  feedback: flow({
    description: "Give feedback",
    match: { phrases: ["feedback"] },
    slots: { remark: text() },
    *steps({ ask, record }) {
      yield* record(save, { remark: yield* ask("remark", "What would you like to tell us?") });
    },
  }),
};
const about = { about: goods, tool: facts, description: "a fact" };
const skills = [
  answer({
    size: topic({ ...about, phrases: ["how big"], field: "size", say: "The {name} is {value}." }),
    price: topic({ ...about, phrases: ["how much"], field: "price", say: "The {name} costs {value}." }),
  }),
];
const store = agent({ name: "store", business: "a shop", flows, skills, tools: [facts, buy, book, save] });

const FULL = "order 2 lamps for tomorrow, kim@example.com";
const BULK = ["order 30 lamps for tomorrow, kim@example.com", "yes"];

async function after(texts, options = {}) {
  const chat = new TestConversation(store, { now: "2027-03-01T09:00Z", ...options });
  for (const text of texts) await chat.say(text);
  const { ledger, ...rest } = chat.inspect();
  return { ...rest, writes: ledger.filter(({ writes }) => writes), reply: chat.messages.at(-1).text };
}

/** A model that is sure that the message only answers, and fills the other fields as told. */
const pointing = (choose) => ({
  compose: null,
  small: scriptedModel(({ stage, fields }) =>
    stage === "screen"
      ? { verdict: "ok" }
      : {
          ...Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, choose(field)])),
          request: "just answering",
          sure: true,
        },
  ),
});

describe("no write", () => {
  test.each(["I'd like to place an order", "I want to order", "order"])(
    "for %j at another flow's summary",
    async (text) => {
      expect(await after(["book a visit for Friday", text])).toMatchObject({ writes: [], state: { flow: "order" } });
    },
  );

  test.each(["ok, how big is it?", "ok what can you do", "ok hi", "ok. can I pay by invoice?"])(
    "for %j, whatever a model says",
    async (text) => {
      const models = pointing(() => "none");
      expect(await after([FULL, text], { models })).toMatchObject({ writes: [], state: { step: "consent" } });
    },
  );

  test.each(["please cancel my order", "wait", "hold off until I've asked my boss", "I changed my mind"])(
    "can be approved after %j",
    async (text) => {
      expect((await after([...BULK, text])).state.approvals).toEqual([]);
    },
  );

  test.each(["I want to talk to a human about my broken desk", "what do you mean?", "hi"])(
    "of %j as free text",
    async (text) => {
      expect((await after(["feedback", text])).writes).toEqual([]);
    },
  );
});

describe("no value", () => {
  test("that the customer refused, though a model points at it", async () => {
    const models = pointing((field) => field.at(-1));
    expect(
      (await after(["order 2 lamps for tomorrow", "please don't use kim@example.com"], { models })).state.openQuestions,
    ).toEqual(["email"]);
  });

  test.each([
    ["order", "anything but the lamp", "item"],
    ["order 2 lamps", "after Friday", "day"],
  ])("from %j, then %j", async (request, text, slot) => {
    expect((await after([request, text])).state.openQuestions).toEqual([slot]);
  });

  test("from a finished order but its item", async () => {
    expect((await after([FULL, "yes", "I'd like to order it again"])).state.openQuestions).toEqual(["count"]);
  });
});

describe("no request is lost", () => {
  test.each(["can I cancel it later?", "you can leave it at the door", "do I have to start over if I close the tab?"])(
    "to %j",
    async (text) => {
      expect((await after(["order 2 lamps", text])).state.collected).toMatchObject({ count: 2 });
    },
  );

  test.each([
    "order 2 lamps, no rush, and 3 chairs",
    "order 2 lamps and 3 chairs, sorry for the trouble",
    "order 2 lamps, book a visit and order 3 chairs",
  ])("in %j", async (text) => {
    const { state } = await after([text]);
    expect(state.collected).toMatchObject({ count: 2, item: { id: "Lamp" } });
    expect(state.waiting.at(-1).collected).toMatchObject({ count: 3, item: { id: "Chair" } });
  });

  test.each([[["thanks"]], [["book a visit", "start over"]]])("that awaits approval, to %j", async (texts) => {
    expect((await after([...BULK, ...texts])).state.approvals).toHaveLength(1);
  });
});

test("a corrected address reaches the order that waits", async () => {
  const { reply } = await after([
    "order 2 lamps and 3 chairs for tomorrow",
    "kim@exmaple.com",
    "sorry, kim@example.com",
    "yes",
  ]);
  expect(reply).toMatch(/3 × Chair .* for kim@example\.com/);
});

test("a second order neither overwrites one that awaits approval, nor lets it through unasked", async () => {
  const { state } = await after([...BULK, "order 1 chair"]);
  expect(state).toMatchObject({ approvals: [], collected: { count: 1 }, waiting: [{ collected: { count: 30 } }] });
});

test("no sum is given that ignores the counts", async () => {
  expect((await after(["how much are 2 lamps and 3 chairs together?"])).reply).not.toContain("$80.00");
});
