import { env } from "cloudflare:workers";
import { text } from "saydo";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MINUTE, trial } from "../support/depot.ts";
import { modelThatReads } from "../support/models.ts";
import { saveRemark } from "../support/tools.ts";
import { faults, world } from "../support/world.ts";
import { Chat, passTime, request } from "./harness/chat.ts";
import { deploy } from "./harness/worker.ts";

test.each(["4111111111111111", "4111 1111 1111 1111", "4111-1111-1111-1111"])(
  "the card number %s reaches no row, tool or model",
  async (card) => {
    const small = modelThatReads();
    const steps = function* ({ ask, record }) {
      yield* record(saveRemark, { remark: yield* ask("remark", "Any remark?") });
    };
    deploy({ flows: { trial: trial(steps, { remark: text() }) }, models: { small } });
    const chat = await Chat.start();
    for (const said of [`kindly debit ${card}`, "begin", `my card is ${card}`]) await chat.say(said);

    expect(world.written).toEqual(["saveRemark"]);
    expect(small.queries).toContainEqual(expect.objectContaining({ stage: "understand" }));
    expect((await chat.dump()) + JSON.stringify([world.calls, small.queries])).not.toMatch(/4111\W?1111/);
  },
);

test.each(["update log set entries = '[]'", "delete from log"])("the ledger refuses: %s", async (statement) => {
  const { chat } = await Chat.atSummary();
  const before = await chat.dump();
  await expect(chat.inStorage(({ sql }) => void sql.exec(statement))).rejects.toThrow("append-only");
  expect(await chat.dump()).toBe(before);
});

describe("the inbox", () => {
  async function entryOf({ id }: Chat, owner = "waiting") {
    const { body } = await request(`/v1/operator/conversations?owner=${owner}`, { token: env.OPERATOR_TOKEN });
    return body.conversations.find((entry) => entry.id === id);
  }

  test("learns of an unknown write, and that it is settled", async () => {
    const { chat } = await Chat.atSummary();
    world.steer("placeOrder", faults.throwAfter);
    await chat.say("yes");
    await chat.ringAlarm();
    expect(await entryOf(chat)).toMatchObject({ cause: "unknown_write", unknownWrites: 1 });
    await chat.settle({ ok: false });
    await chat.ringAlarm();
    expect(await entryOf(chat, "agent")).toMatchObject({ cause: null, unknownWrites: 0 });
  });

  test("misses nothing through a long D1 outage, which holds up no turn", async () => {
    const endOutage = () => env.DB.exec("alter table away rename to inbox");
    await env.DB.exec("alter table inbox rename to away");
    onTestFinished(() => endOutage().catch(() => undefined));

    const { chat } = await Chat.atSummary();
    await chat.say("yes");
    await chat.say("I want to talk to a person");
    expect(world.orders).toHaveLength(1);
    // More often than the runtime would retry a failed alarm.
    for (let ring = 0; ring < 10; ring++) {
      passTime(MINUTE);
      expect(await chat.ringAlarm()).toBe(true);
    }
    await chat.crash();

    await endOutage();
    expect(await chat.ringAlarm()).toBe(true);
    expect(await entryOf(chat)).toMatchObject({ cause: "customer", unknownWrites: 0 });
    expect(await chat.ringAlarm()).toBe(false);
  });
});

describe("an ordinary turn", () => {
  /** What the runtime would bill for some work, by its own count. */
  async function rowsFor(chat: Chat, work: () => Promise<unknown>) {
    const exec = await chat.inStorage(({ sql }) => vi.spyOn(Object.getPrototypeOf(sql), "exec"));
    const setAlarm = await chat.inStorage((storage) => vi.spyOn(Object.getPrototypeOf(storage), "setAlarm"));
    await work();
    const total = (count: string) => exec.mock.results.reduce((sum, { value }) => sum + value[count], 0);
    const rows = { read: total("rowsRead"), written: total("rowsWritten") + setAlarm.mock.calls.length };
    vi.restoreAllMocks();
    return rows;
  }

  test("writes at most 5 rows, and costs no more at turn 300 than at turn 10, waking included", async () => {
    const { chat } = await Chat.atSummary();
    let turn = 1;
    const correct = () => chat.say(`make it ${2 + (turn++ % 2)}`);
    async function costAt(wanted: number) {
      while (turn < wanted) await correct();
      const warm = await rowsFor(chat, correct);
      const waking = await rowsFor(chat, () => chat.hibernate().then(correct));
      const lastState = "select length(state) as size from log order by id desc limit 1";
      return { warm, waking, ...(await chat.inStorage(({ sql }) => sql.exec(lastState).one())) };
    }

    const [early, late] = [await costAt(10), await costAt(300)];
    expect(early.warm.written).toBeGreaterThan(0);
    expect(early.warm.written).toBeLessThanOrEqual(5);
    expect([late.warm, late.waking]).toEqual([early.warm, early.waking]);
    expect(late.size).toBeLessThan(early.size + 20);
  });
});
