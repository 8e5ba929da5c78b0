import { call, note, say, text } from "saydo";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { agreeToOrder, MINUTE, orderFlow, SUMMARY, TOMORROW, TWO_LAMPS, trial } from "../support/depot.ts";
import { charge, dollars, placeOrder, saveRemark, tools } from "../support/tools.ts";
import { faults, world } from "../support/world.ts";
import { Chat, passTime } from "./harness/chat.ts";
import { deploy } from "./harness/worker.ts";

const deployOrder = (steps) => deploy({ flows: { order: orderFlow(steps) } });

async function expectFault(chat: Chat, code: string) {
  expect(await chat.faults()).toMatchObject([{ code }]);
  expect((await chat.inspect()).owner).toBe("waiting");
}

describe("perform", () => {
  test("refuses a forged consent", async () => {
    deployOrder(function* ({ perform }) {
      yield* perform({ deal: { calls: [{ action: "charge", input: { fee: dollars(5) } }] } });
    });
    const chat = await Chat.start();
    await chat.say("order");
    await expectFault(chat, "invalid_consent");
    expect(world.calls).toEqual([]);
  });

  test("refuses a consent the second time", async () => {
    deployOrder(function* (steps) {
      const consent = yield* agreeToOrder(steps);
      yield* steps.perform(consent);
      yield* steps.perform(consent);
    });
    const { chat } = await Chat.atSummary();
    await chat.say("yes");
    await expectFault(chat, "invalid_consent");
    expect(world.orders).toHaveLength(1);
  });

  test("refuses a consent that was kept from another run", async () => {
    const kept = [];
    deployOrder(function* (steps) {
      kept.push(kept[0] ?? (yield* agreeToOrder(steps)));
      if (kept.length > 1) yield* steps.perform(kept[0]);
    });
    const { chat } = await Chat.atSummary();
    await chat.say("yes");
    await chat.say(TWO_LAMPS);
    await expectFault(chat, "invalid_consent");
    expect(world.orders).toEqual([]);
  });

  test("needs a yes for each of two equal summaries", async () => {
    deployOrder(function* ({ confirm, perform }) {
      const fee = dollars(5);
      for (const _ of [1, 2]) yield* perform(yield* confirm(charge, { fee }, say("Charge {fee}?", { fee })));
    });
    const { chat, summary } = await Chat.atSummary("order");
    await chat.say("yes");
    await chat.press(summary, "Confirm");
    await chat.say("yes", { seen: summary.seq });
    expect(world.written).toEqual(["charge"]);
    await chat.say("yes");
    expect(new Set(world.writes.map(({ key }) => key)).size).toBe(2);
  });

  test("asks again if the yes has expired on the way to it", async () => {
    const steps = function* ({ confirm, ask, perform }) {
      const consent = yield* confirm(charge, { fee: dollars(5) }, say("Charge {fee}?", { fee: dollars(5) }));
      yield* ask("remark", "Any remark?");
      yield* perform(consent);
    };
    deploy({ flows: { trial: trial(steps, { remark: text() }) } });
    const { chat } = await Chat.atSummary("begin");
    await chat.say("yes");
    passTime(31 * MINUTE);
    expect((await chat.say("Ring twice")).consent).toBeDefined();
    expect(world.writes).toEqual([]);
  });
});

describe("one consent to several calls", () => {
  const order = { id: "lamp", quantity: 2, day: TOMORROW, total: dollars(80) };
  const fee = dollars(5);

  function atSummary() {
    deployOrder(function* ({ confirmAll, perform }) {
      const summary = say("{quantity} for {total} on {day}, plus {fee}?", { ...order, fee });
      const [placed, paid] = yield* perform(
        yield* confirmAll([call(placeOrder, order), call(charge, { fee })], summary),
      );
      return say("All done: {placed} and {paid}.", { placed: placed.number, paid: paid.number });
    });
    return Chat.atSummary("order");
  }

  test("runs each once, in order", async () => {
    const { chat } = await atSummary();
    expect((await chat.say("yes")).text).toContain("W-1001 and W-1002");
    expect(world.written).toEqual(["placeOrder", "charge"]);
  });

  test("runs none after the first has failed", async () => {
    const { chat } = await atSummary();
    world.steer("placeOrder", faults.fail);
    await chat.say("yes");
    expect(world.callsOf("charge")).toEqual([]);
  });

  test("says that only a part went through, and gets a person, when a later one fails", async () => {
    const { chat } = await atSummary();
    world.steer("charge", faults.fail);
    expect((await chat.say("yes")).text).toMatch(/only part/i);
    expect(await chat.writes()).toEqual(["ok", "failed"]);
    expect((await chat.inspect()).owner).toBe("waiting");
  });

  test("goes on with the second once the first is settled", async () => {
    const { chat } = await atSummary();
    world.steer("placeOrder", faults.throwAfter);
    await chat.say("yes");
    expect(world.written).toEqual(["placeOrder"]);
    await chat.settle({ ok: true, result: { number: "W-1001" } });
    expect(world.written).toEqual(["placeOrder", "charge"]);
  });

  test("stops between two calls at a takeover, for good", async () => {
    const { chat } = await atSummary();
    const first = world.hold("placeOrder");
    const yes = chat.say("yes");
    await first.reached();
    await chat.takeOver();
    first.release();
    await yes;
    await chat.handBack();
    expect(world.written).toEqual(["placeOrder"]);
    expect((await chat.last()).text).toMatch(/only part/i);
  });

  test("does not claim that all went through when the flow is gone half-way", async () => {
    const { chat } = await atSummary();
    world.steer("placeOrder", faults.throwAfter);
    await chat.say("yes");
    deploy({ flows: { trial: trial(function* () {}) } });
    await chat.hibernate();
    await chat.settle({ ok: true, result: { number: "W-1001" } });
    expect((await chat.last()).text).toMatch(/only part/i);
  });
});

describe("a summary is refused", () => {
  test.each([
    ["money", "{total}"],
    ["date", "{day}"],
    ["quantity", "{quantity}"],
  ])("if it omits the %s", async (kind, placeholder) => {
    deployOrder(function* (steps) {
      yield* steps.perform(yield* agreeToOrder(steps, SUMMARY.replace(placeholder, "")));
    });
    const chat = await Chat.start();
    expect((await chat.say(TWO_LAMPS)).consent).toBeUndefined();
    await chat.say("yes");
    expect(await chat.faults()).toEqual([{ code: "incomplete_summary", message: expect.stringContaining(kind) }]);
    expect(world.orders).toEqual([]);
  });

  test.each([
    ["another amount", say("Charge {fee}?", { fee: dollars(4) })],
    ["the amount in no placeholder", { template: "Go ahead?", facts: { fee: dollars(5) } }],
  ])("if it has %s", async (_, summary) => {
    deployOrder(function* ({ confirm, perform }) {
      yield* perform(yield* confirm(charge, { fee: dollars(5) }, summary));
    });
    const chat = await Chat.start();
    await chat.say("order");
    await expectFault(chat, "incomplete_summary");
  });
});

describe("a note", () => {
  const saveAnything = note({ ...saveRemark, name: "saveAnything", input: z.any() });

  async function record(tool, input) {
    const steps = function* (steps) {
      yield* steps.record(tool, input);
    };
    deploy({ flows: { trial: trial(steps) }, tools: [...tools, saveAnything] });
    const chat = await Chat.start();
    await chat.say("begin");
    return chat;
  }

  test("is written without consent", async () => {
    const chat = await record(saveRemark, { remark: "Lovely" });
    expect(await chat.writes()).toEqual(["ok"]);
  });

  test.each([[{ tip: dollars(5) }], [{ visits: [{ on: TOMORROW }] }], [{ at: `${TOMORROW} 10:00` }]])(
    "is refused if its input holds money or a date: %j",
    async (input) => {
      const chat = await record(saveAnything, input);
      expect(await chat.writes()).toEqual(["refused"]);
      expect(world.calls).toEqual([]);
    },
  );

  test("is no way to run an action", async () => {
    await expectFault(await record(charge, { fee: dollars(5) }), "invalid_step");
    expect(world.calls).toEqual([]);
  });
});
