import * as fc from "fast-check";
import * as saydo from "saydo";
import { TestConversation } from "saydo/testing";
import { describe, expect, test } from "vitest";
import { shop } from "../../examples/shop/agent.ts";
import { travel } from "../../examples/travel/agent.ts";
import { withListedCatalogs } from "../../src/agent/listed-catalogs.ts";
import { languages } from "../../src/languages/index.ts";
import { depot, TWO_LAMPS, trial } from "../support/depot.ts";
import { goods } from "../support/tools.ts";
import { fuzz } from "./fuzz.ts";
import { textsIn } from "./texts.ts";

// The readers of requests, slots, picks, plans and tiles are reached as a customer reaches them.

const SLOTS = {
  count: saydo.number({ decimals: true }),
  day: saydo.date(),
  at: saydo.time(),
  budget: saydo.amount({ currency: "USD" }),
  email: saydo.email(),
  phone: saydo.phone(),
  code: saydo.code(),
  speed: saydo.choice({ express: ["Express", "fast"], standard: ["Standard"] }),
  item: saydo.entity(goods),
  remark: saydo.optional(saydo.text()),
};

/** It says back each value that it is given, so whatever is read must also be shown. */
const echo = trial(function* ({ known, tell, askAny, pickMany, ask }) {
  for (const slot of Object.keys(SLOTS)) {
    const value = yield* known(slot);
    if (value) yield* tell(saydo.say("Noted: {value}.", { value: value.name ?? value }));
  }
  yield* askAny(Object.keys(SLOTS).slice(0, -1), "What else?");
  yield* pickMany("some", [...goods.items, { id: "soon", name: "2027-03-05T09:30" }], "Which ones?");
  yield* ask("remark", "Any remark?");
}, SLOTS);

const listed = withListedCatalogs();
const catalogs = { get: (_, ids) => listed.get(goods, ids), search: (_, words) => listed.search(goods, words) };

const AGENTS = {
  echo: { agent: depot({ flows: { echo }, languages: { de: {} } }), openers: ["begin", "begin 3"] },
  depot: { agent: depot({ languages: { de: {} } }), openers: ["order", "order 2 lamps for tomorrow", "balance"] },
  shop: { agent: shop, openers: ["hello", "I'd like to order a desk"] },
  travel: { agent: travel, openers: ["hello", "plan a trip from Vienna to Rome with a night in Graz"] },
};

const NAMES = ["lamp", "desk", "chair", "express", "Vienna", "Rome", "Graz", "Paris", "night", "nights", "yes", "no"];

/** The examples have no database here, so their tools fail. Nothing else may. */
const isOurs = ({ code }) => code !== "tool_threw";

test.for(["yes ❤️", "✔️ yes"])("the mark that ends the emoji of %s is no word", async (text) => {
  const chat = new TestConversation(AGENTS.depot.agent);
  await chat.say(TWO_LAMPS);
  expect((await chat.say(text)).text).toMatch(/is placed/);
});

describe.for(languages)("in $code", (language) => {
  test.for(Object.keys(AGENTS))("%s answers any message, and writes only after a summary", (name) => {
    const { agent, openers } = AGENTS[name];
    const phrases = [...agent.flows.values()].flatMap(({ flow }) => flow.match?.phrases ?? []);
    const texts = fc.array(textsIn(language, [...NAMES, ...phrases]).any, { minLength: 1, maxLength: 5 });

    return fuzz(fc.tuple(fc.constantFrom(...openers), texts), 15, async ([opener, texts]) => {
      const chat = new TestConversation(agent, { now: "2027-03-01T09:00Z", locale: language.code, catalogs });
      let hasSummary = false;
      for (const text of [opener, ...texts.filter((text) => /\S/.test(text))]) {
        const reply = await chat.say(text);
        const { traces, ledger } = chat.inspect();
        expect(traces.at(-1).faults.filter(isOurs)).toEqual([]);
        expect(reply.text).toMatch(/\S/);
        for (const { start, end, text } of reply.receipts) expect(reply.text.slice(start, end)).toBe(text);
        if (!hasSummary) expect(ledger.filter(({ action }) => action === "placeOrder")).toEqual([]);
        hasSummary ||= reply.consent !== undefined;
      }
    });
  });
});
