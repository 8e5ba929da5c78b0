import {
  action,
  address,
  agent,
  catalog,
  choice,
  code,
  date,
  email,
  entity,
  flow,
  formatAddress,
  identification,
  joined,
  list,
  money,
  number,
  personName,
  say,
  text,
  time,
  tool,
} from "saydo";
import { TestConversation } from "saydo/testing";
import { expect, test } from "vitest";
import * as z from "zod";

// One agent with the flows of several trades. Each ends in a summary that shows all that it was given.

const book = action({ name: "book", description: "Books it", input: z.object({}), run: () => ({}) });
function* summary({ confirm, perform }, ...facts) {
  yield* perform(yield* confirm(book, {}, say("<{facts}> Go ahead?", { facts: joined(facts, "; ") })));
  return say("Done.");
}

const named = (name, names) =>
  catalog(name, { items: names.map(([name, ...aliases]) => ({ id: name, name, aliases })) });

const table = flow({
  description: "Book a table",
  match: { phrases: ["table", "reservation", "Tisch"] },
  slots: {
    guests: number({ min: 1, max: 20, names: ["guests", "people", "Personen"] }),
    day: date({ future: true }),
    time: time({ check: (time) => (time < "11:00" ? "We open at 11." : undefined) }),
    area: choice({ terrace: ["Terrace", "outside", "Terrasse"], bar: ["Bar"], garden: ["Garden", "Garten"] }),
    name: personName(),
    note: text({ names: ["note", "Notiz"] }),
  },
  *steps(steps) {
    const { ask, reject } = steps;
    const guests = yield* ask("guests", "How many guests?");
    const day = yield* ask("day", "Which day?");
    const time = yield* ask("time", "What time?");
    const area = yield* ask("area", "Where would you like to sit?");
    if (area === "garden") return yield* reject("area", "The garden is closed.");
    const name = yield* ask("name", "Under which name?");
    return yield* summary(steps, guests, day, time, area, name, yield* ask("note", "Any note for the kitchen?"));
  },
});

const bakes = named("bakes", [
  ["Lemon Tart", "Zitronentarte"],
  ["Apple Tart", "Apfeltarte"],
  ["Rye Loaf", "Roggenbrot"],
  ["Spelt Loaf", "Dinkelbrot"],
  ["Croissant"],
  ["Pretzel", "Brezel", "Brezeln"],
  ["Chocolate Cake", "Schokokuchen"],
  ["Birthday Candle", "Kerze"],
]);

const bakery = flow({
  description: "Order from the bakery",
  match: { phrases: ["order", "bestellen", "I'd like", "need", "möchte"] },
  slots: {
    items: list({ bake: entity(bakes), count: number({ min: 1, countsItem: true }) }, { key: "bake" }),
    address: address(),
  },
  *steps(steps) {
    const lines = [];
    for (const entry of yield* steps.ask("items", "What would you like?"))
      lines.push(
        `${yield* steps.askField(entry, "count", say("How many of the {name}?", entry.bake))} ${entry.bake.name}`,
      );
    return yield* summary(steps, lines.join(", "), formatAddress(yield* steps.ask("address", "Where to?")));
  },
});

const ferry = flow({
  description: "Book the ferry",
  match: { phrases: ["ferry", "Fähre"] },
  slots: {
    passengers: list(
      { passenger: personName(), age: number({ max: 120, names: ["age", "aged", "years old", "Jahre"] }) },
      { key: "passenger" },
    ),
  },
  *steps(steps) {
    const lines = [];
    for (const entry of yield* steps.ask("passengers", "Who is travelling?"))
      lines.push(`${entry.passenger} ${yield* steps.askField(entry, "age", say("How old is {passenger}?", entry))}`);
    return yield* summary(steps, lines.join(", "));
  },
});

const thing = (name, dollars, facts = {}, aliases = []) => ({
  id: name,
  name,
  aliases,
  facts: { ...facts, price: money(dollars * 100, "USD") },
});

const giveBack = flow({
  description: "Give back rented gear",
  match: { phrases: ["give back", "hand in", "zurückgeben"] },
  *steps(steps) {
    const gear = [
      thing("Yoga Mat", 5, { colour: "green" }, ["Matte"]),
      thing("Camping Lamp", 8, { colour: "red" }, ["Lampe"]),
      thing("Tent", 40, { colour: "green" }, ["Zelt"]),
      thing("Kayak", 60, { colour: "yellow" }, ["Kajak"]),
    ];
    const chosen = yield* steps.pickMany("gear", gear, "Which gear?");
    return yield* summary(steps, chosen.map(({ id }) => id).join(", "));
  },
});

const car = flow({
  description: "Rent a car",
  match: { phrases: ["rent", "hire", "mieten"] },
  *steps(steps) {
    const cars = [
      thing("Fiat Panda", 30, { colour: "red", gears: "manual" }),
      thing("VW Golf", 45, { colour: "blue", gears: "automatic" }),
      thing("Skoda Octavia", 55, { colour: "white", gears: "manual" }),
      thing("Volvo Estate", 80, { colour: "white", gears: "automatic" }),
    ];
    return yield* summary(steps, (yield* steps.pick("car", cars, "Which car?")).id);
  },
});

const appointment = flow({
  description: "See a doctor",
  match: { phrases: ["appointment", "Termin"] },
  identified: true,
  slots: {
    reason: choice({ checkUp: ["Check-up", "Vorsorge"], jab: ["Vaccination", "Impfung"], pain: ["Not feeling well"] }),
    day: date({ future: true }),
  },
  *steps(steps) {
    const reason = yield* steps.ask("reason", "What is it for?");
    return yield* summary(steps, reason, yield* steps.ask("day", "Which day?"));
  },
});

const findPatient = tool({
  name: "findPatient",
  description: "Finds a patient",
  input: z.object({ email: z.string().optional(), patient: z.string().optional(), postcode: z.string().optional() }),
  run: ({ email, patient, postcode }) =>
    email === "ada@example.com" || (patient?.toLowerCase() === "ada novak" && postcode === "10115")
      ? { customer: "ada" }
      : null,
});

const town = agent({
  name: "town",
  business: "a town's trades",
  languages: { de: {} },
  flows: { table, bakery, ferry, giveBack, car, appointment },
  tools: [book, findPatient],
  identify: identification({
    slots: { email: email(), patient: personName(), postcode: code({ pattern: /\d{5}/, names: ["zip", "PLZ"] }) },
    anyOf: [["email"], ["patient", "postcode"]],
    question: "Your email, or your name and postcode?",
    questions: { email: "Your email?", patient: "Your name?", postcode: "Your postcode?" },
    tool: findPatient,
  }),
});

/** Messages that lead up to a summary, by the word that stands for them. */
const OPENINGS = {
  TABLE: "table for 4 people on March 12 at 7pm on the terrace | Kim Lee | no nuts",
  BAKERY: "order 2 lemon tarts and 6 croissants | 12 Mill Road, Salem, OR 97301",
  FERRY: "ferry | Ann Berg | 34 | add Tom Berg | 8",
  GEAR: "give back | all of them",
  CAR: "rent | the Golf",
  TISCH: "Tisch für 4 Personen am 12. März um 19 Uhr auf der Terrasse | Jana Vogel | keine Nüsse",
  KORB: "2 Zitronentarte und 6 Croissants bestellen | Lindenstraße 5, 10115 Berlin",
  FÄHRE: "Fähre | Ann Berg und Tom Berg | 34 | 8",
  ZEUG: "zurückgeben | alles",
  AUTO: "mieten | den Golf",
};

/** A notice that something was not taken, or a question whether it was meant. */
const HEDGES = /left out|Do you mean|don't have|Meinen Sie|nicht berücksichtigt|nicht auf meiner Liste/g;

/**
 * Plays conversations without a model, on Monday, 1 March 2027. Each line is "message | message => text & text", and
 * the last reply, with its buttons, must hold each text. It may hedge only where a text says so.
 */
export function conversations(lines, locale = "en-US") {
  const rows = lines
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" => "));
  test.each(rows)("%s => %s", async (said, expected) => {
    const chat = new TestConversation(town, { now: "2027-03-01T09:00Z", locale });
    const messages = said.split(" | ").flatMap((text) => (OPENINGS[text] ?? text).split(" | "));
    for (const text of messages) await chat.say(text);
    const { text, buttons = [] } = chat.messages.at(-1);
    const shown = `${text} ${buttons.map(({ label }) => `[${label}]`).join("")}`.replace(/\s/g, " ");
    const missing = expected.split(" & ").filter((part) => !shown.includes(part));
    const hedges = (shown.match(HEDGES) ?? []).filter((hedge) => !expected.includes(hedge));
    expect([...missing, ...hedges], shown).toEqual([]);
  });
}
