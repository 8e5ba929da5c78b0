import type { Call } from "../agent/ledger.ts";
import type { State } from "../agent/state.ts";
import type { Trace } from "../agent/turn/trace.ts";
import type { Change } from "../conversation/store.ts";
import { wholeTurns } from "../conversation/whole-turns.ts";
import type { Message } from "../protocol/messages.ts";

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

export function turnsIn(changes: readonly Change[]): LoggedTurn[] {
  const records = changes.flatMap(({ record, message }) => (record ? [{ ...record, message }] : []));
  return wholeTurns(records).map(({ trace, state, calls, message }) => ({
    trace,
    state,
    calls,
    reply: message?.message,
    isPersonRequested: message?.owner === "waiting",
  }));
}
