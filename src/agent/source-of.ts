import { isMoney } from "../values/money.ts";
import type { Source } from "./part.ts";
import type { Outcome } from "./run.ts";
import type { PlainFact } from "./say.ts";

function holds(value: unknown, figure: PlainFact): boolean {
  if (isMoney(value)) return isMoney(figure) && value.minor === figure.minor && value.currency === figure.currency;
  if (typeof value !== "object" || value === null) return value === figure;
  return Object.values(value).some((inner) => holds(inner, figure));
}

/** The step that a figure came from. An amount is a tool's before it is the customer's; any other figure the reverse. */
export function sourceOf(figure: PlainFact, outcomes: readonly Outcome[]): Source {
  const sources = outcomes.flatMap(({ from, ...result }) => (from && holds(result, figure) ? [from] : []));
  const preferred = isMoney(figure) ? "tool" : "customer";
  return sources.findLast(({ source }) => source === preferred) ?? sources.at(-1) ?? { source: "flow" };
}
