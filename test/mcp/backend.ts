import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createMcpHandler, McpServer, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import * as z from "zod";

export const TOKEN = "the-token-of-the-test-backend";

const result = (data) => ({ content: [{ type: "text", text: JSON.stringify(data) }], structuredContent: data });
const error = (text) => ({ content: [{ type: "text", text }], isError: true });
const never = () => new Promise(() => {});

/**
 * A shop's MCP server on the official SDK, on 127.0.0.1. With `sessions` it speaks the protocol of 2025.
 * `state.fault` says how it goes wrong, and `state.cancelInput` replaces a schema.
 */
export async function startBackend({ sessions = false } = {}) {
  const state = { sessions, fault: undefined, cancelInput: undefined, cancelled: [], requests: [], open: new Map() };
  const orders = [
    { number: "A-1001", customer: "kim", cents: 8_000, cost: 3_100 },
    { number: "A-1002", customer: "kim", cents: 2_500, cost: 900, shipped: true },
    { number: "B-2001", customer: "lee", cents: 9_900, cost: 4_000 },
  ];
  const ofOrder = z.object({ number: z.string(), customer_id: z.string() });
  const find = ({ number, customer_id }) =>
    orders.find((order) => order.number === number && order.customer === customer_id);

  async function cancel(args) {
    if (find(args).shipped) return error("already_shipped");
    state.cancelled.push(args);
    if (state.fault === "throw") throw new Error("The mail server is down.");
    if (state.fault === "hang") await never();
    if (state.fault === "drop") http.closeAllConnections();
    return result(state.fault === "shape" ? { id: 7 } : { reference: "C-7" });
  }

  function build() {
    const server = new McpServer({ name: "shop", version: "1.0.0" });
    server.registerTool("orders.get", { inputSchema: ofOrder, annotations: { readOnlyHint: true } }, (args) =>
      find(args) ? result(find(args)) : error("no_such_order"),
    );
    server.registerTool("find_cancellation", { inputSchema: z.object({ key: z.string() }) }, ({ key }) =>
      state.cancelled.some(({ request_id }) => request_id === key) ? result({ reference: "C-7" }) : error("none"),
    );
    server.registerTool("echo", { inputSchema: z.object({ text: z.string() }) }, ({ text }) => ({
      content: [{ type: "text", text }],
    }));
    const inputSchema = state.cancelInput ?? ofOrder.extend({ refund_cents: z.int(), request_id: z.string() });
    if (state.fault !== "missing")
      server.registerTool("cancel_order", { inputSchema, annotations: { destructiveHint: true } }, cancel);
    return server;
  }

  async function inSession(request) {
    let transport = state.open.get(request.headers.get("mcp-session-id"));
    if (!transport) {
      transport = new WebStandardStreamableHTTPServerTransport({
        sessionIdGenerator: () => crypto.randomUUID(),
        onsessioninitialized: (id) => state.open.set(id, transport),
        onsessionclosed: (id) => state.open.delete(id),
      });
      await build().connect(transport);
    }
    return transport.handleRequest(request);
  }

  const stateless = createMcpHandler(build);
  const serve = (request) => (state.sessions ? inSession(request) : stateless.fetch(request));
  function answer(request, rpc) {
    if (request.headers.get("authorization") !== `Bearer ${TOKEN}`) return new Response("Who?", { status: 401 });
    if (state.fault === "silent") return never();
    if (state.fault === "redirect") return Response.redirect(`${url}/elsewhere`, 307);
    const status = rpc === "tools/call" && { forbidden: 403, gateway: 502 }[state.fault];
    return status ? new Response("No.", { status }) : serve(request);
  }

  const http = createServer(async (incoming, outgoing) => {
    const { method, headers } = incoming;
    const body = method === "POST" ? await buffer(incoming) : undefined;
    const { method: rpc = method, params } = body ? JSON.parse(`${body}`) : {};
    state.requests.push({ rpc, headers, path: incoming.url, args: params?.arguments });
    const response = await answer(new Request(url, { method, headers, body }), rpc);
    // A client that kept its connections might send its next request down one that "drop" has just cut.
    outgoing.writeHead(response.status, { ...Object.fromEntries(response.headers), connection: "close" });
    outgoing.flushHeaders();
    await pipeline(response.body ? Readable.fromWeb(response.body) : [], outgoing).catch(() => undefined);
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  const url = `http://127.0.0.1:${http.address().port}/mcp`;

  return {
    url,
    state,
    calls: () => state.requests.filter(({ rpc }) => rpc === "tools/call"),
    close() {
      http.close();
      http.closeAllConnections();
    },
  };
}
