import { type Call, callsOf, type LedgerEntry } from "../agent/ledger.ts";
import type { State } from "../agent/state.ts";
import type { Message } from "../protocol/messages.ts";
import type { Change } from "../turn/conversation/store.ts";
import type { Trace } from "../turn/trace.ts";

/** All that one turn left on record. */
export interface LoggedTurn {
  trace: Trace;
  /** The calls that it made or settled. */
  calls: Call[];
  reply: Message | undefined;
  /** As the turn left it. */
  state: State;
  isPersonRequested: boolean;
}

/** A turn stores several changes around a write, and only its last has a trace. */
export function turnsIn(changes: readonly Change[]): LoggedTurn[] {
  const turns: LoggedTurn[] = [];
  let entries: LedgerEntry[] = [];
  for (const { record, message } of changes) {
    entries.push(...(record?.entries ?? []));
    if (!record?.trace) continue;
    const { trace, state } = record;
    const isPersonRequested = message?.owner === "waiting";
    turns.push({ trace, state, calls: callsOf(entries), reply: message?.message, isPersonRequested });
    entries = [];
  }
  return turns;
}
