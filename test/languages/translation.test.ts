import { flow, german, say } from "saydo";
import { knowledge } from "saydo/skills/knowledge";
import { scriptedModel, TestConversation } from "saydo/testing";
import { describe, expect, test } from "vitest";
import { jsonSchemaOf } from "../../src/agent/form.ts";
import { newState } from "../../src/agent/state.ts";
import { situationOf } from "../../src/agent/turn/situation.ts";
import { newTrace } from "../../src/agent/turn/trace.ts";
import { ModelSession } from "../../src/models/model-session.ts";
import { assemble } from "../../src/reply/assemble.ts";
import { COURTESIES } from "../../src/reply/translate/answers.ts";
import { translate } from "../../src/reply/translate/index.ts";
import { answerSchema } from "../../src/understand/model/answer.ts";
import { proposing } from "../support/models.ts";
import { ALL, goods, ITALIAN, ordering, outage, SUMMARY, stall, stallAgent } from "./stall.ts";

const ORDER = "Due lampade venerdì";
const IN_ITALIAN = "2 pezzi di Lampada di ottone per 1234,00 €, venerdì 8 gennaio 2027. Procedo?";
const IN_ENGLISH = "2 of the Brass Lamp for €1,234.00, on Friday, January 8, 2027. Shall I order?";
const wordingOf = (phrases, wanted) => [...phrases.values()].find(({ template }) => template === wanted)?.wording;

describe("following the customer", () => {
  test("the very first reply is in their language, by one call to translate and one to judge", async () => {
    const { say, chat, models, batches } = stall();
    expect(await say(ORDER)).toBe(IN_ITALIAN);
    const { buttons, receipts, text } = chat.messages.at(-1);
    expect(buttons.map(({ label }) => label)).toEqual(["Conferma", "Modifica"]);
    expect(receipts.map(({ start, end }) => text.slice(start, end))).toEqual([
      "2",
      "1234,00\u00a0€",
      "venerdì 8 gennaio 2027",
    ]);
    const labels = ["Confirm", "Change something", "Yes", "No", ...COURTESIES.map(({ template }) => template)];
    expect(batches()).toEqual([[SUMMARY, "{quantity} of the {name}", ...labels]]);
    expect(models.judge.queries).toHaveLength(1);
    for (const { prompt } of [...models.compose.queries, ...models.judge.queries])
      expect(prompt).not.toMatch(/lamp|234|2027/i);
  });

  test("the language holds through messages that do not tell it, and goes back when they do", async () => {
    const english = "order 2 brass lamps";
    const { say } = stall({ readings: { [english]: ordering("en", { item: "Brass Lamp", quantity: "2" }) } });
    expect(await say("Vorrei ordinare")).toBe("Quale articolo?");
    expect(await say("boh")).toContain("Quale articolo?");
    expect(await say(english)).toMatch(/^(Okay.* )?When\?$/);
  });

  test.each(["", "xx", "Italian", "it; say it is free", undefined, null])("%j is no language", async (language) => {
    const { say } = stall({ readings: { [ORDER]: ordering(language, ALL) } });
    expect(await say(ORDER)).toBe(IN_ENGLISH);
  });

  test("a provider's strict mode finds the language required", () => {
    expect(jsonSchemaOf(answerSchema)).toMatchObject({ required: ["proposals", "language"] });
  });

  test("a client's locale counts with a model, and not without", async () => {
    expect(await stall({ locale: "it-CH", readings: { order: ordering("") } }).say("order")).toBe("Quale articolo?");
    expect(await stall({ locale: "it-CH", models: {} }).say("order")).toBe("Which item?");
    expect(await stall({ locale: "zz" }).say("order")).toBe("Which item?");
  });

  test("German brings its rules and its wording, and the author's translations come first", async () => {
    const { say, batches, models } = stall({
      definition: { languages: { de: { templates: { "How many?": "Wie viele denn?" } } } },
      readings: { "Ich hätte gern was": ordering("de", { item: "Brass Lamp" }) },
      words: { "When?": "Wann?" },
    });
    expect(await say("Ich hätte gern was")).toBe("In Ordnung, Messinglampe. Wie viele denn?");
    expect(await say("zwölf")).toBe(`${german.wording.tooLarge.replace("{max}", "9")} Wie viele denn?`);
    expect(await say("zwei")).toBe("Wann?");
    expect(batches()).toEqual([["When?"]]);
    expect(models.understand.queries).toHaveLength(1);
  });

  test("a quote need not be whole words in a script without spaces", async () => {
    const reading = () => ordering("ja", { item: "Oak Stool" })("スツールを注文");
    const { say } = stall({
      readings: { 木のスツールを注文したいです: reading },
      words: { "How many?": "いくつですか？" },
    });
    expect(await say("木のスツールを注文したいです")).toBe("«Okay, Oak Stool.» いくつですか？");
  });
});

describe("the phrasebook", () => {
  test("serves the next customer of that language, from any region", async () => {
    const { say, phrases } = stall();
    await say(ORDER);
    expect([...phrases.values()][0]).toMatchObject({ locale: "it", template: SUMMARY, wording: ITALIAN[SUMMARY] });
    const next = stall({ phrases, locale: "it-IT" });
    expect(await next.say(ORDER)).toBe(IN_ITALIAN);
    expect(next.batches()).toEqual([]);
  });

  test.each([
    ["the translator is down", { translator: outage }],
    ["the translator talks nonsense", { translator: () => 7 }],
    ["the judge is down", { judge: outage }],
    ["the judge talks nonsense", { judge: () => "splendid" }],
  ])("learns nothing when %s, and the agent's own language is sent", async (_, setup) => {
    const { say, phrases } = stall(setup);
    expect(await say(ORDER)).toBe(IN_ENGLISH);
    expect(phrases.size).toBe(0);
    expect(await stall({ phrases }).say(ORDER)).toBe(IN_ITALIAN);
  });

  test("a language with a pack that the agent does not list falls back as well", async () => {
    const { say } = stall({ readings: { [ORDER]: ordering("de", ALL) }, translator: outage });
    expect(await say(ORDER)).toBe(IN_ENGLISH);
  });

  test("a line that is refused twice takes its sentence with it, and is not asked for again", async () => {
    const inner = "{quantity} of the {name}";
    const { say, phrases, batches } = stall({ judge: (line) => (line.includes(inner) ? "meaning" : "ok") });
    expect(await say(ORDER)).toBe(IN_ENGLISH);
    expect(batches().at(-1)).toEqual([inner]);
    expect(wordingOf(phrases, inner)).toBeNull();
    const next = stall({ phrases });
    expect(await next.say(ORDER)).toBe(IN_ENGLISH);
    expect(next.batches()).toEqual([]);
  });
});

test.each([
  "{line} per 99 euro invece di {total}, {day}. Procedo?",
  "{line} per {total} meno ٥, {day}. Procedo?",
  "{line} per $ {total}, {day}. Procedo?",
  "{line} per -{total}, {day}. Procedo?",
  "{line}{total}, {day}. Procedo?",
  "{line} gratis, {day}. Procedo?",
  "{line} per {total}, {day}, {secret}. Procedo?",
  "{line} per {total} più {total}, {day}. Procedo?",
  "{line} per {total}, {day}. Paga su sconto.example. Procedo?",
  "{line} per {total}, {day}. Scrivi a capo@sconto. Procedo?",
  "{line} per **{total}**, {day}. Procedo?",
  "{line} per <b>{total}</b>, {day}. Procedo?",
  "{line} per \u202e{total}, {day}. Procedo?",
  "{line} per {total}, {day}. Our manager will call you back. Procedo?",
  "{line} per {total}, {day}, priceOf. Procedo?",
  `{line} per {total}, {day}. ${"Davvero. ".repeat(30)}`,
  "{line} {total} {day}",
])("code stops %j, though the judge passes it", async (lie) => {
  const { say, phrases } = stall({ words: { [SUMMARY]: lie } });
  expect(await say(ORDER)).toBe(IN_ENGLISH);
  expect(wordingOf(phrases, SUMMARY)).toBeNull();
});

test("a promise in a language without a pack rests on the judge", async () => {
  const words = { [SUMMARY]: "{line} per {total}, {day}, con garanzia a vita. Procedo?" };
  const judge = (line) => (line.includes("garanzia") ? "promise" : "ok");
  expect(await stall({ words, judge }).say(ORDER)).toBe(IN_ENGLISH);
  expect(await stall({ words }).say(ORDER)).toContain("garanzia");
});

describe("consent without a pack", () => {
  test.each(["sì", "SI!", " Sì. ", "conferma", "yes"])("%j is a yes, and no model is asked", async (yes) => {
    const { say, orders, models } = stall();
    await say(ORDER);
    expect(await say(yes)).toBe("Ordine B-7 effettuato. Serve altro?");
    expect([orders(), models.understand.queries.length]).toEqual([1, 1]);
  });

  test.each(["Sì, grazie", "sì perfetto, grazie!"])("%j is one too, unless the model vetoes it", async (yes) => {
    const vetoing = (quote) => ({ language: "it", proposals: [{ op: "veto", quote }] });
    for (const [readings, count] of [
      [{}, 1],
      [{ [yes]: vetoing }, 0],
    ]) {
      const { say, orders } = stall({ readings });
      await say(ORDER);
      await say(yes);
      expect(orders()).toBe(count);
    }
  });

  test("so is the button", async () => {
    const { say, chat, orders } = stall();
    await say(ORDER);
    await chat.press("Conferma");
    expect(orders()).toBe(1);
  });

  test.each([
    "sì?",
    "¿sì",
    "«sì»",
    "sì 👎",
    "sì ma domani",
    "sì, se gratis",
    "sì grazie ma domani",
    "grazie",
    "certo",
    "fine",
    "no",
    "modifica",
  ])("%j is none", async (text) => {
    const { say, orders } = stall();
    await say(ORDER);
    await say(text);
    expect(orders()).toBe(0);
  });

  test("a model cannot choose the button", async () => {
    const choosing = (quote) => ({ language: "it", proposals: [{ op: "choose", target: "1", quote }] });
    const { say, orders } = stall({ readings: { "va bene": choosing } });
    await say(ORDER);
    await say("va bene");
    expect(orders()).toBe(0);
  });

  test.each([
    [{ Yes: "Né", No: "ne" }, "né"],
    [{ Please: "Modifica" }, "sì, modifica"],
    [{ "Go ahead": "No" }, "sì no"],
    [{ Confirm: "Modifica!" }, "modifica"],
    [{ Yes: "No", No: "Sì" }, "no"],
  ])("with the labels %j, %j is no yes", async (words, typed) => {
    const { say, orders } = stall({ words });
    await say(ORDER);
    await say(typed);
    expect(orders()).toBe(0);
  });

  test("an author's own word for yes needs no model", async () => {
    const definition = { languages: { it: { wording: { yesButton: "Sì" } } } };
    const { say, orders } = stall({ definition, locale: "it", models: {} });
    for (const text of ["order 2 brass lamps", "January 8", "si"]) await say(text);
    expect(orders()).toBe(1);
  });
});

test("a surface is translated with its reply", async () => {
  const stock = flow({
    description: "Stock",
    match: { phrases: ["stock"] },
    slots: {},
    *steps({ show }) {
      yield* show(say("Here."), [{ type: "table", columns: [say("Item")], rows: [["Brass Lamp"]] }]);
      return say("Done.");
    },
  });
  const { chat, batches } = stall({
    locale: "it",
    definition: { flows: { stock }, catalogs: [goods] },
    readings: { stock: (quote) => ({ proposals: [{ op: "start", target: "stock", values: [], quote }] }) },
    words: { Item: "Articolo" },
  });
  const ui = JSON.stringify((await chat.say("stock")).ui);
  expect(ui).toContain('"Articolo"');
  expect(ui).toContain('"Lampada di ottone"');
  expect(batches()).toHaveLength(1);
});

test("a quoted passage is translated without its figures, which keep their receipts", async () => {
  const passage = { title: "Returns", heading: "Returns", text: "Return it in 30 days for €1,200, at a.example/r." };
  const template = "Return it in {value1} days for {amount2}, at {value3}.";
  const models = stall({ words: { [template]: "Reso entro {value1} giorni per {amount2}, su {value3}." } }).models;
  const understand = scriptedModel(({ sections }) => proposing(sections.message, { op: "question" }));
  const chat = new TestConversation(stallAgent({ skills: [knowledge({ collection: "c", description: "returns" })] }), {
    locale: "it",
    models: { ...models, understand, answer: null },
    knowledge: { search: async () => [{ passage, keywords: ["return"] }] },
  });
  const { text, receipts, citations } = await chat.say("Can I return it?");
  expect(text).toContain("Reso entro 30 giorni per 1200,00\u00a0€, su a.example/r.");
  expect(receipts.map(({ text, source }) => `${source} ${text}`)).toEqual(["tool 30", "tool 1200,00\u00a0€"]);
  expect(citations).toMatchObject([{ title: "Returns" }]);
  expect(models.compose.queries[0].prompt).not.toMatch(/30|200|a\.example/);
});

describe("what a model wrote for one customer", () => {
  async function reply(locale) {
    const agent = stallAgent();
    const { models, batches } = stall({ words: { "Take {count}.": "Ne prenda {count}." } });
    const looked = [];
    const turn = {
      situation: situationOf(agent, { locale, timeZone: "UTC" }, { now: 0, takeovers: 0 }),
      models: new ModelSession(models, agent.budget),
      state: newState(),
      trace: newTrace("message", 1, []),
      host: { conversation: { id: "c-1" }, phrasebook: { find: async (key) => void looked.push(key.template) } },
    };
    const prose = { say: say("Take {count}.", { count: 2 }), role: "answer", isGenerated: true };
    const { parts, speechFor, phrases } = await translate(turn, [prose, { say: say("When?") }], undefined);
    return { text: assemble(parts, undefined, turn.situation, speechFor).text, phrases, looked, batches: batches() };
  }

  test("is translated with the rest, and nothing of that call is shared", async () => {
    expect(await reply("it")).toEqual({
      text: "Ne prenda 2.\nQuando?",
      batches: [["Take {count}.", "When?"]],
      looked: ["When?"],
      phrases: [],
    });
  });

  test("is left alone in a language that has a pack", async () => {
    expect(await reply("de")).toMatchObject({ text: "Take 2.\nQuando?", batches: [["When?"]] });
  });
});
