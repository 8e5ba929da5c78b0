import { say } from "saydo";
import { describe, expect, test } from "vitest";
import { MINUTE, trial } from "../support/depot.ts";
import { charge, dollars } from "../support/tools.ts";
import { world } from "../support/world.ts";
import { Chat, passTime } from "./harness/chat.ts";
import { deploy } from "./harness/worker.ts";

async function awaitingApproval() {
  const { chat } = await Chat.atSummary("order 30 lamps for tomorrow");
  expect((await chat.inspect()).state.approvals).toEqual([]);
  await chat.say("yes");
  return chat;
}

describe("an action that needs approval", () => {
  test("waits after the yes, and runs once when it is granted", async () => {
    const chat = await awaitingApproval();
    await chat.say("yes");
    const { owner, state } = await chat.inspect();
    expect(owner).toBe("waiting");
    expect(state.approvals).toMatchObject([{ calls: [{ action: "placeOrder", input: { total: dollars(1_200) } }] }]);
    expect(world.orders).toEqual([]);

    const approve = () => chat.operator(`/approvals/${state.approvals[0].id}`, { approved: true });
    const answers = await Promise.all([approve(), approve()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(world.orders).toMatchObject([{ quantity: 30 }]);
    expect((await chat.last()).text).toContain("W-1001");
  });

  test("does not run when it is refused", async () => {
    const chat = await awaitingApproval();
    await chat.approve(false);
    expect((await chat.last()).text).toMatch(/approve/);
    await chat.say("yes");
    expect(world.orders).toEqual([]);
  });

  test.each([true, false])("leaves nobody waiting for a person after the verdict %s", async (approved) => {
    const chat = await awaitingApproval();
    expect((await chat.approve(approved)).body.owner).toBe("agent");
  });

  test("still waits for a person whom the customer asked for meanwhile", async () => {
    const chat = await awaitingApproval();
    await chat.say("I want to talk to a person");
    await chat.approve();
    expect(await chat.inspect()).toMatchObject({ owner: "waiting", cause: "customer" });
  });

  test("needs a new yes and a new approval after the customer changes a value", async () => {
    const chat = await awaitingApproval();
    const [{ id }] = (await chat.inspect()).state.approvals;
    expect((await chat.say("make it 40")).consent).toBeDefined();
    await chat.say("yes");
    expect((await chat.operator(`/approvals/${id}`, { approved: true })).status).toBe(409);
    expect(world.orders).toEqual([]);
    await chat.approve();
    expect(world.orders).toMatchObject([{ quantity: 40 }]);
  });

  test("needs both anew after the price has moved", async () => {
    const chat = await awaitingApproval();
    world.prices.lamp = 5_000;
    await chat.approve();
    expect((await chat.last()).text).toContain("$1,500.00");
    await chat.say("yes");
    expect(world.orders).toEqual([]);
    await chat.approve();
    expect(world.orders).toMatchObject([{ total: dollars(1_500) }]);
  });

  test.each([
    ["has expired", () => passTime(31 * MINUTE)],
    ["was voided by a takeover", (chat) => chat.takeOver().then(chat.handBack)],
  ])("is not run on an approval alone when the yes %s", async (_, lapse) => {
    const chat = await awaitingApproval();
    await lapse(chat);
    await chat.approve();
    expect(world.orders).toEqual([]);
    await chat.say("yes");
    expect(world.orders).toHaveLength(1);
  });

  test.each(["never mind", "no", "no, don't"])("is not run after the customer has said %j", async (text) => {
    const chat = await awaitingApproval();
    await chat.say(text);
    await chat.operator("/approvals/1", { approved: true });
    expect(world.orders).toEqual([]);
  });

  test("can be one of two that are agreed before either runs", async () => {
    const steps = function* ({ confirm, perform }) {
      const agree = (fee) => confirm(charge, { fee }, say("Charge {fee}?", { fee }));
      const consents = [yield* agree(dollars(2_000)), yield* agree(dollars(3_000))];
      for (const consent of consents) yield* perform(consent);
    };
    deploy({ flows: { trial: trial(steps) } });
    const { chat } = await Chat.atSummary("begin");
    await chat.say("yes");
    await chat.say("yes");
    for (const approvals of [1, 2]) {
      await chat.approve();
      expect(world.writes).toHaveLength(approvals);
    }
  });
});
