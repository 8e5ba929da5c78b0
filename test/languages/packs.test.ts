import { catalog, english, entity, flow, german, say } from "saydo";
import { checkOutput, checkTranslation } from "saydo/guards";
import { TestConversation } from "saydo/testing";
import { expect, test } from "vitest";
import { german as shop } from "../../examples/shop/german.ts";
import { goods, stall, stallAgent } from "./stall.ts";

const dutch = {
  ...english,
  code: "nl",
  consent: { ...english.consent, replies: { ...english.consent.replies, yes: "ja, doe maar", no: "nee" } },
  wording: { ...english.wording, tooLarge: "Hooguit {max}.", confirmButton: "Bevestigen" },
};

test("an author's pack reads and speaks without a model", async () => {
  const definition = { languages: { nl: { pack: dutch, templates: { "How many?": "Hoeveel?" } } } };
  const { say, chat, orders } = stall({ definition, locale: "nl-NL", models: {} });
  expect(await say("order oak stools")).toBe("Hoeveel?");
  expect(await say("12")).toBe("Hooguit 9. Hoeveel?");
  await say("2");
  expect(await say("January 8")).toContain("€ 1.234,00, on vrijdag 8 januari 2027");
  expect(chat.messages.at(-1).buttons[0].label).toBe("Bevestigen");
  await say("doe maar");
  expect(orders()).toBe(1);
});

test("the output guard takes a pack", () => {
  const codes = (options) => checkOutput("€5", { locale: "nl" }, options).violations.map(({ code }) => code);
  expect([codes({}), codes({ language: dutch })]).toEqual([["unsupported_locale"], ["unbacked_price"]]);
});

test("a pack is checked at start-up", () => {
  expect(() => stallAgent({ languages: { fr: { pack: dutch } } })).toThrow('is for "nl"');
  const pack = { ...dutch, wording: { ...dutch.wording, tooLarge: "Te veel." } };
  expect(() => stallAgent({ languages: { nl: { pack } } })).toThrow("the same placeholders");
});

test("an item is found and shown by its name in the customer's language, without a model", async () => {
  const { say } = stall({ definition: { languages: { de: {} } }, locale: "de", models: {} });
  await say("zwei Messinglampen bestellen");
  expect(await say("8. Januar")).toContain("2 of the Messinglampe for");
});

test("a stored catalog is asked for a name once, and an outage leaves the name as it is", async () => {
  const show = flow({
    description: "Show",
    slots: { item: entity(catalog("stored")) },
    *steps({ tell }) {
      yield* tell(say("{name}!", { name: "Brass Lamp" }));
      return say("{name}.", { name: "Oak Stool" });
    },
  });
  const agent = stallAgent({ flows: { show }, tools: [], languages: { de: {} } });
  const searched = [];
  const working = { get: async () => [], search: async (_, words) => searched.push(words.join(" ")) && goods.items };
  const broken = { ...working, search: () => Promise.reject(new Error("D1 is down.")) };
  for (const [catalogs, name] of [
    [working, "Messinglampe"],
    [working, "Messinglampe"],
    [broken, "Brass Lamp"],
  ]) {
    const chat = new TestConversation(agent, { locale: "de", catalogs });
    await chat.say("Hilfe");
    expect((await chat.press("Show")).text).toContain(`${name}! Oak Stool.`);
  }
  expect(searched.filter((words) => words.includes("lamp"))).toHaveLength(1);
});

test("of the German pack and the shop, code refuses only what the guard takes for a claim in German alone", () => {
  const builtIn = Object.entries(english.wording).map(([key, sentence]) => [sentence, german.wording[key]]);
  const refused = [...builtIn, ...Object.entries(shop.templates)].flatMap(([original, translation]) =>
    checkTranslation(original, translation, { from: english, into: german }).map(({ code }) => [translation, code]),
  );
  expect(Object.fromEntries(refused)).toEqual({
    [german.wording.recall]: "unbacked_action",
    [german.wording.wentThrough]: "unbacked_action",
    [german.wording.partlyDone]: "unbacked_action",
  });
});
