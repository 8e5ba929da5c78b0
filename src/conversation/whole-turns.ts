import { type Call, callsOf, type LedgerEntry } from "../agent/ledger.ts";
import type { Trace } from "../agent/turn/trace.ts";

export type WholeTurn<Record> = Record & { trace: Trace; calls: Call[] };

/** The last record of each turn, with the calls that the turn made or settled. A turn stores others around a write. */
export function wholeTurns<Record extends { entries: LedgerEntry[]; trace?: Trace }>(
  records: readonly Record[],
): WholeTurn<Record>[] {
  const entries: LedgerEntry[] = [];
  return records.flatMap((record) => {
    entries.push(...record.entries);
    return record.trace ? { ...record, trace: record.trace, calls: callsOf(entries.splice(0)) } : [];
  });
}
