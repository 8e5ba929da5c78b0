import type { Context } from "hono";
import type * as z from "zod";
import { changed, conversationDetail } from "../protocol/inspection.ts";
import { answer } from "../protocol/messages.ts";
import { scenarioFile } from "../protocol/operator.ts";
import { assignment, draft, note, readMark, valueEdits } from "../protocol/operator-tools.ts";
import { post } from "../protocol/posts.ts";
import { type ProblemCode, problem } from "../protocol/problem.ts";
import { approvalVerdict, operatorMessage, settlement } from "../protocol/requests.ts";
import { call, conversationOf } from "./conversation-stub.ts";
import type { Bound } from "./environment.ts";
import { fileRoutes } from "./file-routes.ts";
import { ProblemError } from "./http.ts";
import { type Route, route } from "./route.ts";
import { operatorNamed } from "./sessions.ts";
import { transcriptRoutes } from "./transcript-routes.ts";

const ONE = "/v1/operator/conversations/:id";
const access = "operator";

/** Does something to a conversation, and answers with how it then stands. */
function change<Body>(
  {
    path,
    problems = [],
    ...operation
  }: { path: string; name: string; summary: string; body?: z.ZodType<Body>; problems?: ProblemCode[] },
  apply: (c: Context<Bound>, body: Body) => Promise<unknown>,
): Route {
  return route(
    { ...operation, at: `POST ${ONE}/${path}`, access, answer: changed, problems: ["conflict", ...problems] },
    async (c, { body }) => {
      await apply(c, body);
      return call(c, "standing");
    },
  );
}

async function assign(c: Context<Bound>, operator: string | null): Promise<void> {
  if (operator === null) return call(c, "release", c.get("operator"));
  const name = await operatorNamed(c.env, operator);
  if (!name) throw new ProblemError(problem("not_found", "No operator has this name."));
  return call(c, "assign", name, c.get("operator"));
}

/** What operators read and do in one conversation. */
export const operatorConversationRoutes = [
  route(
    {
      at: `GET ${ONE}`,
      name: "inspectConversation",
      summary: "Read a conversation's state, ledger and traces",
      access,
      answer: conversationDetail,
    },
    (c) => call(c, "inspect"),
  ),
  route(
    {
      at: `GET ${ONE}/scenario`,
      name: "exportScenario",
      summary: "Turn a conversation into a file for `saydo test`",
      access,
      answer: scenarioFile,
    },
    (c) => conversationOf(c).scenario(),
  ),
  ...fileRoutes(ONE, access),
  ...transcriptRoutes(ONE, access),
  route(
    {
      at: `POST ${ONE}/messages`,
      name: "reply",
      summary: "Write to the customer. Only the holder may.",
      access,
      body: operatorMessage,
      answer,
      problems: ["conflict", "unknown_file"],
    },
    (c, { body }) => call(c, "reply", body, c.get("operator")),
  ),
  route(
    {
      at: `POST ${ONE}/posts`,
      name: "post",
      summary: "Say a template, or start a flow, for the business's own systems",
      access: "admin",
      body: post,
      answer,
      problems: ["conflict", "unknown_file"],
    },
    (c, { body }) => call(c, "post", body),
  ),
  change({ path: "takeover", name: "takeOver", summary: "Silence the agent at once, also in mid-turn" }, (c) =>
    call(c, "takeOver", c.get("operator")),
  ),
  change(
    { path: "handback", name: "handBack", summary: "Give the conversation back to the agent, which resumes" },
    (c) => call(c, "handBack", c.get("operator")),
  ),
  change({ path: "close", name: "closeConversation", summary: "Give the conversation back without resuming" }, (c) =>
    call(c, "close", c.get("operator")),
  ),
  change(
    {
      path: "assign",
      name: "assign",
      summary: "Give the conversation to an operator, or return it to Waiting",
      body: assignment,
      problems: ["not_found"],
    },
    (c, { operator }) => assign(c, operator),
  ),
  change({ path: "notes", name: "addNote", summary: "Add a private note to `activity`", body: note }, (c, body) =>
    call(c, "addNote", body, c.get("operator")),
  ),
  change({ path: "read", name: "markRead", summary: "Clear `unread`", body: readMark }, (c, { seq }) =>
    call(c, "markRead", seq, c.get("operator")),
  ),
  change(
    {
      path: "values",
      name: "editValues",
      summary: "Edit the open request's `values`. Only the holder may.",
      body: valueEdits,
      problems: ["invalid_value"],
    },
    (c, edits) => call(c, "edit", edits, c.get("operator")),
  ),
  route(
    {
      at: `POST ${ONE}/draft`,
      name: "draftReply",
      summary: "Have a model draft a reply, which is guarded and not sent. Only the holder may.",
      access,
      answer: draft,
      problems: ["conflict", "no_draft"],
    },
    (c) => call(c, "draft", c.get("operator")),
  ),
  change({ path: "follow-up/done", name: "finishFollowUp", summary: "Clear `state.followUp`" }, (c) =>
    call(c, "finishFollowUp"),
  ),
  change({ path: "reviewed", name: "markReviewed", summary: "Clear `needsReview`" }, (c) => call(c, "markReviewed")),
  change(
    {
      path: "approvals/:approval{[0-9]+}",
      name: "decideApproval",
      summary: "Decide one of `state.approvals`",
      body: approvalVerdict,
    },
    (c, { approved }) => call(c, "approve", Number(c.req.param("approval")), approved, c.get("operator")),
  ),
  change(
    {
      path: "writes/:call{[0-9]+}",
      name: "settleWrite",
      summary: "Settle one of `state.unknownWrites`",
      body: settlement,
    },
    (c, outcome) => call(c, "settle", Number(c.req.param("call")), outcome, c.get("operator")),
  ),
];
