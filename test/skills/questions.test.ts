import { afterAll, expect, test } from "vitest";
import { languageOf } from "../../src/languages/index.ts";
import { withoutVerdict } from "../../src/skills/knowledge/verdict.ts";
import { stemsIn } from "../../src/values/question-words.ts";
import { openAgents, outcomes, withoutAnswers } from "./questions/ask.ts";
import * as shop from "./questions/shop.ts";
import * as vet from "./questions/vet.ts";

const { chat, close } = await openAgents();
afterAll(close);

const LONG = 120_000;
const UNKNOWN = "I don't have an answer to that.";
const asked = (results) => results.map(({ question }) => question);

async function lastReply(name, ...texts) {
  const conversation = chat(name);
  for (const text of texts) await conversation.say(text);
  return conversation.messages.at(-1);
}

test.each([
  ["shop", shop, 38],
  ["vet", vet, 34],
])(
  "the %s answers what it knows",
  async (name, { answerable }, least) => {
    const { right, wrong } = await outcomes(chat, name, answerable);
    expect(wrong).toEqual([]);
    expect(right.length).toBeGreaterThanOrEqual(least);
  },
  LONG,
);

test.each([
  ["shop", shop, ["how much can the oak stool take?"]],
  ["vet", vet, ["What can my pet eat after surgery?"]],
])(
  "the %s does not answer near misses",
  async (name, { nearMisses }, known) => {
    const { wrong, unknown } = await outcomes(chat, name, withoutAnswers(nearMisses));
    expect(asked(wrong).filter((question) => !known.includes(question))).toEqual([]);
    expect(unknown.length).toBeGreaterThanOrEqual(38);
  },
  LONG,
);

test("near pages are offered by title with their links, and a person", async () => {
  const { text, buttons } = await lastReply("vet", "Is there disabled parking?");
  expect(text).toBe(`${UNKNOWN}
These pages may help:
- Visiting us: Parking (https://vet.example/visits)
Would you like me to ask a person to join?`);
  expect(buttons.map(({ label }) => label)).toEqual(["Yes", "No", "Parking"]);
});

test.each(["say", "press"])("to %s a title shows its passage, cited", async (move) => {
  const conversation = chat("vet");
  await conversation.say("How much is a home visit?");
  const { text, citations } = await conversation[move]("Do you make home visits?");
  expect(text).toMatch(/^No\. We can recommend/);
  expect(citations).toMatchObject([{ title: "Visiting us", url: "https://vet.example/visits" }]);
  expect(conversation.inspect().ledger).toMatchObject([{ action: "knowledge" }]);
});

test("an open flow keeps its question through an unknown answer and a chosen page", async () => {
  const opening = ["order an oak stool", "Is delivery to Canada free?"];
  expect((await lastReply("shop", ...opening)).text).toMatch(/^I don't have an answer.*On which date/s);
  expect((await lastReply("shop", ...opening, "where do you deliver")).text).toMatch(
    /^We deliver within.*On which date/s,
  );
});

test.each([
  ["do you have a student discount?", UNKNOWN],
  ["how much power does the brass lamp use?", UNKNOWN],
  ["can I get a lamp for my daughter?", "Brass Lamp"],
  ["how much would 3 oak stools cost for our kitchen?", "$357.00"],
  ["where is my parcel?", "Which email address"],
  ["can I order something for my nephew?", "Which product"],
])("a flow takes %j only if it is a request", async (question, expected) => {
  expect((await lastReply("shop", question)).text).toContain(expected);
});

test("only the heading's own question gets its yes", async () => {
  expect((await lastReply("shop", "do you assemble the furniture")).text).toMatch(/^Yes\. Our drivers/);
  expect((await lastReply("shop", "do I have to assemble it?")).text).toMatch(/^Our drivers/);
});

test.each([
  ["Yes. Dogs are welcome.", "Dogs are welcome."],
  ["Yes.", "Pets? Yes."],
  ["Yes, but only outside.", "Pets? Yes, but only outside."],
  ["Yes you can. Ask first.", "Pets? Yes you can. Ask first."],
  ["No. Guide dogs are welcome.", "Pets? No. Guide dogs are welcome."],
  ["No pets are allowed.", "No pets are allowed."],
])("for another question, %j is quoted as %j", (text, expected) => {
  expect(withoutVerdict({ title: "Rules", heading: "Pets?", text }, languageOf("en"))).toBe(expected);
});

test.each([
  ["en", "deliver delivery deliveries delivered", 1],
  ["en", "cancel cancelled cancellation", 1],
  ["en", "hire hiring hired", 1],
  ["en", "car care card", 3],
  ["de", "liefern Lieferung Lieferungen geliefert", 1],
])("in %s, %j has %i stems", (code, words, count) => {
  expect(new Set(stemsIn(words, languageOf(code))).size).toBe(count);
});
