import * as z from "zod";
import { finding } from "./check.ts";
import { gap } from "./gaps.ts";
import { standing } from "./operator.ts";
import { activity, editableValues } from "./operator-tools.ts";

// What GET /v1/operator/conversations/{id} answers. The compiler checks the turn's own types against these.

const plannedCall = z.object({ action: z.string(), input: z.unknown() });
const slots = z.record(z.string(), z.unknown());
const strings = z.array(z.string());
const textOrNull = z.string().nullable();

export const stateDetail = z.lazy(() =>
  z.object({
    flow: textOrNull,
    step: textOrNull,
    openQuestions: strings,
    collected: slots,
    confirmed: z.array(plannedCall),
    waiting: z.array(z.object({ id: z.int(), flow: z.string(), collected: slots })),
    customer: z
      .object({ id: z.string(), proof: z.string(), scope: z.array(z.string()).readonly().optional() })
      .nullable(),
    approvals: z.array(z.object({ id: z.int(), calls: z.array(plannedCall) })),
    unknownWrites: z.array(plannedCall.extend({ call: z.int(), idempotencyKey: z.string() })),
    followUp: z.object({ contact: z.string(), dueAt: z.int(), overdue: z.boolean() }).nullable(),
  }),
);
export type StateDetail = z.infer<typeof stateDetail>;

const callDetail = z.lazy(() =>
  z.object({
    ...plannedCall.shape,
    call: z.int(),
    writes: z.boolean(),
    ok: z.boolean(),
    status: z.enum(["ok", "failed", "refused", "unknown"]),
    result: z.unknown(),
    run: z.int(),
    idempotencyKey: z.string().optional(),
    step: z.string().optional().describe("The step of a choreography that `result` belongs to."),
    computed: z.boolean().optional().describe("A model's code worked `result` out, so it backs no figure."),
    at: z.int(),
    settledBy: z.enum(["reconciliation", "operator"]).optional(),
  }),
);
export type CallDetail = z.infer<typeof callDetail>;

const traceDetail = z.lazy(() =>
  z.object({
    event: z.string(),
    seq: z.int().optional().describe("The customer's message that the turn answers."),
    at: z.int(),
    commands: z.array(z.looseObject({ type: z.string() })),
    because: strings.describe("Why the message was read so."),
    goal: z.string().optional(),
    callNumbers: z.array(z.int()).describe("The ledger's calls that the turn made or settled."),
    calls: z
      .array(
        z.object({
          stage: z.string(),
          model: z.string(),
          outcome: z.string(),
          inputTokens: z.int(),
          outputTokens: z.int(),
          ms: z.number(),
          attempts: z.int(),
          fault: z.string().optional().describe("Why it brought no answer that could be used."),
          error: z.string().optional(),
          status: z.int().optional().describe("The HTTP status that came with an error."),
        }),
      )
      .describe("Its model calls."),
    tokens: z.int(),
    ms: z.number(),
    stages: z.record(z.string(), z.number().optional()),
    rejected: z.array(z.object({ template: z.string(), draft: z.string(), violations: z.array(finding) })),
    shadow: z.array(finding),
    faults: z.array(z.object({ code: z.string(), message: z.string() })),
    completed: strings,
    unfinished: z.array(z.object({ flow: z.string(), reason: z.string(), step: z.string().optional() })).optional(),
    gap: gap.optional().describe("What the agent could not handle of the message."),
    handoff: z.string().optional(),
    wasWaiting: z.boolean().optional(),
    refusal: z.string().optional(),
  }),
);
export type TraceDetail = z.infer<typeof traceDetail>;

const summaryDetail = z.lazy(() =>
  z.object({
    cause: textOrNull,
    task: textOrNull,
    details: z.array(z.object({ label: z.string(), value: z.string() })),
    asked: textOrNull,
    done: z.array(z.object({ action: z.string(), status: z.string(), text: z.string() })),
    waiting: strings,
    customer: textOrNull,
    name: textOrNull.describe("What the customer has given as their name, email address or phone number."),
  }),
);
export type SummaryDetail = z.infer<typeof summaryDetail>;

/** What a change to a conversation answers. */
export const changed = standing.extend({ state: stateDetail });
export type Changed = z.infer<typeof changed>;

export const conversationDetail = z.lazy(() =>
  z.object({
    ...changed.shape,
    id: z.string(),
    agent: z.string(),
    locale: z.string(),
    timeZone: z.string(),
    catalogId: z.string().optional(),
    createdAt: z.int(),
    summary: summaryDetail,
    values: editableValues.nullable(),
    activity: z.array(activity),
    canDraft: z.boolean().describe("Whether the agent has the models that a draft needs."),
    ledger: z.array(callDetail),
    traces: z.array(traceDetail),
  }),
);
export type ConversationDetail = z.infer<typeof conversationDetail>;
