import { expect, test } from "vitest";
import { rental } from "./rental.ts";

test.each([
  ["Can I cancel later?", "en-US"],
  ["what happens if I cancel?", "en-US"],
  ["can I cancel for free?", "en-US"],
  ["Kann ich später stornieren?", "de-DE"],
])("%j is a question, and the flow goes on", async (text, locale) => {
  const chat = rental({ changes: { locale } });
  expect(await chat.tell("rent city bike", text)).toMatch(/(answer|Antwort).*Which day\?$/s);
  expect(chat.state.flow).toBe("rent");
});

test.each(["can I cancel later?", "small, is it red?"])(
  'at a summary, "ok" to the reply to %j is no yes',
  async (aside) => {
    const chat = rental();
    expect(await chat.tell("rent a city bike", "tomorrow", "small", aside, "ok")).toContain("haven't gone ahead");
    expect(await chat.tell("yes")).toContain("Booked.");
  },
);

test("a skill may answer it, and a value beside it is taken", async () => {
  const answer = async ({ text }) =>
    text.includes("cancel") ? { say: { template: "Any time.", facts: {} } } : undefined;
  const chat = rental({ changes: { skills: [{ name: "terms", tools: [], answer }] } });
  const reply = await chat.tell("rent a city bike", "tomorrow. Can I cancel later?");
  expect(reply).toMatch(/^Any time\.\s+Which size\?/);
});

test.each([
  ["can I cancel my rental?", "Which of these would you like to do?"],
  ["can I cancel R-1001 for free?", "Looking at R-1001."],
])("%j still asks to cancel", async (text, reply) => {
  expect(await rental().tell("rent a city bike", text)).toContain(reply);
});

test.each([
  ["R-1001", "Looking at R-1001."],
  ["it's R-1001", "Looking at R-1001."],
  ["tomorrow", "Which size?"],
  ["what are the options?", "2. Cancel a rental"],
])("at the menu to drop or cancel, %j leads to %j", async (text, reply) => {
  expect(await rental().tell("rent a city bike", "cancel my rental", text)).toContain(reply);
});

test("a yes with a word for giving up beside it neither writes nor drops the request", async () => {
  const chat = rental();
  const reply = await chat.tell("rent a city bike", "tomorrow", "small", "Yes, please cancel both. Thank you.");
  expect(reply).toMatch(/^I haven't gone ahead yet.*Shall I book it\?$/s);
  expect(await chat.tell("cancel")).toContain("I won't go ahead");
});
