import { Hono } from "hono";
import type { Agent } from "../agent/agent.ts";
import { type Problem, problem } from "../protocol/problem.ts";
import { customerMessage, historyQuery, newConversation } from "../protocol/requests.ts";
import { SUBPROTOCOL } from "../protocol/socket.ts";
import { chooseLocale } from "../turn/situation.ts";
import { asCustomer, conversationToken, customerOf, subprotocolsOf } from "./auth.ts";
import type { Bound } from "./environment.ts";
import { bodyOf, must, problemResponse, queryOf } from "./http.ts";

export function customerRoutes(agents: ReadonlyMap<string, Agent>) {
  return new Hono<Bound>()
    .post("/", async (c) => {
      const { identity, ...wanted } = await bodyOf(c, newConversation);
      const agent = agents.get(wanted.agent);
      if (!agent) return problemResponse(problem("unknown_agent", `Choose from: ${[...agents.keys()].join(", ")}.`));
      const customer = identity === undefined ? undefined : await customerOf(identity, c.env.IDENTITY_SECRET);

      const id = crypto.randomUUID();
      const locale = chooseLocale(agent, wanted.locale);
      const info = {
        id,
        agent: agent.name,
        locale,
        timeZone: wanted.timeZone ?? agent.timeZone,
        createdAt: Date.now(),
      };
      await c.env.CONVERSATIONS.getByName(id).create(info, customer);
      return c.json({ id, token: await conversationToken(c.env.SAYDO_SECRET, id), locale }, 201);
    })

    .post("/:id/messages", asCustomer, async (c) => {
      const message = await bodyOf(c, customerMessage);
      const { messages, owner } = must(await c.env.CONVERSATIONS.getByName(c.req.param("id")).send(message));
      return c.json({ messages, owner });
    })

    .get("/:id/messages", asCustomer, async (c) => {
      const { after } = queryOf(c, historyQuery);
      return c.json(must(await c.env.CONVERSATIONS.getByName(c.req.param("id")).history(after)));
    })

    .get("/:id/socket", asCustomer, async (c) => {
      queryOf(c, historyQuery);
      if (c.req.header("upgrade")?.toLowerCase() !== "websocket") {
        return problemResponse(problem("upgrade_required", "Connect with a WebSocket."));
      }
      const response = await c.env.CONVERSATIONS.getByName(c.req.param("id")).fetch(c.req.raw);
      if (!response.webSocket) return problemResponse(await response.json<Problem>());
      // A browser drops a socket unless the server names one of the subprotocols that it offered.
      const headers = subprotocolsOf(c).includes(SUBPROTOCOL) ? { "sec-websocket-protocol": SUBPROTOCOL } : undefined;
      return new Response(null, { status: 101, webSocket: response.webSocket, headers });
    });
}
