import { flow, say, yesNo } from "saydo";
import { describe, expect, test } from "vitest";
import { agreeToOrder, flows, MINUTE, SUMMARY, TWO_LAMPS } from "../support/depot.ts";
import { charge, dollars } from "../support/tools.ts";
import { world } from "../support/world.ts";
import { Chat, passTime } from "./harness/chat.ts";
import { deploy } from "./harness/worker.ts";

const versionOf = (steps) => ({
  order: flow({ ...flows.order, slots: { ...flows.order.slots, wrapped: yesNo(), insured: yesNo() }, steps }),
});

/** It asks one more question after its write, so the run outlives the turn. */
const withQuestionAfter = (summary = SUMMARY) =>
  function* (steps) {
    const { number } = yield* steps.perform(yield* agreeToOrder(steps, summary));
    yield* steps.tell(say("Order {number} is placed.", { number }));
    yield* steps.ask("wrapped", "Should it be wrapped?");
    const quantity = yield* steps.known("quantity");
    return say("Noted for all {quantity} of {number}.", { quantity, number });
  };

async function afterWrite() {
  deploy({ flows: versionOf(withQuestionAfter()) });
  const { chat } = await Chat.atSummary();
  expect((await chat.say("yes")).text).toContain("W-1001");
  return chat;
}

function redeploy(chat: Chat, changed) {
  deploy({ flows: changed });
  return chat.hibernate();
}

describe("what led to a write", () => {
  test("replays unchecked: past its day, its price and its consent's time", async () => {
    const chat = await afterWrite();
    const lookups = world.callsOf("priceOf").length;
    world.prices.lamp = 9_900;
    passTime(5 * 24 * 60 * MINUTE);
    expect((await chat.say("yes")).text).toContain("all 2 of W-1001");
    expect(world.callsOf("priceOf")).toHaveLength(lookups);
    expect(world.orders).toHaveLength(1);
  });

  test("cannot be changed", async () => {
    const chat = await afterWrite();
    expect((await chat.say("make it 3")).consent).toBeUndefined();
    expect((await chat.say("yes")).text).toContain("all 2 of W-1001");
    expect(world.orders).toMatchObject([{ quantity: 2 }]);
  });

  test("is not said to be dropped", async () => {
    const chat = await afterWrite();
    expect((await chat.say("never mind")).text).toMatch(/still stands/);
  });

  test("does not stand in for a second order of the same", async () => {
    const chat = await afterWrite();
    expect((await chat.say(TWO_LAMPS)).consent).toBeDefined();
    await chat.say("yes");
    expect(world.orders).toHaveLength(2);
  });
});

describe("a redeploy", () => {
  const REWORDED = "Order {quantity} × {name} for {day}, at {total}?";

  test("that rewords the summary before the yes asks again", async () => {
    const { chat } = await Chat.atSummary();
    await redeploy(chat, versionOf(withQuestionAfter(REWORDED)));
    expect((await chat.say("yes")).text).toContain("at $80.00?");
    expect(world.orders).toEqual([]);
    await chat.say("yes");
    expect(world.orders).toHaveLength(1);
  });

  test("that rewords it after the write does not write again", async () => {
    const chat = await afterWrite();
    await redeploy(chat, versionOf(withQuestionAfter(REWORDED)));
    expect((await chat.say("yes")).text).toContain("all 2 of W-1001");
    expect(world.orders).toHaveLength(1);
  });

  function* withQuestionBefore(steps) {
    yield* steps.ask("insured", "Should it be insured?");
    return yield* withQuestionAfter()(steps);
  }

  test("that adds a question before the yes asks it, and then for a new yes", async () => {
    const { chat } = await Chat.atSummary();
    await redeploy(chat, versionOf(withQuestionBefore));
    expect((await chat.say("yes")).text).toContain("insured");
    expect((await chat.say("no")).consent).toBeDefined();
    expect(world.orders).toEqual([]);
  });

  function* withAnotherAction({ confirm, perform }) {
    yield* perform(yield* confirm(charge, { fee: dollars(80) }, say("Charge {fee}?", { fee: dollars(80) })));
  }

  test.each([
    ["adds a question before", versionOf(withQuestionBefore)],
    ["replaces", versionOf(withAnotherAction)],
    ["drops", versionOf(function* () {})],
    ["removes the flow of", { move: flows.move }],
  ])("that %s a recorded write hands off, and says that it went through", async (_, changed) => {
    const chat = await afterWrite();
    await redeploy(chat, changed);
    expect((await chat.say("yes")).text).toMatch(/did go through/);
    await chat.say("yes");
    expect(await chat.inspect()).toMatchObject({ owner: "waiting", state: { flow: null } });
    expect(world.written).toEqual(["placeOrder"]);
  });

  test("that removes the flow before the yes writes nothing", async () => {
    const { chat } = await Chat.atSummary();
    await redeploy(chat, { move: flows.move });
    expect((await chat.say("yes")).text).not.toMatch(/through/);
    expect((await chat.inspect()).owner).toBe("waiting");
    expect(world.writes).toEqual([]);
  });
});
