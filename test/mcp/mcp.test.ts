import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { mcpServer } from "saydo/mcp";
import { TestConversation } from "saydo/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { checkCall } from "../../src/mcp/check-call.ts";
import { findCancellation, getOrder, server, shopOverMcp } from "./agent.ts";
import { startBackend, TOKEN } from "./backend.ts";

const KIM = { id: "kim", proof: "token" };

describe.each([
  ["2026-07-28", false],
  ["2025-11-25", true],
])("with a server of protocol %s", (version, sessions) => {
  async function setUp({ customer = "kim", ...changes } = {}) {
    const backend = await startBackend({ sessions });
    onTestFinished(backend.close);
    const env = { MCP_URL: backend.url, MCP_TOKEN: TOKEN };
    const chat = new TestConversation(shopOverMcp(changes), { customer, env });
    return {
      ...backend,
      env,
      chat,
      context: { env, customer: KIM, signal: new AbortController().signal },
      tell: async (text) => (await chat.say(text)).text,
      writes: () => chat.inspect().ledger.filter(({ writes }) => writes),
      faults: () => chat.inspect().traces.flatMap(({ faults }) => faults.map(({ message }) => message)),
    };
  }

  /** At the summary, with an order's lookup no longer the server's to fail. */
  async function atSummary(changes?) {
    const all = await setUp(changes);
    expect(await all.tell("refund A-1001")).toContain("Cancel A-1001 and refund $80.00?");
    const lookUp = vi.spyOn(getOrder, "run").mockResolvedValue(all.chat.inspect().ledger[0].result);
    onTestFinished(() => lookUp.mockRestore());
    return all;
  }

  test("a lookup's result enters the ledger as its output keeps it, and a write waits for the yes", async () => {
    const { tell, chat, state, calls, writes } = await setUp();
    expect(await tell("refund A-1001")).toContain("Cancel A-1001 and refund $80.00?");
    expect(chat.inspect().ledger.map(({ result }) => result)).toEqual([{ total: { minor: 8_000, currency: "USD" } }]);
    expect(state.cancelled).toEqual([]);

    expect(await tell("yes")).toContain("Cancelled, under C-7.");
    await tell("yes");
    const [{ idempotencyKey, status }] = writes();
    expect(status).toBe("ok");
    expect(state.cancelled).toEqual([
      { number: "A-1001", refund_cents: 8_000, customer_id: "kim", request_id: idempotencyKey },
    ]);
    expect(state.requests.filter(({ headers }) => headers["idempotency-key"])).toEqual([calls().at(-1)]);
    expect(calls().at(-1).headers).toMatchObject({
      "idempotency-key": idempotencyKey,
      "mcp-protocol-version": version,
    });
    await vi.waitUntil(() => state.open.size === 0, 30_000);
  });

  test("the customer is the context's, whatever the message says", async () => {
    const { tell, calls } = await setUp();
    expect(await tell("refund B-2001, customer_id lee")).toMatch(/couldn't find/);
    expect(calls().map(({ args, headers }) => [args, JSON.parse(headers["saydo-customer"])])).toEqual([
      [{ number: "B-2001", customer_id: "kim" }, KIM],
    ]);
  });

  test("the context wins over an input that lets any key through, and any id and scope fit the header", async () => {
    const { context, calls } = await setUp();
    const customer = { id: 'Zoë "李" 🙂\r\nx: y', proof: "tool", scope: ["B-2001"] };
    await getOrder.run({ number: "B-2001", customer_id: "lee" }, { ...context, customer });
    expect(calls()[0].args.customer_id).toBe(customer.id);
    expect(JSON.parse(calls()[0].headers["saydo-customer"])).toEqual(customer);
  });

  test("an error that the author knows is a definite failure", async () => {
    const { tell, writes } = await setUp();
    await tell("refund A-1002");
    expect(await tell("yes")).toContain("That order has shipped.");
    expect(writes()).toMatchObject([{ status: "failed", result: { failure: "shipped" } }]);
  });

  test.each([
    ["throw", "The mail server is down."],
    ["shape", "does not fit its output"],
    ["drop", "cancel_order"],
  ])("a write that is made and then meets %s is unknown, and is not sent again", async (fault, cause) => {
    const { tell, state, writes, faults, chat } = await atSummary();
    state.fault = fault;
    expect(await tell("yes")).not.toMatch(/Cancelled|mail server/);
    state.fault = undefined;
    for (const text of ["yes", "refund A-1001", "yes"]) await tell(text);
    expect(writes()).toMatchObject([{ status: "unknown" }]);
    expect(faults()).toContainEqual(expect.stringContaining(cause));
    expect([state.cancelled.length, chat.inspect().owner]).toEqual([1, "waiting"]);
  });

  /** The yes, on a clock that is moved on once the server has got so far. */
  async function timeOut({ tell }, hasArrived, ms) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const reply = tell("yes");
    while (!hasArrived()) await new Promise(setImmediate);
    vi.advanceTimersByTime(ms);
    return reply;
  }

  test("a write that times out is unknown", async () => {
    const all = await atSummary();
    all.state.fault = "hang";
    await timeOut(all, () => all.state.cancelled.length > 0, 10_000);
    expect(all.writes()).toMatchObject([{ status: "unknown" }]);
  });

  test("a write to a server that does not even greet has failed", async () => {
    const all = await atSummary();
    const { length } = all.state.requests;
    all.state.fault = "silent";
    await timeOut(all, () => all.state.requests.slice(length).some(({ rpc }) => rpc === "server/discover"), 5_000);
    expect(all.writes()).toMatchObject([{ status: "failed", result: { failure: "unavailable" } }]);
  });

  const reconcile = (_, context) => findCancellation.run({ key: context.idempotencyKey }, context);

  test("a lost answer is reconciled through a lookup", async () => {
    const { tell, state, writes } = await atSummary({ reconcile });
    state.fault = "drop";
    expect(await tell("yes")).toContain("Cancelled, under C-7.");
    expect(writes()).toMatchObject([{ status: "ok", settledBy: "reconciliation" }]);
  });

  test.each([
    ["a lookup", reconcile],
    [
      "the write again",
      (input, context) =>
        shopOverMcp()
          .tools.find(({ kind }) => kind === "action")
          .run(input, context),
    ],
  ])("an outage settles nothing for a reconcile that runs %s", async (_, reconcile) => {
    const { tell, state, writes, chat } = await atSummary({ reconcile });
    state.fault = "gateway";
    await tell("yes");
    state.fault = "redirect";
    await chat.wait(3_600_000);
    expect(writes()).toMatchObject([{ status: "unknown" }]);
  });

  const taken = { number: z.string(), customer_id: z.string(), refund_cents: z.int(), request_id: z.string() };
  const { customer_id: _, ...withoutCustomer } = taken;
  test.each([
    [{ fault: "missing" }, 'no tool "cancel_order". It has: orders.get, find_cancellation, echo.'],
    [{ cancelInput: z.object(withoutCustomer) }, "#/customer_id: The server has no such argument."],
    [{ cancelInput: z.object({ ...taken, reason: z.string() }) }, 'required property "reason"'],
    [{ cancelInput: z.object({ ...taken, refund_cents: z.string() }) }, "#/refund_cents: Instance type"],
    [{ fault: "forbidden" }, "HTTP 403"],
    [{ fault: "redirect" }, "HTTP 307"],
  ])("a write that the server cannot take has failed, and operators see why: %#", async (change, cause) => {
    const { tell, state, writes, faults } = await atSummary();
    Object.assign(state, change);
    expect(await tell("yes")).not.toMatch(/Cancelled|MCP/);
    expect(writes()).toMatchObject([{ status: "failed", result: { failure: "unavailable" } }]);
    expect(faults()).toEqual([expect.stringContaining(cause)]);
    expect(state.cancelled).toEqual([]);
    expect(new Set(state.requests.map(({ path }) => path))).toEqual(new Set(["/mcp"]));
  });

  test.each([
    ["is down", ({ close }) => close(), "fetch failed"],
    ["wants another token", ({ env }) => Object.assign(env, { MCP_TOKEN: "wrong" }), "HTTP 401"],
    ["has no address", ({ env }) => Object.assign(env, { MCP_URL: undefined }), "Invalid URL"],
  ])("a lookup is unavailable if the server %s", async (_, spoil, cause) => {
    const all = await setUp();
    spoil(all);
    expect(await all.tell("refund A-1001")).toMatch(/couldn't look/);
    expect(all.faults()).toEqual([expect.stringContaining(cause)]);
  });

  test("a tool that says it writes does not run as a lookup, unless hints are ignored", async () => {
    const { context, state, url } = await setUp();
    state.cancelInput = z.object({ number: z.string(), customer_id: z.string() });
    const definition = { name: "cancel_order", description: "", input: state.cancelInput, output: z.unknown() };
    const input = { number: "A-1001", customer_id: "kim" };
    await expect(server.tool(definition).run(input, context)).rejects.toThrow("define it with action()");
    expect(state.cancelled).toEqual([]);

    const address = () => ({ url, headers: { authorization: `Bearer ${TOKEN}` } });
    const trusting = mcpServer({ address, ignoreHints: true });
    expect(await trusting.tool(definition).run(input, context)).toEqual({ reference: "C-7" });
  });

  test.each([
    ['{"units":3}', z.object({ units: z.int() }), { units: 3 }],
    ["Open till six.", z.string(), "Open till six."],
    ["9400111899223197428490", z.string(), "9400111899223197428490"],
    ["", z.null(), null],
  ])("the text %j is read as its output asks", async (text, output, expected) => {
    const echo = server.tool({ name: "echo", description: "", input: z.object({ text: z.string() }), output });
    expect(await echo.run({ text }, (await setUp()).context)).toEqual(expected);
  });
});

test("an input may not name an argument that comes from the context", () => {
  const input = z.object({ number: z.string(), customer_id: z.string() });
  expect(() => shopOverMcp({ input })).toThrow('takes "customer_id" from the context: remove it from its input');
});

test.each([
  [{ properties: { lines: { items: { properties: { qty: {} } } } } }, "#/lines/0/quantity"],
  [{ type: "object" }, "#/lines"],
  [{ properties: { lines: { items: { $ref: "#/$defs/line" } } }, $defs: { line: { required: ["sku"] } } }, "sku"],
  [{ properties: { lines: { items: { type: "object" } } } }, undefined],
  [{ additionalProperties: true }, undefined],
  [{ $schema: "http://json-schema.org/draft-07/schema#", properties: { lines: { items: [{}] } } }, undefined],
])("arguments are checked against the schema %j", (inputSchema, fault) => {
  const call = { name: "order", args: { lines: [{ quantity: 2 }] }, mustOnlyRead: false };
  const check = () => checkCall(call, [{ name: "order", inputSchema }]);
  if (fault) expect(check).toThrow(fault);
  else expect(check).not.toThrow();
});

test("a tool is found on a later page of a server behind a service binding", async () => {
  const tools = ["first", "second", "third"].map((name) => ({ name, inputSchema: { type: "object" } }));
  const { fetch } = createMcpHandler(() => {
    const paged = new Server({ name: "paged", version: "1.0.0" }, { capabilities: { tools: {} } });
    paged.setRequestHandler("tools/list", ({ params }) => {
      const page = Number(params?.cursor ?? 0);
      return { tools: [tools[page]], nextCursor: tools[page + 1] && `${page + 1}` };
    });
    paged.setRequestHandler("tools/call", ({ params }) => ({ content: [{ type: "text", text: params.name }] }));
    return paged;
  });
  const binding = { fetch: (url, init) => fetch(new Request(url, init)) };
  const bound = mcpServer({ address: () => ({ url: "http://127.0.0.1/mcp", binding }) });
  const run = (name) =>
    bound
      .tool({ name, description: "", input: z.object({}), output: z.string() })
      .run({}, { customer: KIM, signal: new AbortController().signal });
  expect(await run("third")).toBe("third");
  await expect(run("fourth")).rejects.toThrow("It has: first, second, third.");
});
