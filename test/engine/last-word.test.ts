import { agent, catalog, date, email, entity, flow, list, money, number, say } from "saydo";
import { browse } from "saydo/skills/browse";
import { TestConversation } from "saydo/testing";
import { expect, test } from "vitest";
import { modelThatReads } from "../support/models.ts";

const names = ["Oak Shelf", "White Shelf", "White Lamp", "Brass Lamp", "Writing Desk"];
const goods = catalog("goods", { items: names.map((name) => ({ id: name, name, price: money(9_900, "USD") })) });

const order = flow({
  description: "Order goods",
  match: { phrases: ["order", "I need"] },
  slots: {
    items: list({ item: entity(goods), quantity: number({ min: 1, countsItem: true }) }, { key: "item" }),
    day: date({ future: true }),
    email: email(),
  },
  *steps({ ask }) {
    const [first] = yield* ask("items", "What?");
    yield* ask("day", "When?");
    yield* ask("email", "Your email?");
    return say("The {name} is on its way.", first.item);
  },
});

const store = agent({
  name: "store",
  business: "a store",
  flows: { order },
  tools: [],
  skills: [browse({ catalog: goods })],
});

async function talk(texts, proposals = [{ op: "remark" }]) {
  const small = modelThatReads(proposals);
  const chat = new TestConversation(store, {
    now: "2027-03-01T09:00Z",
    models: { small, compose: null, answer: null },
  });
  for (const text of texts) await chat.say(text);
  const read = small.queries.filter(({ stage }) => stage === "understand").map(({ sections }) => sections.message);
  return { read, reply: chat.messages.at(-1).text };
}

const SHELVES = "order 2 oak shelves";

test.each([
  [["order a shelf", "the white one"]],
  [[SHELVES, "and add a brass lamp"]],
  [[SHELVES, "do you have lamps under $200?"]],
])("the rules have the last word on %j", async (texts) => expect((await talk(texts)).read).toEqual([]));

test.each([
  [[SHELVES, "switch to white. and add a brass lamp"]],
  [[SHELVES, "Friday", "what day is it for? jo@example.com"]],
  [["I need something in writing"]],
  [[SHELVES, "how much are the lamps? I have $200"]],
  [["order a lamp and a shelf", "two in white and six in oak"]],
])("a model reads the last of %j", async (texts) => expect((await talk(texts)).read).toContain(texts.at(-1)));

const setting = (slot, value) => [{ op: "set", values: [{ slot, value }] }];

test("a day that is only a limit is not taken", async () => {
  const { reply } = await talk([SHELVES, "her party is on the 15th"], setting("day", "before March 15"));
  expect(reply).toMatch(/^Which day do you mean\?.*March 12.*March 14, 2027$/s);
});

test("a mistyped address is called so", async () => {
  const { reply } = await talk([SHELVES, "Friday", "jo@example,com"], setting("email", "jo@example,com"));
  expect(reply).toBe("“jo@example,com” doesn't look right. Please check it for a typo. Your email?");
});

test.each([
  ["my shelf", false],
  ["my hammock", true],
])("a wish for %j that no pick takes is named, unless the flow's answer speaks of it", async (quote, isNamed) => {
  const texts = [SHELVES, `hurry with ${quote}`, "Friday", "jo@example.com"];
  const { reply } = await talk(texts, [{ op: "wish", text: quote, quote }]);
  expect(reply.includes("into account")).toBe(isNamed);
});
