import type { Trace } from "../turn/trace.ts";

/** Only Saydo's own messages are logged. What a tool or a flow threw may hold customers' data, and stays in the trace. */
const FOREIGN = [
  "tool_threw",
  "flow_threw",
  "turn_failed",
  "catalog_unavailable",
  "not_in_catalog",
  "invalid_input",
  "missing_fact",
];

export function logFaults(conversation: string | undefined, { faults, calls, seq }: Trace): void {
  for (const { code, message } of faults) {
    const detail = FOREIGN.includes(code) ? `See GET /v1/operator/conversations/${conversation}` : message;
    console.error({ event: "fault", conversation, seq, code, detail });
  }
  for (const { stage, model, outcome } of calls) {
    if (outcome === "error" || outcome === "timeout")
      console.warn({ event: "model_failed", conversation, seq, stage, model, outcome });
  }
}
