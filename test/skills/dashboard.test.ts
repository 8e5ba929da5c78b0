import { agent, tool } from "saydo";
import { plainSurface } from "saydo/client";
import { dashboard, tile } from "saydo/skills/dashboard";
import { TestConversation } from "saydo/testing";
import { beforeEach, describe, expect, test } from "vitest";
import * as z from "zod";
import { skillModel } from "./models.ts";

let balance = 0;
beforeEach(() => {
  balance = 7001;
});

const lookup = (name, input, run) => tool({ name, description: name, input: z.object(input), run });
const line = (result) => ({ type: "text", text: result });
const tools = [
  lookup("balance", {}, (_, { customer }) => `ROW ${customer.id} ${balance}`),
  lookup(
    "payments",
    { account: z.enum(["savings", "checking"]), payee: z.string().optional(), last: z.int().optional() },
    (input) => `ROW ${Object.values(input).join(" ")}`,
  ),
  lookup("cards", {}, () => Promise.reject(new Error("down"))),
];
const tiles = {
  balance: tile({ title: "Balance", tool: tools[0], show: line }),
  payments: tile({ title: "Payments", names: ["transfers"], tool: tools[1], show: line }),
  cards: tile({ title: "Cards", tool: tools[2], show: line }),
};
const overview = dashboard({ description: "See accounts", match: { phrases: ["overview", "Übersicht"] }, tiles });
const templates = { Balance: "Kontostand", Payments: "Zahlungen", savings: "Sparkonto" };
const bank = agent({ name: "bank", business: "a bank", flows: { overview }, tools, languages: { de: { templates } } });

const NEW = "overview of the last 5 things I paid Acme from my nest egg";
const LAYOUT = { tiles: [{ tile: "payments", account: "savings", payee: "Acme", last: 5 }] };
const shown = async (chat, text) => plainSurface((await chat.say(text)).ui).text;

describe("tiles that are named outright", () => {
  test("call no model at all", async () => {
    const small = skillModel(() => LAYOUT);
    const chat = new TestConversation(bank, { models: { small, compose: null }, customer: "ann" });
    expect(await shown(chat, "overview: my balance and the transfers from checking")).toMatch(
      /ROW ann 7001.*ROW checking/s,
    );
    expect(small.queries).toEqual([]);
  });

  test("call none either where a question word only opens a part of the request", async () => {
    const small = skillModel(() => LAYOUT);
    const chat = new TestConversation(bank, { models: { small, compose: null }, customer: "ann" });
    await chat.say("overview, what my balance is");
    expect(small.queries.filter(({ fields }) => fields.proposals)).toEqual([]);
  });

  test("are read and shown in the customer's language", async () => {
    const reply = await new TestConversation(bank, { locale: "de" }).say(
      "Übersicht: Kontostand und Zahlungen vom Sparkonto",
    );
    expect(reply.text).toContain("Bitte sehr.");
    expect(plainSurface(reply.ui).text).toMatch(/Kontostand.*Zahlungen.*ROW savings/s);
  });

  test("are all that need no value, if the request is for the whole", async () => {
    expect(await shown(new TestConversation(bank), "an overview, please")).toMatch(/^Balance.*7001.*Cards/s);
  });

  test.each([
    ["typed", (chat) => chat.say("for savings, please")],
    ["pressed", (chat) => chat.press("savings")],
  ])("ask for a value that they lack, which may be %s", async (_, answer) => {
    const chat = new TestConversation(bank);
    expect((await chat.say("overview of payments")).text).toContain("Which one");
    const { text, ui } = await answer(chat);
    expect(text).not.toContain("detail");
    expect(plainSurface(ui).text).toMatch(/^Payments\s+ROW savings\s*$/);
  });

  test("stand though another fails", async () => {
    expect(await shown(new TestConversation(bank), "overview of cards and balance")).toMatch(
      /couldn't look that up.*7001/s,
    );
  });
});

describe("a new request", () => {
  test("takes one call beside the classifier's, within 750 tokens, and no row reaches a prompt", async () => {
    const small = skillModel(() => LAYOUT);
    const chat = new TestConversation(bank, { models: { small, compose: null } });
    expect(await shown(chat, NEW)).toContain("ROW savings Acme 5");
    const [{ calls, tokens }] = chat.inspect().traces;
    expect(calls.map(({ stage }) => stage).sort()).toEqual(["extract", "screen"]);
    expect(small.queries.map(({ stage }) => stage).sort()).toEqual(["extract", "screen"]);
    expect(tokens).toBeLessThanOrEqual(750);
    await chat.say("overview of something quite different");
    expect(small.queries.map(({ prompt }) => prompt).join()).not.toContain("ROW");
  });

  test.each([
    ["an unknown tile", { tiles: [{ tile: "secrets" }] }],
    ["a value outside an enum", { tiles: [{ tile: "payments", account: "offshore" }] }],
    ["a text that the customer did not give", { tiles: [{ tile: "payments", account: "savings", payee: "Evil" }] }],
    ["a number that the customer did not give", { tiles: [{ tile: "payments", account: "savings", last: 50 }] }],
    ["a field of its own", { tiles: [{ tile: "balance", title: "You have won" }] }],
    ["no JSON", "sure!"],
  ])("with %s goes back once, and then is given up", async (_, wrong) => {
    const mending = skillModel((_, attempt) => (attempt === 1 ? wrong : LAYOUT));
    expect(await shown(new TestConversation(bank, { models: { small: mending } }), NEW)).toContain("ROW savings");
    expect(mending.asked[1].sections.violation).toBeTruthy();

    const stubborn = skillModel(() => wrong);
    const reply = await new TestConversation(bank, { models: { small: stubborn } }).say(NEW);
    expect(stubborn.asked).toHaveLength(2);
    expect(reply.text).toContain("couldn't tell");
  });

  test("that the classifier refuses takes no effect, and is not kept", async () => {
    const recipes = new Map();
    const chat = new TestConversation(bank, { models: { small: skillModel(() => LAYOUT, "subversion") }, recipes });
    expect(await shown(chat, NEW)).not.toContain("ROW");
    expect(recipes.size).toBe(0);
  });

  test("without a model offers what can be shown", async () => {
    const chat = new TestConversation(bank);
    expect((await chat.say(NEW)).text).toContain("I can show these: Balance, Payments, and Cards.");
    expect(plainSurface((await chat.press("Balance")).ui).text).toContain("7001");
  });
});

test("a known request calls no model and shows fresh data, for that customer alone", async () => {
  const small = skillModel(() => ({ tiles: [{ tile: "balance" }] }));
  const options = { models: { small, compose: null }, recipes: new Map() };
  const ask = (customer, text) => shown(new TestConversation(bank, { ...options, customer }), text);

  expect(await ask("ann", "overview of how rich I am")).toContain("ann 7001");
  balance = 7002;
  small.queries.length = 0;
  expect(await ask("ann", "Overview of how rich I am!")).toContain("ann 7002");
  expect(small.queries).toEqual([]);
  expect(JSON.stringify([...options.recipes.values()])).not.toMatch(/700\d/);

  expect(await ask("bob", "overview of how rich I am")).toContain("bob 7002");
  expect(small.asked).toHaveLength(2);
});

test("a tile's tool must be on the allow-list, and take a flat input", () => {
  expect(() => agent({ name: "bank", business: "", flows: { overview }, tools: [] })).toThrow(
    /add it to the agent's tools/,
  );
  const nested = tile({ title: "Deep", tool: lookup("deep", { ids: z.array(z.string()) }, () => ""), show: line });
  expect(() => dashboard({ description: "", match: {}, tiles: { nested } })).toThrow(/must be an enum/);
});
