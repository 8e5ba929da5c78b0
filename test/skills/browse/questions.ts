import { readFileSync } from "node:fs";
import { TestConversation } from "saydo/testing";
import { shop } from "../../../examples/shop/agent.ts";
import { range } from "../../../examples/shop/data/range.ts";
import { withListedCatalogs } from "../../../src/agent/listed-catalogs.ts";
import { bikeShop } from "./bikes.ts";

const listed = withListedCatalogs({ get: async () => [], search: async () => [] });
const withRange = (read) => (catalog, wanted) => read({ ...catalog, items: range }, wanted);
const catalogs = { get: withRange(listed.get), search: withRange(listed.search), query: withRange(listed.query) };

/** A line is "agent [de] | message | … => what the last reply holds ! what it must not". Model-labelled. */
export const questions = readFileSync(new URL("questions.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

export async function play(line, options = { catalogs }) {
  const [said, expected] = line.split(" => ");
  const [who, ...messages] = said.split(" | ");
  const [has, lacks = "(?!)"] = expected.split(" ! ");
  const locale = who.endsWith(" de") ? "de-DE" : "en-US";
  const chat = new TestConversation(who.startsWith("shop") ? shop : bikeShop, { ...options, locale });
  let text = "";
  for (const message of messages) text = (await chat.say(message)).text;
  return { text, has: new RegExp(has, "s"), lacks: new RegExp(lacks, "s") };
}
