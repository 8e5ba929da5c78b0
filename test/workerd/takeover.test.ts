import { describe, expect, test } from "vitest";
import { faults, world } from "../support/world.ts";
import { Chat } from "./harness/chat.ts";

/** Says yes, and takes the conversation over while that turn is inside a tool. */
async function takeOverIn(chat: Chat, tool: string) {
  const held = world.hold(tool);
  const yes = chat.post({ text: "yes" });
  await held.reached();
  expect((await chat.takeOver()).body.owner).toBe("operator");
  return { yes, release: held.release };
}

describe("a takeover", () => {
  test("silences the agent, and lets the operator speak", async () => {
    const { chat } = await Chat.atSummary();
    expect((await chat.operator("/messages", { id: "o1", text: "Hi" })).status).toBe(409);
    await chat.takeOver();
    await chat.operator("/messages", { id: "o1", text: "Hi, this is Ada." });
    await chat.operator("/messages", { id: "o1", text: "Hi, this is Ada." });

    expect((await chat.post({ text: "yes" })).body).toMatchObject({
      messages: [{ role: "customer" }],
      owner: "operator",
    });
    expect((await chat.messages(2)).map(({ role }) => role)).toEqual(["operator", "customer"]);
    expect(world.orders).toEqual([]);
  });

  test("voids the summary, which the hand-back shows anew", async () => {
    const { chat, summary } = await Chat.atSummary();
    await chat.takeOver();
    await chat.say("yes");
    await chat.handBack();
    expect((await chat.last()).consent).toBeDefined();

    await chat.press(summary, "Confirm");
    await chat.say("yes", { seen: summary.seq });
    expect(world.orders).toEqual([]);
    await chat.say("yes");
    expect(world.orders).toHaveLength(1);
  });

  test.each(["priceOf", "authorize"])("in mid-turn, during %s, stops the write and voids the yes", async (tool) => {
    const { chat } = await Chat.atSummary();
    const { yes, release } = await takeOverIn(chat, tool);
    release();
    expect((await yes).body).toMatchObject({ messages: [{ role: "customer" }], owner: "operator" });

    await chat.handBack();
    expect((await chat.last()).consent).toBeDefined();
    expect(world.callsOf("placeOrder")).toEqual([]);
  });

  test("stops the write even if it is handed back before the turn goes on", async () => {
    const { chat } = await Chat.atSummary();
    const { yes, release } = await takeOverIn(chat, "authorize");
    const handedBack = chat.handBack();
    await chat.inspect();
    release();
    await Promise.all([yes, handedBack]);
    expect(world.callsOf("placeOrder")).toEqual([]);
  });

  test("during a write holds its outcome back, and the hand-back tells it once", async () => {
    const { chat } = await Chat.atSummary();
    const { yes, release } = await takeOverIn(chat, "placeOrder");
    release();
    expect((await yes).body.messages).toHaveLength(1);
    expect(await chat.writes()).toEqual(["ok"]);

    await chat.say("cancel that");
    await chat.hibernate();
    await chat.handBack();
    await chat.say("hello");
    expect((await chat.messages()).filter(({ text }) => text.includes("W-1001"))).toHaveLength(1);
    expect(world.orders).toHaveLength(1);
  });

  test("holds back what an operator settles meanwhile", async () => {
    const { chat } = await Chat.atSummary();
    world.steer("placeOrder", faults.throwAfter);
    const { seq } = await chat.say("yes");
    await chat.takeOver();
    await chat.settle({ ok: true, result: { number: "W-1001" } });
    expect(await chat.messages(seq)).toEqual([]);
    await chat.handBack();
    expect((await chat.last()).text).toContain("W-1001");
  });

  test("survives a crash", async () => {
    const { chat } = await Chat.atSummary();
    await chat.takeOver();
    await chat.crash();
    expect(await chat.say("yes")).toBeUndefined();
    expect(world.orders).toEqual([]);
  });

  test("is not undone by a hand-back that was asked for before it", async () => {
    const { chat } = await Chat.atSummary();
    await chat.say("I want to talk to a person");
    const lookup = world.hold("priceOf");
    const turn = chat.say("make it 3");
    await lookup.reached();
    const handedBack = chat.handBack();
    await chat.inspect();
    await chat.takeOver();
    lookup.release();
    await Promise.all([turn, handedBack]);
    expect((await chat.inspect()).owner).toBe("operator");
  });

  test("or a hand-back that changes nothing is a conflict", async () => {
    const chat = await Chat.start();
    expect((await chat.handBack()).body.code).toBe("conflict");
    await chat.takeOver();
    expect((await chat.takeOver()).body.code).toBe("conflict");
  });
});
