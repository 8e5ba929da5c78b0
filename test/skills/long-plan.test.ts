import { agent, catalog, flow, say } from "saydo";
import { plan } from "saydo/skills/plan";
import { TestConversation } from "saydo/testing";
import { expect, test } from "vitest";

const CITIES = `Rome Paris Vienna Berlin Madrid Lisbon Oslo Prague Dublin Athens Zurich Warsaw Helsinki Brussels
  Budapest Naples Munich Geneva Porto Seville Milan Turin Lyon Nice Ghent Bruges Bergen Riga Tallinn Vilnius Krakow
  Zagreb Sofia Belgrade Hamburg Cologne Basel Graz Malaga Bilbao`.split(/\s+/);
const cities = catalog("cities", { items: CITIES.map((name) => ({ id: name, name })) });

async function replyTo(stops, max, between = ", ") {
  const trip = flow({
    description: "Plan a trip",
    match: { phrases: ["trip"] },
    slots: { route: plan({ description: "the stops", catalog: cities, max, count: { names: ["nights"], max: 9 } }) },
    *steps({ ask }) {
      const { steps } = yield* ask("route", "Where to?");
      return say("{route}.", { route: steps.map(({ item }) => item.name).join("-") });
    },
  });
  const chat = new TestConversation(agent({ name: "trips", tools: [], flows: { trip } }));
  return (await chat.say(`A trip to ${stops.join(between)}`)).text;
}

test.each([6, 7, 13, 18])("a list of %i stops loses none", async (length) => {
  const stops = CITIES.slice(0, length);
  expect(await replyTo(stops, 20)).toContain(`${stops.join("-")}.`);
});

test("a list that is too long is refused, not cut short", async () => {
  expect(await replyTo(CITIES, 8)).toMatch(/\b8\b.*Where to\?/s);
});

test("the stops past those that are looked up are named as left out", async () => {
  const text = await replyTo(CITIES, 50);
  expect(text).toContain(`${CITIES.slice(0, 20).join("-")}.`);
  expect(text).toContain(CITIES.slice(20, 25).join(", "));
});

test("a list without commas loses none", async () => {
  const stops = CITIES.slice(0, 18);
  expect(await replyTo(stops, 20, " ")).toContain(`${stops.join("-")}.`);
});

test("every stop that the catalog lacks is named, however many", async () => {
  const unknown = ["Atlantis", "Gondor", "Narnia", "Mordor", "Lilliput"];
  const text = await replyTo(["Rome", ...unknown], 20, ", via ");
  for (const name of unknown) expect(text).toContain(name);
});
