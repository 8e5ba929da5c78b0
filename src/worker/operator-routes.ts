import { type Context, Hono } from "hono";
import { approvalVerdict, historyQuery, inboxQuery, operatorMessage, settlement } from "../protocol/requests.ts";
import { readInbox } from "../storage/shared/inbox.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import { asOperator } from "./auth.ts";
import type { Bound, ConversationStub } from "./environment.ts";
import { bodyOf, must, queryOf } from "./http.ts";

const stubOf = (c: Context<Bound>) => c.env.CONVERSATIONS.getByName(c.req.param("id") ?? "");

/** Does something to a conversation, and answers with how it then stands. */
async function change(
  c: Context<Bound>,
  act: (stub: ConversationStub) => Promise<object | undefined>,
): Promise<Response> {
  const stub = stubOf(c);
  must(await act(stub));
  const { owner, state } = must(await stub.inspect());
  return Response.json({ owner, state });
}

export const operatorRoutes = new Hono<Bound>()
  .use(asOperator)
  .get("/", async (c) => c.json(await readInbox(sharedData(c.env.DB).db, queryOf(c, inboxQuery))))
  .get("/:id", async (c) => Response.json(must(await stubOf(c).inspect())))
  .get("/:id/messages", async (c) => c.json(must(await stubOf(c).history(queryOf(c, historyQuery).after))))
  .post("/:id/messages", async (c) => c.json(must(await stubOf(c).reply(await bodyOf(c, operatorMessage)))))
  .post("/:id/takeover", (c) => change(c, (stub) => stub.takeOver()))
  .post("/:id/handback", (c) => change(c, (stub) => stub.handBack()))
  .post("/:id/approvals/:approval{[0-9]+}", async (c) => {
    const { approved } = await bodyOf(c, approvalVerdict);
    return change(c, (stub) => stub.approve(Number(c.req.param("approval")), approved));
  })
  .post("/:id/writes/:call{[0-9]+}", async (c) => {
    const outcome = await bodyOf(c, settlement);
    return change(c, (stub) => stub.settle(Number(c.req.param("call")), outcome));
  });
