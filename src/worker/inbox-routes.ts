import { type Context, Hono } from "hono";
import type { Arguments, Method } from "../durable-objects/conversation-object.ts";
import { inboxQuery } from "../protocol/operator.ts";
import { approvalVerdict, historyQuery, operatorMessage, settlement } from "../protocol/requests.ts";
import { readInbox } from "../storage/shared/inbox.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import { call, conversationOf, openSocket } from "./conversation-stub.ts";
import type { Bound } from "./environment.ts";
import { bodyOf, must, queryOf } from "./http.ts";

/** Does something to a conversation, and answers with how it then stands. */
async function change<Name extends Method>(c: Context<Bound>, method: Name, ...given: Arguments<Name>) {
  await call(c, method, ...given);
  return Response.json(await call(c, "standing"));
}

export const inboxRoutes = new Hono<Bound>()
  .get("/", async (c) => c.json(await readInbox(sharedData(c.env.DB).db, queryOf(c, inboxQuery))))
  .get("/:id", async (c) => Response.json(await call(c, "inspect")))
  .get("/:id/scenario", async (c) => c.json(must(await conversationOf(c).scenario())))
  .get("/:id/socket", (c) => openSocket(c, "operator"))
  .get("/:id/messages", async (c) => c.json(await call(c, "history", queryOf(c, historyQuery).after)))
  .post("/:id/messages", async (c) =>
    c.json(await call(c, "reply", await bodyOf(c, operatorMessage), c.get("operator"))),
  )
  .post("/:id/takeover", (c) => change(c, "takeOver", c.get("operator")))
  .post("/:id/handback", (c) => change(c, "handBack", c.get("operator")))
  .post("/:id/close", (c) => change(c, "close", c.get("operator")))
  .post("/:id/follow-up/done", (c) => change(c, "finishFollowUp"))
  .post("/:id/reviewed", (c) => change(c, "markReviewed"))
  .post("/:id/approvals/:approval{[0-9]+}", async (c) => {
    const { approved } = await bodyOf(c, approvalVerdict);
    return change(c, "approve", Number(c.req.param("approval")), approved);
  })
  .post("/:id/writes/:call{[0-9]+}", async (c) =>
    change(c, "settle", Number(c.req.param("call")), await bodyOf(c, settlement)),
  );
