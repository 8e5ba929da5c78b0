import { Hono } from "hono";
import type { Agent } from "../agent/agent.ts";
import { customerMessage, historyQuery, newConversation, rating } from "../protocol/requests.ts";
import { chooseLocale } from "../turn/situation.ts";
import { asCustomer, conversationToken, customerOf } from "./auth.ts";
import { call, openSocket } from "./conversation-stub.ts";
import type { Bound } from "./environment.ts";
import { agentIn, bodyOf, queryOf } from "./http.ts";

export function customerRoutes(agents: ReadonlyMap<string, Agent>) {
  return new Hono<Bound>()
    .post("/", async (c) => {
      const { identity, ...wanted } = await bodyOf(c, newConversation);
      const agent = agentIn(agents, wanted.agent);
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
      const { messages, owner } = await call(c, "send", await bodyOf(c, customerMessage));
      return c.json({ messages, owner });
    })

    .post("/:id/rating", asCustomer, async (c) => {
      const { score } = await bodyOf(c, rating);
      await call(c, "rate", score);
      return c.json({ score });
    })

    .get("/:id/messages", asCustomer, async (c) => c.json(await call(c, "history", queryOf(c, historyQuery).after)))
    .get("/:id/socket", asCustomer, (c) => openSocket(c, "customer"));
}
