import type { ModelCall } from "../agent/turn/models.ts";
import type { LogRecord } from "./store.ts";

// What one record of the log adds to the reports.

/** US dollars for a million tokens, by the model's name. */
export type Prices = Readonly<Record<string, { input: number; output: number }>>;

export type Total = "turns" | "turnsWithoutModel";
export type Breakdown =
  "tasks" | "declined" | "unfulfilled" | "abandoned" | "handoffs" | "guardHits" | "firstReplies" | "replySeconds";
/** Tokens are named `PRICED` if `cost`, in millionths of a dollar, covers them. */
export type Count = { measure: Total | Breakdown | "tokens"; name: string; count: number; cost?: number };

export const PRICED = "priced";

export const stepName = (flow: string, step: string): string => `${flow}/${step}`;

function tokenCountOf({ model, inputTokens, outputTokens }: ModelCall, prices: Prices): Count {
  // A trace says after a model's name whether it stood in for another.
  const [name = ""] = model.split(" ");
  const price = Object.hasOwn(prices, name) ? prices[name] : undefined;
  const cost = price ? inputTokens * price.input + outputTokens * price.output : 0;
  return { measure: "tokens", name: price ? PRICED : "", count: inputTokens + outputTokens, cost };
}

export function countsOf({ trace, entries }: Omit<LogRecord, "state">, prices: Prices): Count[] {
  const each = (measure: Breakdown, names: readonly (string | undefined)[] = []) =>
    names.flatMap((name) => (name ? { measure, name, count: 1 } : []));
  const total = (measure: Total, count: number) => (count > 0 ? [{ measure, name: "", count }] : []);

  const refusedCalls = entries.filter(({ status }) => status === "refused").map(() => "refused_call");
  if (!trace) return each("guardHits", refusedCalls);
  const violations = trace.rejected.flatMap(({ violations }) => [...new Set(violations.map(({ code }) => code))]);
  const turns = trace.event === "message" && trace.goal !== "silent" ? 1 : 0;
  return [
    ...each("tasks", trace.completed),
    ...(trace.unfinished ?? []).flatMap(({ flow, reason, step }) =>
      step ? each("abandoned", [stepName(flow, step)]) : each(reason === "declined" ? reason : "unfulfilled", [flow]),
    ),
    ...each("handoffs", trace.wasWaiting ? [] : [trace.handoff]),
    ...each("guardHits", [...refusedCalls, ...violations, trace.refusal]),
    ...total("turns", turns),
    ...total("turnsWithoutModel", trace.calls.length === 0 ? turns : 0),
    ...trace.calls.map((call) => tokenCountOf(call, prices)).filter(({ count }) => count > 0),
  ];
}
