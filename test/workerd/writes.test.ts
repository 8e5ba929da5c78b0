import { describe, expect, onTestFinished, test } from "vitest";
import { flows, MINUTE, NOW, TWO_LAMPS } from "../support/depot.ts";
import { placeOrder } from "../support/tools.ts";
import { faults, world } from "../support/world.ts";
import { Chat, passTime } from "./harness/chat.ts";
import { deploy } from "./harness/worker.ts";

/** Each gives a yes whose write ends unknown, with or without having taken effect. */
const mishaps = {
  "a time-out": async (chat: Chat, tookEffect: boolean) => {
    placeOrder.timeoutMs = 20;
    onTestFinished(() => void delete placeOrder.timeoutMs);
    world.steer("placeOrder", tookEffect ? faults.hangAfter : faults.hangBefore);
    await chat.say("yes", { id: "yes" });
  },
  "an exception": async (chat: Chat, tookEffect: boolean) => {
    world.steer("placeOrder", tookEffect ? faults.throwAfter : faults.throwBefore);
    await chat.say("yes", { id: "yes" });
  },
  "a crash": async (chat: Chat, tookEffect: boolean) => {
    const held = world.hold("placeOrder", tookEffect ? "after" : "before");
    await chat.crashAt(held, chat.post({ id: "yes", text: "yes" }));
  },
};

async function reconcileAfter(chat: Chat, ms: number) {
  world.canReconcile = true;
  passTime(ms);
  expect(await chat.ringAlarm()).toBe(true);
}

describe("before its tool runs", () => {
  test("a write's intent, its spent consent and an alarm are stored", async () => {
    const { chat } = await Chat.atSummary();
    await chat.ringAlarm();
    const held = world.hold("placeOrder");
    const yes = chat.say("yes");
    await held.reached();

    const { alarm, row } = await chat.inStorage(async (storage) => ({
      alarm: await storage.getAlarm(),
      row: storage.sql.exec("select state, entries from log order by id desc limit 1").one(),
    }));
    expect(alarm).toBeGreaterThan(NOW);
    expect(JSON.parse(row.state)).toMatchObject({ applied: 3, runs: [{ grants: [] }] });
    const [{ key }] = world.callsOf("placeOrder");
    expect(JSON.parse(row.entries).at(-1)).toMatchObject({ writes: true, status: "unknown", idempotencyKey: key });
    held.release();
    await yes;
  });

  test("it gets a key that no other order, try or conversation has", async () => {
    for (const _ of [1, 2]) {
      const { chat } = await Chat.atSummary();
      world.steer("placeOrder", faults.fail);
      for (const text of ["yes", "make it 2", "yes", TWO_LAMPS, "yes"]) await chat.say(text);
    }
    expect(new Set(world.callsOf("placeOrder").map(({ key }) => key)).size).toBe(6);
  });
});

describe.each(Object.entries(mishaps))("after %s", (_, mishap) => {
  async function unknown({ tookEffect = true } = {}) {
    const { chat } = await Chat.atSummary();
    await mishap(chat, tookEffect);
    return { chat, reply: await chat.say("yes", { id: "yes" }) };
  }

  test("the outcome is unknown, the customer is told so, and a person is requested", async () => {
    const { chat, reply } = await unknown();
    expect(reply.text).toMatch(/can't tell/);
    expect(reply.text).not.toMatch(/placed|connection/);
    expect(await chat.writes()).toEqual(["unknown"]);
    expect(await chat.inspect()).toMatchObject({ owner: "waiting", cause: "unknown_write" });
  });

  test("the action is blocked whatever the customer says, and others are not", async () => {
    const { chat } = await unknown();
    for (const text of ["yes", "never mind", "start over", TWO_LAMPS, "yes", "rebook", "yes"]) await chat.say(text);
    expect(world.callsOf("placeOrder")).toHaveLength(1);
    expect(world.written).toContain("release");
  });

  test("the alarm reconciles it, tells the customer and lifts the block", async () => {
    const { chat } = await unknown();
    await reconcileAfter(chat, MINUTE);
    expect((await chat.last()).text).toContain("W-1001");
    expect((await chat.inspect()).ledger.at(-1)).toMatchObject({ ok: true, settledBy: "reconciliation" });
    await chat.say(TWO_LAMPS);
    await chat.say("yes");
    expect(world.orders).toHaveLength(2);
  });

  test("'it did not happen' is believed only once no request can still land, and a new try needs a yes", async () => {
    const { chat } = await unknown({ tookEffect: false });
    await reconcileAfter(chat, 1_000);
    expect(await chat.writes()).toEqual(["unknown"]);
    await reconcileAfter(chat, MINUTE);
    expect(await chat.writes()).toEqual(["failed"]);
    expect((await chat.say("make it 2")).consent).toBeDefined();
    expect(world.orders).toEqual([]);
    await chat.say("yes");
    expect(world.orders).toHaveLength(1);
  });

  test.each([
    [{ ok: true, result: { number: "W-77" } }, "ok", /W-77/],
    [{ ok: false }, "failed", /didn't go through/],
  ])("an operator settles it, once, with %j", async (settlement, status, told) => {
    const { chat } = await unknown();
    const [{ call }] = (await chat.inspect()).state.unknownWrites;
    await chat.settle(settlement);
    expect((await chat.last()).text).toMatch(told);
    expect((await chat.operator(`/writes/${call}`, { ok: false })).status).toBe(409);
    expect(await chat.writes()).toEqual([status]);
    expect(world.callsOf("placeOrder")).toHaveLength(1);
  });
});

describe("an unknown write", () => {
  async function thrownAfter() {
    const { chat } = await Chat.atSummary();
    await mishaps["an exception"](chat, true);
    return chat;
  }

  test("is settled in the same turn if its tool can tell", async () => {
    world.canReconcile = true;
    expect((await (await thrownAfter()).last()).text).toContain("W-1001");
  });

  test("keeps an alarm set, and says only once that nobody came, for as long as its tool cannot tell", async () => {
    const chat = await thrownAfter();
    for (let hour = 0; hour < 8; hour++) {
      passTime(60 * MINUTE);
      expect(await chat.ringAlarm()).toBe(true);
    }
    expect(await chat.messages(4)).toMatchObject([{ text: expect.stringMatching(/nobody/) }]);
  });

  test("is reconciled after a crash with no message to wake the conversation", async () => {
    const { chat } = await Chat.atSummary();
    await mishaps["a crash"](chat, true);
    await reconcileAfter(chat, MINUTE);
    expect((await chat.last()).text).toContain("W-1001");
  });

  test("is reconciled as the customer whom it was made for, though they have been identified since", async () => {
    const chat = await thrownAfter();
    await chat.say("balance");
    expect((await chat.say("kim@example.com")).text).toContain("$77.00");
    await reconcileAfter(chat, MINUTE);
    expect(await chat.writes()).toEqual(["ok"]);
  });

  test.each(["never mind", "start over"])("from an approval that crashed is not lost to %j", async (text) => {
    const { chat } = await Chat.atSummary("order 30 lamps for tomorrow");
    await chat.say("yes");
    await chat.crashAt(world.hold("placeOrder", "after"), chat.approve());
    for (const next of [text, TWO_LAMPS, "yes"]) await chat.say(next);
    expect((await chat.inspect()).state.unknownWrites).toHaveLength(1);
    expect(world.orders).toHaveLength(1);
  });

  test("stays on record and blocks its action when its flow is removed", async () => {
    const chat = await thrownAfter();
    deploy({ flows: { purchase: flows.order } });
    await chat.hibernate();
    for (const text of [TWO_LAMPS, "yes"]) await chat.say(text);
    expect(world.orders).toHaveLength(1);
    await chat.settle({ ok: true, result: {} });
    expect((await chat.messages()).at(-1)?.text).toMatch(/did go through/);
  });
});

describe("a definite failure", () => {
  async function failedOrder() {
    const { chat } = await Chat.atSummary();
    world.steer("placeOrder", faults.fail);
    expect((await chat.say("yes")).text).toMatch(/didn't go through/);
    return chat;
  }

  test("spends the consent", async () => {
    const chat = await failedOrder();
    await chat.say("yes");
    expect(world.callsOf("placeOrder")).toHaveLength(1);
    expect((await chat.inspect()).owner).toBe("agent");
  });

  test("fixes neither the values nor the price", async () => {
    const chat = await failedOrder();
    world.prices.lamp = 5_000;
    expect((await chat.say("make it 3")).text).toContain("$150.00");
    await chat.say("yes");
    expect(await chat.writes()).toEqual(["failed", "ok"]);
    expect(world.orders).toMatchObject([{ quantity: 3 }]);
  });
});
