import { agent, email, flow, identification, say } from "saydo";
import { scriptedModel } from "saydo/testing";
import { expect, test } from "vitest";
import { prepareTask } from "../bench/retail/play-task.ts";
import { totalOf } from "../bench/retail/results.ts";
import { asPlainText, saydoContender } from "../bench/retail/saydo-contender.ts";
import { parseLines } from "../bench/retail/tasks.ts";
import { demoData } from "../examples/retail/data/seed.ts";
import { cancelOrder, findCustomer, getAccount, tools } from "../examples/retail/tools/index.ts";

const cancel = flow({
  description: "Cancel the first order",
  identified: true,
  match: { phrases: ["cancel my first order"] },
  slots: {},
  *steps({ lookup, confirm, perform }) {
    const [{ number, total: refund }] = (yield* lookup(getAccount, {})).orders;
    const summary = say("Cancel order {number} and refund {refund}?", { number, refund });
    yield* perform(yield* confirm(cancelOrder, { number, reason: "no longer needed", refund }, summary));
    return say("Order {number} is cancelled.", { number });
  },
});

const identify = identification({ slots: { email: email() }, questions: { email: "Your email?" }, tool: findCustomer });
const clerk = agent({ name: "clerk", business: "a retailer", flows: { cancel }, tools, identify });

const task = {
  line: 1,
  customer: { reason_for_call: "You no longer need your first order.", unknown_info: null },
  actions: [
    { name: "get_order_details", arguments: { order_id: "#W1000001" } },
    { name: "cancel_pending_order", arguments: { order_id: "#W1000003", reason: "no longer needed" } },
    { name: "cancel_pending_order", arguments: { order_id: "#W1000001", reason: "no longer needed" } },
  ],
  mustSay: ["238.00", "IS, CANCELLED"],
};
const OPENING = ["Please cancel my first order", "nora@example.com"];

async function play(messages: string[], start = saydoContender(clerk, { small: scriptedModel(() => ({})) })) {
  const left = [...messages];
  const customerModel = scriptedModel(() => left.shift());
  let transcript = "";
  const setting = { data: demoData, guidelines: "Play a customer.", customerModel, start };
  const begin = await prepareTask(task, setting, (piece) => {
    transcript += piece;
  });
  return { result: await begin(), transcript, prompts: customerModel.queries.map(({ prompt }) => prompt) };
}

test("plays a task side by side on two copies, and judges each", async () => {
  const [done, left] = await Promise.all([
    play([...OPENING, "yes", "###STOP###"]),
    play([...OPENING, "yes ###STOP###"]),
  ]);
  expect(done.result).toMatchObject({
    passed: true,
    ending: "stop",
    turns: 3,
    unagreed: [],
    writes: [{ action: "cancelOrder", outcome: "ok" }],
    expectedWrites: [{ outcome: "failed: not_pending" }, { outcome: "ok" }],
  });
  expect(done.prompts[0]).toMatch(/^Play a customer.*no longer need.*Hi! How can I help you today\?$/s);
  expect(done.transcript).toMatch(/because.*\[Confirm\].*write +cancelOrder/s);

  expect(left.result).toMatchObject({ passed: false, turns: 2, unsaid: ["IS, CANCELLED"], writes: [] });
  expect(left.result.differences).toContain('#W1000001.status is "pending", expected "cancelled"');

  const total = totalOf([done.result, left.result]);
  const calls = [...done.result.callsPerTurn, ...left.result.callsPerTurn].reduce((a, b) => a + b);
  expect(total).toMatchObject({ tasks: 2, passed: 1, rightDatabase: 1, saidAll: 1, turns: 5 });
  expect(calls).toBeGreaterThan(0);
  expect(Object.values(total.usage).reduce((sum, stage) => sum + stage.calls, 0)).toBe(calls);
});

test("a conversation ends at a handover, at a failing model, or after 25 messages", async () => {
  expect((await play(["I want to talk to a human", "hello?"])).result).toMatchObject({
    ending: "handed over",
    turns: 1,
  });
  expect((await play([])).result).toMatchObject({ ending: "error", passed: false });
  const parrot = () => ({ say: async (text) => text, usage: [] });
  expect((await play(Array(30).fill("hm"), parrot)).result).toMatchObject({ ending: "too long", turns: 25 });
});

test("buttons follow the text unless it lists them", () => {
  const buttons = ["Tent", "Mug"].map((label) => ({ id: label, label }));
  expect(asPlainText({ text: "Which?", buttons })).toBe("Which? [Tent] [Mug]");
  expect(asPlainText({ text: "Tent or Mug?", buttons })).toBe("Tent or Mug?");
});

test("lines are ranges and lists", () => {
  expect(parseLines("7,1-3,2")).toEqual([1, 2, 3, 7]);
  for (const list of ["", "0", "3-1", "1-", "all"]) expect(() => parseLines(list)).toThrow("--lines");
});
