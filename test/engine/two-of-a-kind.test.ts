import { action, agent, amount, catalog, choice, date, entity, flow, say, schemas, yesNo } from "saydo";
import { TestConversation } from "saydo/testing";
import { expect, test } from "vitest";
import * as z from "zod";

const towns = catalog("towns", { items: ["Albany", "Portland", "New York"].map((name) => ({ id: name, name })) });
const input = z.object({
  from: z.string(),
  to: z.string(),
  start: schemas.day,
  end: schemas.day,
  insured: z.boolean(),
});
const book = action({ name: "book", description: "Book", input, run: () => ({}) });
const repay = action({
  name: "repay",
  description: "Repay",
  input: z.object({ sum: schemas.money }),
  needsApproval: () => true,
  run: () => ({}),
});

const rent = flow({
  description: "Rent a car",
  match: { phrases: ["rent"] },
  slots: {
    from: entity(towns),
    to: entity(towns, { names: ["drop it in"] }),
    start: date({ future: true }),
    end: date({ future: true }),
    size: choice({ small: ["Small car"], van: ["Van"] }),
    insurance: yesNo(),
  },
  *steps({ ask, confirm, perform }) {
    const [from, to] = [(yield* ask("from", "From where?")).name, (yield* ask("to", "To where?")).name];
    const [start, end] = [yield* ask("start", "From when?"), yield* ask("end", "Until when?")];
    yield* ask("size", "Which size?");
    const insured = yield* ask("insurance", "With insurance?");
    const summary = say("{from} {start} to {to} {end}. Shall I book it?", { from, to, start, end });
    yield* perform(yield* confirm(book, { from, to, start, end, insured }, summary));
  },
});

const refund = flow({
  description: "Get a refund",
  match: { phrases: ["refund"] },
  slots: { sum: amount({ currency: "USD" }) },
  *steps({ ask, confirm, perform }) {
    const sum = yield* ask("sum", "How much?");
    yield* perform(yield* confirm(repay, { sum }, say("Shall I refund {sum}?", { sum })));
  },
});

const rental = agent({ name: "rental", business: "car hire", flows: { rent, refund }, tools: [book, repay] });
const REQUEST = "rent a van from Albany to Portland, jan 8 to jan 11, with insurance";

async function after(...texts) {
  const chat = new TestConversation(rental, { now: "2027-01-02T09:00Z" });
  for (const text of texts) await chat.say(text);
  return chat.inspect();
}

test("values of one kind go to their slots by name, or else in order", async () => {
  const { state } = await after(REQUEST);
  expect(state.step).toBe("consent");
  expect(state.collected).toMatchObject({
    from: { id: "Albany" },
    to: { id: "Portland" },
    start: "2027-01-08",
    end: "2027-01-11",
    insurance: true,
  });
});

test.each([
  ["yes, to Albany", { to: { id: "Albany" } }],
  ["yes from Portland", { from: { id: "Portland" } }],
  ["drop it in new york instead", { to: { id: "New York" } }],
  ["no insurance", { insurance: false }],
  ["actually without insurance", { insurance: false }],
])("%j changes the summary and books nothing", async (text, collected) => {
  expect(await after(REQUEST, text)).toMatchObject({ ledger: [], state: { step: "consent", collected } });
});

test("without a model, a yes that repeats a value is asked again", async () => {
  expect(await after(REQUEST, "yes, to Portland")).toMatchObject({ ledger: [], state: { step: "consent" } });
});

test("a name that fits two slots asks what should change", async () => {
  expect((await after(REQUEST, "change the date")).state.step).toBe("change");
});

test("the noun of one option does not choose it", async () => {
  expect((await after("rent a car from Albany to Portland from jan 8 to jan 11")).state.openQuestions).toEqual([
    "size",
  ]);
});

test.each(["make it 45", "no wait make it 45"])("%j replaces an amount that waits for approval", async (text) => {
  const { state } = await after("refund $80", "yes", text);
  expect(state).toMatchObject({ approvals: [], step: "consent", collected: { sum: { minor: 4500 } } });
});

test("a change that is not understood still takes back a yes that waits for approval", async () => {
  expect((await after("refund $80", "yes", "actually halve it")).state).toMatchObject({
    approvals: [],
    step: "consent",
  });
});
