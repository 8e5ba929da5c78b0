import { expect, test } from "vitest";
import { Chat } from "./chat.ts";
import { rental } from "./rental.ts";

const NOTICE = "I can't take a quantity here";
const AT_SUMMARY = ["rent a city bike", "tomorrow", "small"];

test.each([
  [["rent two city bikes"], "Which day?"],
  [["rent 3 bikes"], "Which one do you mean?"],
  [["rent a city bike", "make it two bikes"], "Which day?"],
  [["rent a city bike", "tomorrow, and make it two"], "Which size?"],
  [[...AT_SUMMARY, "Make it two bikes"], "Shall I book it?"],
  [[...AT_SUMMARY, "make it 2"], "Shall I book it?"],
  [[...AT_SUMMARY, "yes, two of the cargo bikes"], "Shall I book it?"],
])("a count that the flow has no slot for is declined aloud: %j", async (texts, question) => {
  const reply = await rental().tell(...texts);
  expect(reply).toContain(NOTICE);
  expect(reply).toContain(question);
});

test.each([[["rent one city bike"]], [["rent a city bike on 5 March"]], [["rent a bike", "2"]]])(
  "other numbers are no such count: %j",
  async (texts) => expect(await rental().tell(...texts)).not.toContain(NOTICE),
);

test("a flow with a slot for the count takes it", async () => {
  expect(await new Chat().tell("order a lamp for tomorrow", "make it two lamps")).toMatch(/^2 × Lamp/);
});
