import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { generateText } from "ai";
import { agent, email, flow, identification, say } from "saydo";
import { scriptedModel } from "saydo/testing";
import { expect, onTestFinished, test } from "vitest";
import { Meter } from "../bench/retail/meter.ts";
import { PhraseFile } from "../bench/retail/phrase-file.ts";
import { prepareTask } from "../bench/retail/play-task.ts";
import { freshCopy } from "../bench/retail/records.ts";
import { repeatedTokens } from "../bench/retail/repeated-prefix.ts";
import { tableOf } from "../bench/retail/report.ts";
import { totalOf } from "../bench/retail/results.ts";
import { asPlainText, saydoContender } from "../bench/retail/saydo-contender.ts";
import { parseLines } from "../bench/retail/tasks.ts";
import { sourceTools } from "../bench/retail/tool-agent/source-tools.ts";
import { toolsContender } from "../bench/retail/tool-agent/tools-contender.ts";
import { unbackedFigures } from "../bench/retail/unbacked-figures.ts";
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
    unbacked: [],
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

/** Each step is a text, or a list of tool calls as `[name, input]`. */
function toolCaller(...steps) {
  const requests = [];
  async function doGenerate(request) {
    const step = steps[requests.push(request) - 1];
    const isText = typeof step === "string";
    const callOf = ([toolName, input], at) => ({
      type: "tool-call",
      toolCallId: `${requests.length}-${at}`,
      toolName,
      input: JSON.stringify(input),
    });
    return {
      content: isText ? [{ type: "text", text: step }] : step.map(callOf),
      finishReason: { unified: isText ? "stop" : "tool-calls" },
      usage: { inputTokens: { total: 100 }, outputTokens: { total: 10 } },
      warnings: [],
    };
  }
  return { ...scriptedModel(() => ""), doGenerate, requests };
}

test("the tool-calling agent keeps its history, hears of its mistakes, and is judged like Saydo", async () => {
  const cancelling = (order_id) => [["cancel_pending_order", { order_id, reason: "no longer needed" }]];
  const model = toolCaller(
    "Your email?",
    [["find_user_id_by_email", { email: "nora@example.com" }]],
    [["get_order_details", {}]],
    "Refund $238.00?",
    cancelling("#W1000003"),
    cancelling("#W1000001"),
    "It is cancelled.",
  );
  const { result } = await play([...OPENING, "yes", "###STOP###"], toolsContender(model, "The policy."));
  expect(result).toMatchObject({ passed: true, callsInRowPerTurn: [1, 3, 3], tokensPerTurn: [110, 330, 330] });
  expect(result.writes).toEqual(result.expectedWrites);

  const { prompt, tools, temperature } = model.requests.at(-1);
  expect([prompt.length, prompt[0].content, tools.length, temperature]).toEqual([14, "The policy.", 16, 0]);
  const outputs = prompt.filter(({ role }) => role === "tool").map(({ content }) => content[0].output.value);
  expect(outputs).toMatchObject([
    "nora",
    expect.stringContaining("order_id"),
    "Error: That can only be done while an order is pending and its items are unchanged.",
    { status: "cancelled", cancel_reason: "no longer needed" },
  ]);

  const total = totalOf([result]);
  expect(total).toMatchObject({ tokens: 770, medianTokensPerTurn: 330, medianCallsInRow: 3, unbackedFigures: null });
  const saydo = (await play([...OPENING, "yes", "###STOP###"])).result;
  const runs = [
    { contender: "saydo", total: totalOf([saydo]), tasks: [saydo] },
    { contender: "tools", total, tasks: [result] },
  ];
  expect(tableOf(runs)).toMatch(/Figures without a receipt +\| 0 +\| not checked/);
  expect(() => tableOf([runs[0], { ...runs[1], tasks: [] }])).toThrow("same lines");
});

test("a transfer ends the tool-calling agent's conversation, and so does a loop", async () => {
  const transfer = toolCaller([["transfer_to_human_agents", { summary: "Wants a person" }]]);
  expect((await play(OPENING, toolsContender(transfer, "."))).result).toMatchObject({
    ending: "handed over",
    turns: 1,
  });
  const loop = toolCaller(...Array(50).fill([["list_all_product_types", {}]]));
  expect((await play(OPENING, toolsContender(loop, "."))).result).toMatchObject({
    ending: "no reply",
    callsPerTurn: [40],
  });
});

test("the source's tools give the source's records, and run in the order of their calls", async () => {
  const tools = sourceTools(await freshCopy(demoData), () => {});
  const call = (name, input) => tools[name].execute(input);
  expect(await call("find_user_id_by_name_zip", { first_name: "nora", last_name: "Lindqvist", zip: "97205" })).toBe(
    "nora",
  );
  expect(await call("get_order_details", { order_id: "W1" })).toBe("Error: Order not found");
  const jacket = { item_id: "7104", options: { color: "navy", size: "L" }, available: false, price: 94.5 };
  expect(await call("get_item_details", { item_id: "7104" })).toEqual(jacket);
  expect(await call("get_product_details", { product_id: "7100" })).toMatchObject({ variants: { 7104: jacket } });
  expect(await call("calculate", { expression: "(0.1 + 0.2) * 3" })).toBe("0.9");
  expect(await call("calculate", { expression: "two" })).toMatch(/^Error/);

  const order_id = "#W1000001";
  const address = { address1: "1 Elm St", address2: "", city: "Austin", state: "TX", country: "USA", zip: "73301" };
  const swap = { item_ids: ["7101"], new_item_ids: ["7103"], payment_method_id: "gift_card_1" };
  const [, order, user] = await Promise.all([
    call("modify_pending_order_items", { order_id, ...swap }),
    call("modify_pending_order_address", { order_id, ...address }),
    call("modify_user_address", { user_id: "nora", ...address }),
  ]);
  expect(order).toMatchObject({
    address,
    status: "pending (item modified)",
    payment_history: [{ amount: 238 }, { amount: 5.5 }],
  });
  expect(user).toMatchObject({ address, payment_methods: { gift_card_1: { balance: 54.5 } } });
});

test.each([0, 20])("calls side by side count once, when one of them takes %i ticks more", async (ticks) => {
  const meter = new Meter();
  const model = meter.wrap(
    scriptedModel(async ({ prompt }) => {
      for (let tick = 0; prompt === "b1" && tick < ticks; tick++) await setImmediate();
      return "ok";
    }),
  );
  async function chain(...prompts) {
    for (const prompt of prompts) await generateText({ model, prompt });
  }
  await Promise.all([chain("a1", "a2", "a3"), chain("b1", "b2")]);
  await chain("c");
  expect(meter.uses.map(({ round }) => round)).toEqual([1, 1, 2, 2, 3, 4]);
});

test("a prefix counts from its second use, in any order", () => {
  const uses = ["abcd", "xyz", "abcdef", "abX"].map((request) => ({ request, inputTokens: request.length * 10 }));
  expect([repeatedTokens(uses), repeatedTokens(uses.toReversed())]).toEqual([60, 60]);
});

test("a figure is unbacked without a receipt, in digits or in words", () => {
  const text = "You get $12.50 in 5 days, less twenty dollars. I left out “size 44”.";
  expect(unbackedFigures({ text, receipts: [{ start: 8, end: 14 }] }, ["in size 44"])).toEqual(["5", "twenty dollars"]);
});

test("a saved phrasebook spares the next run its rewording, but not another conversation of the same run", async () => {
  const folder = mkdtempSync(join(tmpdir(), "phrases-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "phrases.json");
  async function composeCalls(phrases) {
    const small = scriptedModel(({ stage, sections }) => (stage === "compose" ? { text: sections.line } : {}));
    const start = saydoContender(clerk, { small }, () => phrases.copy());
    return (await play([...OPENING, "###STOP###"], start)).result.usage.compose?.calls ?? 0;
  }
  const cold = new PhraseFile(file);
  expect([await composeCalls(cold), await composeCalls(cold)]).toEqual([2, 2]);
  cold.save();
  expect(await composeCalls(new PhraseFile(file))).toBe(0);
  writeFileSync(file, "{}");
  expect(() => new PhraseFile(file)).toThrow("no phrasebook");
});
