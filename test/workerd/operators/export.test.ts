import { suite } from "saydo/testing";
import { expect, test } from "vitest";
import { play } from "../../../src/testing/play.ts";
import { depot, MINUTE, TWO_LAMPS } from "../../support/depot.ts";
import { faults, resetWorld, world } from "../../support/world.ts";
import { Chat, identityOf, passTime } from "../harness/chat.ts";

/** Exports a conversation and plays the file in a fresh world, where it must pass. */
async function replay(chat: Chat) {
  const { source } = (await chat.operator("/scenario")).body;
  const agent = depot();
  const body = source.replace(/^import .*$/m, "").replace("export default", "return");
  const [scenario] = new Function("scenario", body)(suite(agent));
  resetWorld();
  const { faults, exchanges } = await play(scenario, { agent });
  expect(faults, source).toEqual([]);
  return { source, scenario, moves: exchanges.map(({ move }) => move.text) };
}

test("an export keeps the clock, the locale and the customer, and expects the write", async () => {
  const chat = await Chat.start({ identity: await identityOf("lee"), locale: "en-GB", timeZone: "Pacific/Auckland" });
  await chat.say("balance");
  passTime(5 * 60 * MINUTE);
  await chat.press(await chat.say(TWO_LAMPS), "Confirm");
  const { orders } = world;

  const { source, scenario, moves } = await replay(chat);
  expect(scenario.options).toMatchObject({ customer: "lee", locale: "en-GB", timeZone: "Pacific/Auckland" });
  expect(moves).toEqual(["balance", "(waits: seconds 18000)", TWO_LAMPS, "[Confirm]"]);
  expect(source).toContain('.wrote("placeOrder"');
  expect(world.orders).toEqual(orders);
});

test("what a customer typed stays text", async () => {
  const chat = await Chat.start();
  const texts = ['"); throw 1; ("', `\`\${1}\` \\`, "one\ntwo\u2028three \u202e */"];
  for (const text of texts) await chat.say(text);
  const stored = (await chat.messages()).filter(({ role }) => role === "customer").map(({ text }) => text);
  const { source, moves } = await replay(chat);
  expect(moves).toEqual(stored);
  expect(source).not.toMatch(/[\u2028\u202e]/);
});

test("operators and timers are replayed in their places", async () => {
  const { chat } = await Chat.atSummary();
  await chat.say("I want to talk to a person");
  await chat.takeOver();
  await chat.operator("/messages", { id: "1", text: "Hello, Ada here." });
  await chat.say("yes");
  await chat.handBack();
  await chat.say("yes");
  await chat.say("I want to talk to a person");
  passTime(60 * MINUTE);
  await chat.ringAlarm();
  await chat.say("kim@example.com");

  const { moves } = await replay(chat);
  expect(moves.slice(2, 6)).toEqual(["(takes over)", "Hello, Ada here.", "yes", "(hands back)"]);
  expect(moves.slice(-2)).toEqual(["(waits: seconds 3600)", "kim@example.com"]);
});

test.each([true, false])("an approval of %s is replayed", async (approved) => {
  const { chat } = await Chat.atSummary("order 30 lamps for tomorrow");
  await chat.say("yes");
  await chat.approve(approved);
  await replay(chat);
  expect(world.orders).toHaveLength(approved ? 1 : 0);
});

test("it ends where a tool broke down, and says so", async () => {
  const { chat } = await Chat.atSummary();
  world.steer("placeOrder", faults.throwAfter);
  await chat.say("yes");
  const { source, moves } = await replay(chat);
  expect([moves, source]).toEqual([[TWO_LAMPS], expect.stringContaining("It ends where a tool broke down")]);
});
