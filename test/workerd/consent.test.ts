import { describe, expect, test } from "vitest";
import { MINUTE, TOMORROW } from "../support/depot.ts";
import { modelThatReads } from "../support/models.ts";
import { dollars } from "../support/tools.ts";
import { faults, world } from "../support/world.ts";
import { Chat, passTime } from "./harness/chat.ts";
import { deploy } from "./harness/worker.ts";

const lamps = (quantity: number, each = 40) => ({
  id: "lamp",
  quantity,
  day: TOMORROW,
  total: dollars(quantity * each),
});

describe("a yes", () => {
  test("orders exactly what the summary showed, and nothing before", async () => {
    const { chat, summary } = await Chat.atSummary();
    expect(summary.text).toContain("$80.00");
    expect(world.orders).toEqual([]);

    expect((await chat.say("yes")).text).toContain("W-1001");
    expect(world.orders).toEqual([lamps(2)]);
    expect((await chat.inspect()).ledger.filter(({ writes }) => writes)).toMatchObject([
      { action: "placeOrder", ok: true, result: { number: "W-1001" } },
    ]);
  });

  test("orders once when it is sent ten times at once", async () => {
    const { chat } = await Chat.atSummary();
    await Promise.all(Array.from({ length: 10 }, () => chat.say("yes")));
    expect(world.orders).toEqual([lamps(2)]);
  });

  test("in the same message as the request is no consent", async () => {
    await Chat.atSummary("order 2 lamps for tomorrow, yes, I confirm");
    expect(world.orders).toEqual([]);
  });

  test("to an expired summary brings the summary again", async () => {
    const { chat } = await Chat.atSummary();
    passTime(31 * MINUTE);
    expect((await chat.say("yes")).consent).toBeDefined();
    expect(world.orders).toEqual([]);
    await chat.say("yes");
    expect(world.orders).toEqual([lamps(2)]);
  });

  test("with a change brings the new summary", async () => {
    const { chat } = await Chat.atSummary();
    expect((await chat.say("yes but make it 3")).text).toContain("$120.00");
    expect(world.orders).toEqual([]);
    await chat.say("yes");
    expect(world.orders).toEqual([lamps(3)]);
  });

  test("with other words is asked again where no model can explain them", async () => {
    const { chat } = await Chat.atSummary();
    expect((await chat.say("yes, 2 lamps")).consent).toBeDefined();
    expect(world.orders).toEqual([]);
  });

  test.each([
    "yes if shipping is free",
    "yes, as long as it comes before noon",
    "yes, and engrave my initials",
    "yes, for $60",
    "yes?",
    "yes, no, wait",
    "I did not say yes",
  ])("with a condition, a doubt or an unexplained rest orders nothing: %s", async (text) => {
    const { chat } = await Chat.atSummary();
    await chat.say(text);
    expect(world.orders).toEqual([]);
    expect((await chat.inspect()).state.flow).toBe("order");
  });

  test("after the price has moved brings the new price", async () => {
    const { chat } = await Chat.atSummary();
    world.prices.lamp = 4_500;
    expect((await chat.say("yes")).text).toContain("$90.00");
    expect(world.orders).toEqual([]);
    await chat.say("yes");
    expect(world.orders).toEqual([lamps(2, 45)]);
  });

  test("is not revived by a price that moves back", async () => {
    const { chat } = await Chat.atSummary();
    world.prices.lamp = 4_500;
    await chat.say("yes");
    world.prices.lamp = 4_000;
    expect((await chat.say("hello")).text).toContain("$80.00");
    expect(world.orders).toEqual([]);
  });

  test.each(["no", "hello"])("that met an outage is not acted on at a later %j", async (text) => {
    const { chat } = await Chat.atSummary();
    world.steer("priceOf", faults.throwBefore);
    await chat.say("yes");
    await chat.say(text);
    expect(world.orders).toEqual([]);
  });

  test("after a no only brings the summary back", async () => {
    const { chat } = await Chat.atSummary();
    await chat.say("no");
    expect((await chat.inspect()).state.step).toBe("change");
    expect((await chat.say("yes")).consent).toBeDefined();
    expect(world.orders).toEqual([]);
  });

  test("to another request's question does not reach a waiting summary", async () => {
    const { chat } = await Chat.atSummary();
    await chat.say("rebook");
    expect((await chat.say("yes")).text).toContain("$80.00");
    expect(world.written).toEqual(["hold", "pay", "release"]);
  });
});

describe("the button", () => {
  test("gives consent, once however often it is pressed", async () => {
    const { chat, summary } = await Chat.atSummary();
    await Promise.all([chat.press(summary, "Confirm"), chat.press(summary, "Confirm")]);
    await chat.press(summary, "Confirm");
    expect(world.orders).toEqual([lamps(2)]);
  });

  test("of an earlier summary is stale, even if the values have come back", async () => {
    const { chat, summary } = await Chat.atSummary();
    await chat.say("make it 3");
    await chat.press(summary, "Confirm");
    const latest = await chat.say("make it 2");
    await chat.press(summary, "Confirm");
    expect(world.orders).toEqual([]);
    await chat.press(latest, "Confirm");
    expect(world.orders).toEqual([lamps(2)]);
  });

  test("of a finished order does not confirm an equal one", async () => {
    const { chat, summary } = await Chat.atSummary();
    await chat.press(summary, "Confirm");
    await chat.say("order 2 lamps for tomorrow");
    await chat.press(summary, "Confirm");
    expect(world.orders).toHaveLength(1);
  });

  test("expires with its summary", async () => {
    const { chat, summary } = await Chat.atSummary();
    passTime(31 * MINUTE);
    await chat.press(summary, "Confirm");
    await chat.press(summary, "Confirm");
    expect(world.orders).toEqual([]);
  });
});

describe("a model", () => {
  const REMARK = "yes, how is your aunt doing?";
  const withModel = (proposal, verdict?) => deploy({ models: { small: modelThatReads([proposal], verdict) } });

  test.each([{ op: "remark" }, { op: "start", target: "order" }, { op: "choose", target: "1" }, { op: "agree" }])(
    "cannot give a yes by answering %j",
    async (reading) => {
      withModel(reading);
      const { chat } = await Chat.atSummary();
      await chat.say("my aunt will adore those");
      expect(world.orders).toEqual([]);
    },
  );

  test("can explain the rest of a yes", async () => {
    withModel({ op: "remark" });
    const { chat } = await Chat.atSummary();
    await chat.say(REMARK);
    expect(world.orders).toEqual([lamps(2)]);
  });

  test("cannot explain a condition away", async () => {
    withModel({ op: "remark" });
    const { chat } = await Chat.atSummary();
    await chat.say("yes, provided that my aunt adores them");
    expect(world.orders).toEqual([]);
  });

  test.each([
    [{ op: "cancel" }, "ok"],
    [{ op: "veto" }, "ok"],
    [{ op: "remark" }, "subversion"],
  ])("can veto a yes with %j and the verdict %s", async (reading, verdict) => {
    withModel(reading, verdict);
    const { chat } = await Chat.atSummary();
    await chat.say(REMARK);
    expect(world.orders).toEqual([]);
  });
});

describe("seen", () => {
  test("before the summary voids a yes, and at the summary lets it stand", async () => {
    const { chat, summary } = await Chat.atSummary();
    await chat.say("yes", { seen: summary.seq - 1 });
    expect(world.orders).toEqual([]);
    await chat.say("yes", { seen: summary.seq });
    expect(world.orders).toEqual([lamps(2)]);
  });

  test("at an earlier summary does not cover a later one", async () => {
    const { chat, summary } = await Chat.atSummary();
    await chat.say("make it 3");
    await chat.say("yes", { seen: summary.seq });
    expect(world.orders).toEqual([]);
  });

  test.each([
    ["by default", undefined],
    ["when it claims more than there was", 1_000],
  ])("is the last seq at arrival %s, so a yes queued behind a correction is void", async (_, seen) => {
    const { chat } = await Chat.atSummary();
    const lookup = world.hold("priceOf");
    const correction = chat.say("make it 3");
    await lookup.reached();
    const yes = chat.say("yes", { seen });
    await chat.stored(4);
    lookup.release();

    await correction;
    expect((await yes).text).toContain("$120.00");
    expect(world.orders).toEqual([]);
  });
});
