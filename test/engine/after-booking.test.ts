import {
  action,
  agent,
  catalog,
  code,
  date,
  email,
  entity,
  flow,
  identification,
  list,
  number,
  phone,
  say,
  schemas,
  tool,
} from "saydo";
import { answer } from "saydo/skills/answer";
import { scriptedModel, TestConversation } from "saydo/testing";
import { expect, test } from "vitest";
import * as z from "zod";

const garments = catalog("garments", { items: ["Shirt", "Coat"].map((name) => ({ id: name, name })) });
const lines = z.array(z.object({ id: z.string(), quantity: z.int() }));
const collect = action({
  name: "collect",
  description: "Books a pickup",
  input: z.object({ lines, day: schemas.day, phone: z.string() }),
  run: () => ({ reference: "L-1001" }),
});
const callOff = action({
  name: "callOff",
  description: "Cancels one",
  input: z.object({ reference: z.string(), phone: z.string() }),
  run: () => ({}),
});
const terms = tool({ name: "terms", description: "The terms", input: z.object({}), run: () => ({ moving: "rebook" }) });

const book = flow({
  description: "Book a pickup",
  match: { phrases: ["book"] },
  slots: {
    items: list({ garment: entity(garments), quantity: number({ min: 1, countsItem: true }) }, { key: "garment" }),
    day: date({ future: true }),
    phone: phone(),
  },
  *steps({ ask, askField, confirm, perform, remember }) {
    const lines = [];
    for (const entry of yield* ask("items", "What?"))
      lines.push({ id: entry.garment.id, quantity: yield* askField(entry, "quantity", "How many?") });
    const [day, phone] = [yield* ask("day", "When?"), yield* ask("phone", "Your number?")];
    const items = lines.map((line) => say("{quantity} × {id}", line));
    const summary = say("{items} on {day}, {phone}. Book it?", { items, day, phone });
    const { reference } = yield* perform(yield* confirm(collect, { lines, day, phone }, summary));
    yield* remember({ reference });
    return say("Booked as {reference}.", { reference });
  },
});

const cancel = flow({
  description: "Cancel a pickup",
  match: { phrases: ["cancel the pickup"] },
  slots: { reference: code({ remember: true }), phone: phone() },
  *steps({ ask, confirm, perform }) {
    const [reference, phone] = [yield* ask("reference", "Which?"), yield* ask("phone", "Your number?")];
    yield* perform(yield* confirm(callOff, { reference, phone }, say("Cancel {reference}?", { reference })));
    return say("Cancelled.");
  },
});

const laundry = agent({
  name: "laundry",
  business: "a laundry",
  flows: { book, cancel },
  tools: [collect, callOff, terms],
  skills: [answer([terms])],
});

const start = (target, values, quote) => ({
  op: "start",
  target,
  values: Object.entries(values).map(([slot, value]) => ({ slot, value })),
  quote,
});

/** After a booking. The model reads every later message as `proposals`, and answers with `written`. */
async function booked(proposals = [], written = { text: "", outcome: "unknown" }) {
  const small = scriptedModel(({ stage, fields }) => {
    if (fields.proposals) return { proposals };
    return stage === "answer" ? { reads: [], passages: [], ...written } : { reason: "", verdict: "ok" };
  });
  const chat = new TestConversation(laundry, { now: "2027-03-01T09:00Z", models: { small, compose: null } });
  for (const text of ["book 5 shirts on Wednesday", "555-201-3344", "yes"]) await chat.say(text);
  const prompts = () => small.queries.filter(({ fields }) => fields.proposals).map(({ sections }) => sections);
  return { chat, prompts, tell: async (text) => (await chat.say(text)).text };
}

test("a booking is cancelled and made again with the same values, each after a yes of its own", async () => {
  const { tell, prompts } = await booked([
    start("cancel", { phone: "SAME" }, "cancel it"),
    start("book", { items: "SAME", day: "Thursday" }, "book the same thing again for Thursday"),
  ]);
  expect(await tell("cancel it and book the same thing again for Thursday")).toMatch(/one\.\nCancel L-1001\?$/);
  expect(prompts()[0].finished).toContain("book: items = 5 × Shirt; day = Wednesday, March 3, 2027");
  expect(await tell("yes")).toMatch(
    /request\.\nThis is much like one that you confirmed earlier\.\n5 × Shirt on Thursday, March 4, 2027, 555-201-3344\. Book it\?$/,
  );
});

test("the same items join those that are named with them", async () => {
  const add = { ...start("items", { garment: "Coat", quantity: "1" }, "a coat"), op: "add" };
  const same = { ...start("", { items: "SAME" }, "the usual"), op: "set" };
  const { tell } = await booked([start("book", {}, "fetch"), add, same]);
  expect(await tell("fetch a coat plus the usual")).toBe("Okay, 1 × Coat and 5 × Shirt. When?");
});

test("a value that a model read, and a confirmed summary showed, is not pointed out again", async () => {
  const { tell } = await booked([
    start("book", { items: "SAME", day: "Friday", phone: "555-777-1234" }, "ditto, 555-777-1234"),
  ]);
  await tell("ditto, 555-777-1234");
  await tell("yes");
  expect(await tell("cancel the pickup")).toBe("Cancel L-1001?");
});

test("the same again, while the first still stands, comes with a warning", async () => {
  const { tell } = await booked([start("book", { items: "SAME", day: "SAME" }, "ditto")]);
  expect(await tell("ditto")).toMatch(/already confirmed one like this.*Book it\?$/s);
});

test("after a restart there is nothing to repeat", async () => {
  const { tell } = await booked([start("book", { items: "SAME" }, "ditto")]);
  await tell("start over");
  expect(await tell("ditto")).toBe("I've left out “ditto”. What?");
});

const MOVE = [{ op: "outOfScope", quote: "postpone that" }];
const OFFER = "Would you like me to ask a person to join?";

test("a request that no flow serves gets another way, if there is one", async () => {
  const text = "You can cancel the pickup and book a new one.";
  const { tell } = await booked(MOVE, { text, outcome: "answered" });
  expect(await tell("postpone that")).toBe(
    `I can't do that directly.\n${text}\nIf you'd rather talk to a person, just say so.`,
  );
});

test("and else only the offer of a person", async () => {
  const { tell } = await booked(MOVE, { text: "I don't know.", outcome: "unknown" });
  expect(await tell("postpone that")).toBe(`Sorry, I can't help with that here. ${OFFER}`);
  expect(await tell("no")).toBe("Okay. Is there anything else I can help with?");
});

test("a request for a person backs no promise of a call", async () => {
  const text = "A colleague will call you back.";
  const question = { op: "question", target: "", text: "Is anyone coming?", quote: "anyone stirring" };
  const { tell } = await booked([question], { text, outcome: "answered" });
  await tell("talk to a person");
  expect(await tell("anyone stirring")).not.toContain(text);
});

test("a value that could not be read is not named at the summary once another has replaced it", async () => {
  const { tell } = await booked([start("book", { items: "SAME", day: "whenever" }, "ditto whenever")]);
  expect(await tell("ditto whenever")).toContain("left out");
  expect(await tell("Friday")).not.toContain("left out");
});

test("a callback that only a model hears of is offered, and recorded after a yes", async () => {
  const { tell, chat } = await booked([{ op: "callback", quote: "have the owner buzz me" }]);
  expect(await tell("have the owner buzz me")).toBe("Would you like a colleague to get back to you?");
  expect(chat.inspect().state.followUp).toBeFalsy();
  expect(await tell("yes")).toContain("A colleague will contact you at 555-201-3344");
});

test("a customer who identifies as another inherits nothing", async () => {
  const input = z.object({ email: z.string() });
  const find = tool({ name: "find", description: "Finds", input, run: ({ email }) => ({ customer: email }) });
  const identify = identification({ slots: { email: email() }, questions: { email: "Your email?" }, tool: find });
  const flows = { book: { ...book, identified: true } };
  const strict = agent({ name: "strict", business: "a laundry", flows, tools: [collect, find], identify });
  const chat = new TestConversation(strict, { now: "2027-03-01T09:00Z" });
  for (const text of ["book 5 shirts on Wednesday", "ann@example.com", "555-201-3344", "yes"]) await chat.say(text);
  expect((await chat.say("book 5 shirts on Wednesday, bob@example.com")).text).toMatch(/Your number\?$/);
  expect(JSON.stringify(chat.turns.at(-1).state)).not.toContain("5552013344");
});

test("a day in a question about something else changes nothing", async () => {
  const chat = new TestConversation(laundry, { now: "2027-03-01T09:00Z" });
  await chat.say("book 5 shirts on Wednesday");
  expect((await chat.say("Does Saturday count? 555-201-3344")).text).toContain("5 × Shirt on Wednesday");
});
