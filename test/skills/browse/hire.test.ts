import { addTo, agent, catalog, entity, flow, list, money, number, say } from "saydo";
import { browse } from "saydo/skills/browse";
import { TestConversation } from "saydo/testing";
import { expect, test } from "vitest";

const bikes = catalog("bikes", {
  kind: "type",
  attributes: {
    type: { values: { "city bikes": ["bike"], "e-bikes": ["bike"], "mountain bikes": ["bike"] } },
    colour: { values: { red: [], black: [], blue: [], white: [] } },
    weight: { unit: "kg" },
  },
  items: [
    ["Dutch City Bike", 15, "city bikes", "black", 18],
    ["Folding Bike", 18, "city bikes", "red", 11],
    ["Volt E-Bike", 35, "e-bikes", "blue", 24],
    ["Ridge Mountain Bike", 28, "mountain bikes", "red", 13.5],
  ].map(([name, pounds, type, colour, weight]) => ({
    id: name,
    name,
    price: money(pounds * 100, "GBP"),
    attributes: { type, colour, weight },
  })),
});

const hire = flow({
  description: "Hire bikes",
  match: { phrases: ["hire"] },
  slots: { cart: list({ bike: entity(bikes), count: number({ min: 1, max: 6, countsItem: true }) }, { key: "bike" }) },
  *steps({ ask, askField }) {
    const [entry] = yield* ask("cart", "Which bikes?");
    const count = yield* askField(entry, "count", "How many?");
    return say("Hired {count} × {name}.", { count, name: entry.bike.name });
  },
});

const skills = [browse({ catalog: bikes, add: (bike) => addTo(hire, "cart", { bike }) })];
const shop = agent({ name: "hire", business: "a bike hire", locale: "en-GB", flows: { hire }, tools: [], skills });
const ALL = "what bikes do you have?";

async function check(messages, expected) {
  const chat = new TestConversation(shop);
  for (const message of messages.split(" | ")) await chat.say(message);
  expect(chat.messages.at(-1).text).toMatch(expected);
}

test.each([
  ["which is the lightest? | anything in red?", /Folding.*Ridge/s],
  [`${ALL} | the lighter one`, "The lightest is the Folding Bike"],
  [`${ALL} | the lighter one | the most expensive`, "The most expensive is the Volt"],
  [`${ALL} | the cheapest | which of them is the heaviest?`, "The heaviest is the Volt"],
  [`${ALL} | the cheapest | thanks | the most expensive`, "The most expensive is the Volt"],
  ["any bikes under £16? | the most expensive", "The most expensive is the Volt"],
  ["any red bikes? | the cheapest | the most expensive", "The most expensive is the Ridge"],
])("a superlative has more than one item to range over: %s", check);

test.each([
  ["how much is the volt?", "Volt E-Bike · £35.00"],
  ["how heavy is the folding bike?", "Weight: 11 kg"],
  ["any blue bikes? | how much is it?", "Volt E-Bike · £35.00"],
  ["hire the Volt E-Bike | how heavy is it?", /24 kg.*How many/s],
  ["how much is insurance for the volt?", "I don't have an answer"],
])("an item's facts need no topic: %s", check);

test.each([
  ["any green bikes?", /nothing that fits.*Dutch/s],
  ["what colours do you have?", "Our range includes: red, black and blue."],
  ["what colour is the volt?", "Colour: blue"],
  ["any ebikes?", /^Here is what I have:\s+Volt E-Bike · £35.00\nIs there/],
  ["any insured bikes?", "I don't have an answer"],
])("declared values are known: %s", check);

test.each([
  [`${ALL} | I'll take 2 of the first one`, "Hired 2 × Dutch City Bike."],
  [`${ALL} | three of the second please`, "Hired 3 × Folding Bike."],
  ["any blue bikes? | I'll take two of those", "Hired 2 × Volt E-Bike."],
  ["hire the Volt E-Bike | any blue bikes? | I'll take two of those", "Hired 2 × Volt E-Bike."],
  [`${ALL} | I'll take 9 of the first one`, /6.*How many/s],
])("a count goes with a listed item: %s", check);
