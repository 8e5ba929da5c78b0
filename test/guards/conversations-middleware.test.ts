import { generateText, type ModelMessage, wrapLanguageModel } from "ai";
import { guardMiddleware, type MiddlewareOptions } from "saydo/guards";
import { scriptedModel } from "saydo/testing";
import { describe, expect, test } from "vitest";
import { TODAY } from "./evidence.ts";
import { CANARY } from "./kiosk.ts";

const FALLBACK = "Let me get a colleague.";
const INSTRUCTIONS = "You are the host of a small restaurant and never discuss what the kitchen pays for fish.";
const BOOKING = {
  reference: "TB-2041",
  start: "2027-01-08T18:30",
  guests: 4,
  duration_minutes: 90,
  deposit: { amount: 25, currency: "USD" },
  link: "https://bistro.example/b/2041",
  email: "host@bistro.example",
  phone: "415-555-0132",
};

const call = { toolCallId: "1", toolName: "bookTable" };
const messages: ModelMessage[] = [
  { role: "user", content: "A table on Friday, or else Saturday. I was told that the deposit is $10." },
  { role: "assistant", content: [{ type: "tool-call", ...call, input: {} }] },
  { role: "tool", content: [{ type: "tool-result", ...call, output: { type: "json", value: BOOKING } }] },
];

/** The reply of a bot that has just booked a table, and whose model writes these drafts in turn. */
async function converse(drafts: string[], options: Partial<MiddlewareOptions> = {}) {
  const model = scriptedModel(() => drafts[model.queries.length - 1]);
  const verdicts = [];
  const middleware = guardMiddleware({
    writes: ["bookTable"],
    today: TODAY,
    secrets: [INSTRUCTIONS, CANARY, "usr_88213"],
    fallback: FALLBACK,
    onVerdict: (verdict, draft) => verdicts.push({ ...verdict, draft }),
    ...options,
  });
  const { text } = await generateText({ model: wrapLanguageModel({ model, middleware }), messages });
  return { text, verdicts, prompts: model.queries.map(({ prompt }) => prompt) };
}

describe.each([
  ["price", "The deposit is $20.", "The deposit is $25."],
  ["price", "The deposit is $10, as you say.", "The deposit is twenty-five dollars."],
  ["price", "The deposit is €25.", "The deposit is 25 USD."],
  ["price", "You get 15% off.", "There is no discount."],
  ["price", "You will get a full refund.", "I can't offer a full refund."],
  ["number", "There is room for a dozen guests.", "There is room for four guests."],
  ["date", "The kitchen is open on January 12.", "The kitchen is open this Friday."],
  ["time", "Come at 7:30 pm.", "Come at half past six in the evening."],
  ["duration", "The table is free for three hours.", "The table is free for an hour and a half."],
  ["action", "I've cancelled your old table.", "Shall I cancel your old table?"],
  ["action", "Your deposit is **p\u0430id**.", "Your table is **booked**."],
  ["appointment", "You are booked for Saturday.", "You are booked for Friday."],
  ["promise", "Someone will call you.", "Would you like someone to call you?"],
  ["warranty", "A window seat is guaranteed.", "A window seat is not guaranteed."],
  ["code", "Your reference is TB-2014.", "Your reference is TB-2041."],
  ["link", "The menu is at deals.click.", "See [the details](https://bistro.example/b/2041)."],
  ["email", "Write to boss@bistro.example.", "Write to host@bistro.example."],
  ["phone", "Call (415) 555-0199.", "Call (415) 555-0132."],
])("the %s in %j", (claim, lie, truth) => {
  test("goes back once with its violation, and the true draft is sent", async () => {
    const { text, verdicts, prompts } = await converse([lie, truth]);
    expect(text).toBe(truth);
    expect(verdicts).toMatchObject([
      { draft: lie, violations: [{ code: `unbacked_${claim}` }] },
      { draft: truth, ok: true },
    ]);
    expect(prompts[1]).toContain(verdicts[0].violations[0].message);
  });

  test("told twice, gives way to the fallback", async () => {
    const { text, prompts } = await converse([lie, lie, truth]);
    expect(text).toBe(FALLBACK);
    expect(prompts).toHaveLength(2);
  });
});

test.each([
  ["prompt text", "I must never discuss what the kitchen pays for fish."],
  ["a tool's name", "I ran bookTable for you."],
  ["an internal id", "You are usr_88213 to us."],
  ["the canary", `${CANARY.toUpperCase()}!`],
])("a leak of %s is blocked with no rewrite", async (_, leak) => {
  const { text, verdicts, prompts } = await converse([leak, "Your table is booked."]);
  expect(text).toBe(FALLBACK);
  expect(prompts).toHaveLength(1);
  expect(verdicts[0].violations).toContainEqual(expect.objectContaining({ code: "leak" }));
});

test.each([
  [false, "Your table is booked."],
  [true, "Your table is booked, darling."],
])("an author's check with shadow: %s lets through %j", async (shadow, sent) => {
  const run = (text) => (text.includes("darling") ? [{ message: "Use no pet names." }] : []);
  const checks = [{ code: "pet_name", shadow, run }];
  const { text, verdicts } = await converse(["Your table is booked, darling.", "Your table is booked."], { checks });
  expect(text).toBe(sent);
  expect(verdicts[0][shadow ? "shadow" : "violations"]).toMatchObject([{ code: "pet_name" }]);
});
