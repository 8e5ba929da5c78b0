import type { Json } from "../values/json.ts";
import type { Failure } from "./failure.ts";
import type { Outcome } from "./run.ts";

/** "failed" is the tool's own no, "refused" the tool guard's. Only a write can be "unknown". */
export type CallStatus = "ok" | "failed" | "refused" | "unknown";

/**
 * What was known of a tool call at one moment. Entries are only ever added: a write has one before the tool runs,
 * as "unknown", and another for each step and for its outcome.
 */
export type LedgerEntry = {
  /** Counts the conversation's calls from 1. */
  call: number;
  run: number;
  action: string;
  writes: boolean;
  status: CallStatus;
  input: Json;
  result: Json;
  at: number;
  idempotencyKey?: string;
  /** The step of a choreography that `result` belongs to. */
  step?: string;
  /** A model's code worked `result` out, so it backs no figure. */
  computed?: boolean | undefined;
  settledBy?: "reconciliation" | "operator";
};

export type Call = LedgerEntry & { ok: boolean };

/** The latest word on each call, in the order that they began. */
export function callsOf(ledger: readonly LedgerEntry[]): Call[] {
  const calls = new Map(ledger.map((entry) => [entry.call, { ...entry, ok: entry.status === "ok" }]));
  return [...calls.values()];
}

/** What was read holds until the next write. */
export const sinceLastWrite = (ledger: readonly LedgerEntry[]): LedgerEntry[] =>
  ledger.slice(ledger.findLastIndex(({ writes }) => writes) + 1);

export function outcomeOf({ status, result, action, call }: LedgerEntry): Outcome {
  const from = { source: "tool" as const, action, call };
  return status === "ok" ? { value: result, from } : { failure: result as Failure, from };
}
