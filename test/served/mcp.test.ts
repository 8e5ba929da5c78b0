import { randomUUID } from "node:crypto";
import { sign } from "hono/jwt";
import { createClient, createOperatorClient } from "saydo/client";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startBackend, TOKEN } from "../mcp/backend.ts";
import { startWorker } from "./worker.ts";

const secret = randomUUID();
const backend = await startBackend();
let server: Awaited<ReturnType<typeof startWorker>>;

beforeAll(async () => {
  const variables = { MCP_URL: backend.url, MCP_TOKEN: TOKEN, IDENTITY_SECRET: secret, OPERATOR_TOKEN: secret };
  server = await startWorker(variables, "test/served/mcp-worker.ts");
});
afterAll(async () => {
  backend.close();
  await server.remove();
});

const cases = ["stateless", "session"].flatMap((name) => [
  [name, "A-1001", undefined, "ok", 1],
  [name, "A-1002", undefined, "failed", 0],
  [name, "A-1001", "missing", "failed", 0],
  [name, "A-1001", "throw", "unknown", 1],
  [name, "A-1001", "drop", "unknown", 1],
]);

test.each(cases)(
  "from workerd to a %s server, %s with the fault %s is %s",
  async (name, number, fault, status, made) => {
    const { url } = server.access;
    const { state } = backend;
    const identity = await sign({ sub: "kim", exp: Date.now() / 1_000 + 600 }, secret, "HS256");
    const chat = await createClient({ url }).start({ agent: "shop", identity });
    Object.assign(state, { sessions: name === "session", fault, cancelled: [] });

    const summary = await chat.send({ text: `refund ${number}` });
    expect(summary.messages.at(-1).text).toMatch(/^Cancel A-100\d and refund \$(80|25)\.00\?/);
    await chat.send({ text: "yes" });
    const { ledger } = await createOperatorClient({ url, token: secret }).conversation(chat.key.id).inspect();
    const [write] = ledger.filter(({ writes }) => writes);
    expect(write.status).toBe(status);
    const sent = { number, refund_cents: 8_000, customer_id: "kim", request_id: write.idempotencyKey };
    expect(state.cancelled).toEqual(Array(made).fill(sent));
    await vi.waitUntil(() => state.open.size === 0, 30_000);
  },
);
