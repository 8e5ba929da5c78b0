import { fail } from "../agent/failure.ts";
import type { LedgerEntry } from "../agent/ledger.ts";
import type { Run } from "../agent/run.ts";
import type { LookupNeed } from "../agent/turn/needs.ts";
import type { Turn } from "../agent/turn/turn.ts";
import { guardCall } from "../guards/tool/guard-call.ts";
import { retry } from "../values/retry.ts";
import { invoke, noteError, type Result, refuse, resultOf } from "./invoke.ts";
import { itemReader } from "./item-reader.ts";

export async function read(
  turn: Turn,
  { tool, input }: Pick<LookupNeed, "tool" | "input">,
  toResult = resultOf,
): Promise<Result> {
  const allowed = turn.situation.agent.tools;
  const items = itemReader(turn.host.catalogs);
  try {
    const outcome = await invoke(turn, { tool, input }, async (given) => {
      const context = { ...given, items };
      const verdict = await guardCall({ tool, input, allowed, context });
      return "code" in verdict ? verdict : { returned: await retry(() => tool.run(verdict.input, context)) };
    });
    return "code" in outcome ? refuse(turn, outcome) : toResult(outcome.returned ?? fail("not_found"));
  } catch (error) {
    noteError(turn, tool, error);
    return resultOf(fail("unavailable"));
  }
}

/** Adds a call that wrote nothing to the ledger. */
export function enter(
  turn: Turn,
  run: Pick<Run, "id">,
  made: Pick<LedgerEntry, "action" | "input" | "status" | "result" | "computed">,
): LedgerEntry {
  const entry = { call: ++turn.state.counts.calls, run: run.id, writes: false, at: turn.host.now(), ...made };
  turn.ledger.push(entry);
  return entry;
}

export async function lookUp(turn: Turn, run: Pick<Run, "id">, need: LookupNeed): Promise<void> {
  enter(turn, run, { action: need.tool.name, input: need.input, ...(await read(turn, need)) });
}
