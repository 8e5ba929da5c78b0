import { expect, test } from "vitest";
import { Chat } from "./chat.ts";
import { proposing } from "./proposing.ts";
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

const ORDER = "order 2 lamps for tomorrow";

test.each([
  [`${ORDER}, stand them by the window`, "stand them by the window"],
  [`${ORDER} and gift wrap them`, "gift wrap them"],
  [`${ORDER}, with red shades`, "with red shades"],
])("without a model, the summary names what %j asks for in vain", async (text, quote) => {
  expect(await new Chat().tell(text)).toContain(`I've left out “${quote}”.`);
});

test.each(["I love them so much", "love it", "my wife saw them online", "can you wrap them?"])(
  "%j is no instruction",
  async (story) => expect(await new Chat().tell(`${ORDER}, ${story}`)).not.toContain("left out"),
);

test.each(["get me 2 of those shiny things", "can u get me 2 of those shiny things pls"])(
  "what a model makes of %j is taken, and said back before the summary",
  async (quote) => {
    const values = [{ slot: "item", value: "Lamp" }];
    const chat = new Chat({}, { models: proposing(() => [{ op: "start", target: "order", values, quote }]) });
    expect(await chat.tell(quote)).toMatch(/^Okay, Lamp\. .+\?$/);
  },
);

test("a summary does not call left out what it has come to show", async () => {
  const summaryAfter = (quote) =>
    new Chat({}, { models: proposing(() => [{ op: "leftOut", quote }]) }).tell(
      "order 2 lamps",
      `grandma fancies ${quote}`,
      "tomorrow",
    );
  expect(await summaryAfter("Thursday")).toContain("I've left out “Thursday”.");
  expect(await summaryAfter("Tuesday")).toMatch(/^2 × Lamp .* Tuesday, March 5, 2041\. Shall I order\?$/);
});

test("a cancel beside a yes stands where another request takes the run's place", async () => {
  const chat = new Chat();
  expect(await chat.tell(ORDER, "yes, cancel it and rebook instead")).toContain("I won't go ahead");
});
