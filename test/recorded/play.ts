import { readFileSync } from "node:fs";
import { TestConversation } from "saydo/testing";
import { scenario as retail } from "../../examples/retail/scenarios/retail.ts";
import { scenario as shop } from "../../examples/shop/scenarios/shop.ts";

export const SUITES = { shop: shop("recorded").suite, retail: retail("recorded").suite };

/** A new order's number is random. The demo orders begin with SO-1000000. */
const ORDER_NUMBER = /SO-(?!1000000)\d{8}/g;

export const fileOf = (name) => new URL(`${name}.json`, import.meta.url);

/** Each turn holds what the customer says, what the model answered at each stage, the reply and the writes. */
export const recordingsOf = (name) => JSON.parse(readFileSync(fileOf(name), "utf8"));

/** Plays the messages of a conversation. `modelOf` gets a function that tells which turn is being played. */
export async function play(suite, stores, { locale, customer, translates, turns }, modelOf) {
  let turn = turns[0];
  const small = modelOf(() => turn);
  // Rewording would fill the recordings with the same few lines.
  const models = translates ? { small } : { small, compose: null };
  const options = { ...stores, now: suite.now, locale, customer, models, budgetMs: 3_000_000 };
  const chat = new TestConversation(suite.agent, options);
  const played = [];
  for (turn of turns) {
    const before = chat.inspect().ledger.length;
    const { text } = await chat.say(turn.say);
    const calls = chat.inspect().ledger.slice(before);
    const writes = calls.filter(({ writes }) => writes).map(({ action, input }) => ({ action, input }));
    played.push({ say: turn.say, reply: text.replace(ORDER_NUMBER, "SO-…"), writes });
  }
  return played;
}
