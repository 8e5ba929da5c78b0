import type { Standing } from "./operator.ts";

// What GET /v1/operator/conversations/{id} answers. The compiler checks the turn's own types against these.

type Finding = { code: string; span: { start: number; end: number }; message: string };
type PlannedCall = { action: string; input: unknown };

export type StateDetail = {
  flow: string | null;
  step: string | null;
  openQuestions: string[];
  collected: Record<string, unknown>;
  confirmed: PlannedCall[];
  waiting: { id: number; flow: string; collected: Record<string, unknown> }[];
  customer: { id: string; proof: string } | null;
  approvals: { id: number; calls: PlannedCall[] }[];
  unknownWrites: (PlannedCall & { call: number; idempotencyKey: string })[];
  followUp: { contact: string; dueAt: number; overdue: boolean } | null;
};

export type CallDetail = PlannedCall & {
  call: number;
  writes: boolean;
  ok: boolean;
  status: "ok" | "failed" | "refused" | "unknown";
  result: unknown;
  at: number;
  settledBy?: "reconciliation" | "operator";
};

export type TraceDetail = {
  event: string;
  /** The customer's message that the turn answers. */
  seq?: number;
  at: number;
  commands: { type: string }[];
  because: string[];
  goal?: string;
  /** The ledger's calls that the turn made or settled. */
  callNumbers: number[];
  /** Its model calls. */
  calls: { stage: string; model: string; outcome: string; inputTokens: number; outputTokens: number; ms: number }[];
  tokens: number;
  ms: number;
  stages: Partial<Record<string, number>>;
  rejected: { template: string; draft: string; violations: Finding[] }[];
  shadow: Finding[];
  faults: { code: string; message: string }[];
  completed: string[];
  handoff?: string;
  refusal?: string;
};

export type SummaryDetail = {
  cause: string | null;
  task: string | null;
  details: { label: string; value: string }[];
  asked: string | null;
  done: { action: string; status: string; text: string }[];
  waiting: string[];
  customer: string | null;
};

/** What a change to a conversation answers. */
export type Changed = Standing & { state: StateDetail };

export type ConversationDetail = Changed & {
  id: string;
  agent: string;
  locale: string;
  timeZone: string;
  createdAt: number;
  summary: SummaryDetail;
  ledger: CallDetail[];
  traces: TraceDetail[];
};
