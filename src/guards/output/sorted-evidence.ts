import type { Evidence } from "../../agent/guard-options.ts";
import { lazy } from "../text/patterns.ts";
import { type Records, recordsOf } from "./binding/records.ts";
import type { Call } from "./call.ts";
import type { EvidenceContext } from "./field-values.ts";
import { type Field, fieldsOf } from "./fields.ts";
import { eventsOf, type LedgerEvent } from "./ledger-events.ts";
import { nameReader } from "./names.ts";
import { type Source, sourceOf } from "./source.ts";

export const FOLLOW_UP = "followUps[0]";

/** The evidence, sorted by what it may back. */
export interface SortedEvidence {
  calls: readonly Call[];
  /** What the business itself said this turn: successful results and cited passages. */
  quoted(): readonly Source[];
  /** That, and all the rest. */
  all(): readonly Source[];
  state: Source;
  passages: readonly string[];
  records(): Records;
  hasFollowUp: boolean;
  events(): readonly LedgerEvent[];
  /** The events of writes alone, which spares the reading of long lookups. */
  written(): readonly LedgerEvent[];
}

/** A search that repeats the customer's budget in its result has not quoted a price. */
function echoes(input: unknown): (field: Field) => boolean {
  const given = lazy(() => new Map(fieldsOf(input, "").map(({ key, value }) => [key, value])));
  return ({ key, value }) => key !== "" && typeof value !== "object" && given().get(key) === value;
}

/** A reply mostly repeats a short result, such as a booking. That spares the search through a long one. */
const smallestFirst = (sources: Source[]) => lazy(() => sources.sort((a, b) => a.fields().length - b.fields().length));

export function sortEvidence(
  { state, ledger = [], followUps = [], passages }: Evidence,
  context: EvidenceContext,
): SortedEvidence {
  const calls: Call[] = [];
  const quoted: Source[] = [];
  for (const [index, { action, writes, ok, result, input }] of ledger.entries()) {
    const path = `ledger[${index}]`;
    const call = {
      ...{ action, writes, ok, path },
      result: sourceOf(result, `${path}.result`, context),
      input: sourceOf(input, `${path}.input`, context),
    };
    calls.push(call);
    if (!ok) continue;
    quoted.push(
      writes || input === undefined ? call.result : sourceOf(result, `${path}.result`, context, echoes(input)),
    );
  }
  // The array is left out, since its length would back a number.
  const listed = (items: readonly unknown[], name: string) =>
    items.map((item, index) => sourceOf(item, `${name}[${index}]`, context));
  const collected = sourceOf(state, "state", context);
  const cited = listed(passages ?? [], "passages");
  const all = smallestFirst([
    ...calls.map(({ result }) => result),
    collected,
    ...calls.map(({ input }) => input),
    ...cited,
    ...listed(followUps, "followUps"),
  ]);

  return {
    calls,
    quoted: smallestFirst([...quoted, ...cited]),
    all,
    records: lazy(() => recordsOf(calls, all, context.language)),
    state: collected,
    passages: passages ?? [],
    events: lazy(() => eventsOf(calls, nameReader(context.language))),
    written: lazy(() =>
      eventsOf(
        calls.filter(({ writes }) => writes),
        nameReader(context.language),
      ),
    ),
    hasFollowUp: followUps.length > 0,
  };
}
