import { agent, date, email, flow, number, say } from "saydo";
import { TestConversation } from "saydo/testing";
import { expect, test } from "vitest";

const SATURDAY = Date.parse("2027-01-02T09:00Z");

const rental = (slots) =>
  agent({
    name: "rental",
    business: "a rental",
    tools: [],
    languages: { de: {} },
    flows: {
      rent: flow({
        description: "Rent",
        match: { phrases: ["rent", "mieten"] },
        slots: { ...slots, email: email() },
        *steps({ ask }) {
          yield* ask("first", "From when?");
          yield* ask("last", "Until when?");
          yield* ask("riders", "How many riders?");
          yield* ask("email", "Your email?");
          return say("Fine.");
        },
      }),
    },
  });

const first = date({ future: true });
const last = date({ future: true, follows: "first", names: ["back", "zurück"] });
const linked = rental({ first, last, riders: number() });

async function runAfter(texts, { of = linked, locale = "en-US" } = {}) {
  const chat = new TestConversation(of, { now: SATURDAY, locale });
  for (const text of texts) await chat.say(text);
  const { buttons = [] } = chat.messages.at(-1);
  return { slots: chat.inspect().state.collected, choices: buttons.map(({ label }) => label) };
}

test.each(["how much is it a day?", "is there a discount for a week?"])("%j names no last day", async (text) => {
  const { slots, choices } = await runAfter(["rent", "January 15", text]);
  expect([slots.last, choices.includes("Yes")]).toEqual([undefined, false]);
});

test.each([
  ["Monday", "2027-01-18"],
  ["back on Monday", "2027-01-18"],
  ["the 3rd", "2027-02-03"],
  ["12", "2027-02-12"],
  ["Monday the 18th", "2027-01-18"],
  ["January 20", "2027-01-20"],
  ["the same day", "2027-01-15"],
  ["the day after", "2027-01-16"],
  ["next day", "2027-01-16"],
  ["for 3 nights", "2027-01-18"],
  ["I will need it for a week", "2027-01-22"],
  ["tomorrow", "2027-01-03"],
  ["the day after tomorrow", "2027-01-04"],
  ["in 3 days", "2027-01-05"],
  ["this Monday", "2027-01-04"],
  ["January 5", "2027-01-05"],
  ["not the same day", undefined],
])("after Friday, January 15, %j is %s", async (text, day) => {
  const { slots, choices } = await runAfter(["rent", "January 15", text]);
  expect([slots.first, slots.last, choices]).toEqual(["2027-01-15", day, []]);
});

test.each([
  ["Montag", "2027-01-18"],
  ["am selben Tag", "2027-01-15"],
  ["am nächsten Tag", "2027-01-16"],
  ["für zwei Wochen", "2027-01-29"],
])("in German, %j is %s", async (text, day) => {
  const { slots } = await runAfter(["mieten", "15. Januar", text], { locale: "de-DE" });
  expect(slots.last).toBe(day);
});

test.each([
  ["for 3 days", ["Sunday, January 17, 2027", "Monday, January 18, 2027"]],
  ["Friday", ["Friday, January 15, 2027", "Friday, January 22, 2027"]],
])("%j can end on two days, so the customer is asked", async (text, days) => {
  expect((await runAfter(["rent", "January 15", text])).choices).toEqual(days);
});

test.each([
  ["rent January 15, back on Monday", { first: "2027-01-15", last: "2027-01-18" }],
  ["rent from the 20th to the 3rd", { first: "2027-01-20", last: "2027-02-03" }],
  ["rent on Friday for 2 nights", { first: "2027-01-08", last: "2027-01-10" }],
  ["rent for Friday", { first: "2027-01-08" }],
  ["rent until Friday", {}],
  ["rent for 2 nights", {}],
])("reads %j", async (text, slots) => {
  expect((await runAfter([text])).slots).toEqual(slots);
});

test.each([
  ["make it a week", "2027-01-22"],
  ["add 2 nights", "2027-01-18"],
  ["2 days later", "2027-01-18"],
  ["make it the next day", "2027-01-18"],
])("with the last day given, %j leaves %s", async (text, day) => {
  const { slots } = await runAfter(["rent January 15 to 18", text]);
  expect(slots.last).toBe(day);
});

test.each(["Friday to Sunday", "from Friday until Sunday", "Friday - Sunday"])(
  "the range %j needs no follows",
  async (range) => {
    const { slots } = await runAfter([`rent ${range}`], { of: rental({ first, last: date(), riders: number() }) });
    expect(slots).toEqual({ first: "2027-01-08", last: "2027-01-10" });
  },
);

test("a slot for nights keeps its number", async () => {
  const of = rental({ first, last, riders: number(), nights: number() });
  expect((await runAfter(["rent on Friday, 2 nights"], { of })).slots).toEqual({ first: "2027-01-08", nights: 2 });
});

test("follows must name an earlier date", () => {
  expect(() => rental({ last, first })).toThrow("declared before it");
  expect(() => rental({ first: number(), last })).toThrow("name a date slot");
});
