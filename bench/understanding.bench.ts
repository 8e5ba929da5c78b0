// A turn's time in Node, in memory and with no model, for ordinary and for the longest messages.
import { TestConversation } from "saydo/testing";
import { shop } from "../examples/shop/agent.ts";
import { range } from "../examples/shop/data/range.ts";
import { LIMITS } from "../src/protocol/limits.ts";
import { report, time } from "./measure.ts";

const catalogs = { get: async () => range, search: async () => range.slice(0, 40) };

/** The time of one message to a customer who has been asked for a quantity. */
async function timeOf(text: string, rounds: number): Promise<number> {
  const chats = Array.from({ length: rounds * 2 }, () => new TestConversation(shop, { catalogs }));
  for (const chat of chats) await chat.say("I'd like to order the oak standing desk");
  return time(rounds, (round) => chats[round]?.say(text));
}

for (const text of ["make it walnut", "hmm, what would you recommend for a small and rather dark room?"]) {
  report(`"${text}"`, await timeOf(text, 100), "ms");
}
for (const piece of [
  "a ",
  "2 ",
  "oak desk, ",
  "order and cancel ",
  "not friday at 7? ",
  "how much is ",
  "date email ",
  "zq,",
  "thanks ",
]) {
  const filled = (length: number) => piece.repeat(length / piece.length);
  const [short, long] = [await timeOf(filled(LIMITS.textLength / 10), 7), await timeOf(filled(LIMITS.textLength), 7)];
  report(`4,000 characters of "${piece}" (${long.toFixed(1)} ms) beside 400`, long / short, "×", { max: 15 });
}
