import { choreography, say } from "saydo";
import { describe, expect, test } from "vitest";
import { MINUTE, trial } from "../support/depot.ts";
import { rebook, stepOf, tools } from "../support/tools.ts";
import { faults, world } from "../support/world.ts";
import { Chat, passTime } from "./harness/chat.ts";
import { deploy } from "./harness/worker.ts";

const STEPS = ["hold", "pay", "release"];
const UNDONE = ["hold", "pay", "refund", "unhold"];
const atEach = (steps: string[]) => steps.flatMap((step) => [[step, "before"] as const, [step, "after"] as const]);

async function crashAndRecover(chat: Chat, step: string, when: "before" | "after") {
  await chat.crashAt(world.hold(step, when), chat.post({ text: "yes" }));
  passTime(MINUTE);
  await chat.ringAlarm();
}

describe("a choreography", () => {
  test("is one write in the ledger, and gives each step a key of its own", async () => {
    const { chat } = await Chat.atSummary("rebook");
    await chat.say("yes");
    expect(world.written).toEqual(STEPS);
    expect(new Set(world.writes.map(({ key }) => key)).size).toBe(3);
    expect(await chat.writes()).toEqual(["ok"]);
  });

  test.each([
    ["hold", []],
    ["pay", ["hold", "unhold"]],
    ["release", UNDONE],
  ])("that fails at %s undoes the steps before it, the last first", async (step, written) => {
    const { chat } = await Chat.atSummary("rebook");
    world.steer(step, faults.fail);
    expect((await chat.say("yes")).text).toMatch(/didn't go through/);
    expect(world.written).toEqual(written);
    expect(await chat.writes()).toEqual(["failed"]);
  });

  test.each(atEach(STEPS))("that crashes at %s, %s its effect, is finished", async (step, when) => {
    const { chat } = await Chat.atSummary("rebook");
    await crashAndRecover(chat, step, when);
    expect(world.written).toEqual(STEPS);
    expect(await chat.writes()).toEqual(["ok"]);
    expect((await chat.last()).text).toContain("is moved");
  });

  test.each(atEach(["refund", "unhold"]))("that crashes at %s, %s its effect, is undone", async (step, when) => {
    const { chat } = await Chat.atSummary("rebook");
    world.steer("release", faults.fail);
    await crashAndRecover(chat, step, when);
    expect(world.written).toEqual(UNDONE);
    expect(world.callsOf("release")).toHaveLength(1);
    expect(await chat.writes()).toEqual(["failed"]);
  });

  test("whose step keeps throwing is unknown until that step works", async () => {
    const { chat } = await Chat.atSummary("rebook");
    world.steer("pay", faults.throwBefore, faults.throwBefore);
    await chat.say("yes");
    expect(await chat.writes()).toEqual(["unknown"]);
    await chat.ringAlarm();
    expect(world.written).toEqual(STEPS);
  });

  test("whose undoing fails does not say that nothing was changed", async () => {
    const { chat } = await Chat.atSummary("rebook");
    world.steer("release", faults.fail);
    world.steer("refund", faults.fail, faults.fail);
    expect((await chat.say("yes")).text).not.toMatch(/nothing was changed/);
    expect(await chat.writes()).toEqual(["unknown"]);

    passTime(MINUTE);
    await chat.ringAlarm();
    expect(world.written).toEqual(UNDONE);
  });

  async function atSummaryOf(run) {
    const custom = choreography({ ...rebook, name: "custom", run });
    const steps = function* ({ confirm, perform }) {
      yield* perform(yield* confirm(custom, {}, say("Go ahead?")));
    };
    deploy({ flows: { trial: trial(steps) }, tools: [...tools, custom] });
    return (await Chat.atSummary("begin")).chat;
  }

  test("that returns nothing is settled after a crash too", async () => {
    const chat = await atSummaryOf(async (_, { step, ...context }) => {
      await step("hold", { run: stepOf("hold", context) });
    });
    await crashAndRecover(chat, "hold", "after");
    expect(await chat.writes()).toEqual(["ok"]);
  });

  test("runs a step each time that a loop comes to its name", async () => {
    const chat = await atSummaryOf(async (_, { step, ...context }) => {
      for (const seat of ["first seat", "second seat"]) await step("hold", { run: stepOf(seat, context) });
      return {};
    });
    await crashAndRecover(chat, "second seat", "before");
    expect(world.written).toEqual(["first seat", "second seat"]);
  });
});
