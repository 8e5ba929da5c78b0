import { fail } from "../../agent/failure.ts";
import type { Run } from "../../agent/state.ts";
import type { LookupNeed } from "../decide/stop.ts";
import type { Turn } from "../turn.ts";
import { admit, invoke, noteError, type Result, resultOf } from "./invoke.ts";

async function read(turn: Turn, { tool, input }: LookupNeed): Promise<Result> {
  const admitted = await admit(turn, tool, input);
  if ("status" in admitted) return admitted;
  try {
    return resultOf((await invoke(turn, tool, (context) => tool.run(admitted.input, context))) ?? fail("not_found"));
  } catch (error) {
    noteError(turn, tool, error);
    return resultOf(fail("unavailable"));
  }
}

export async function lookUp(turn: Turn, run: Pick<Run, "id">, need: LookupNeed): Promise<Result> {
  const result = await read(turn, need);
  const call = ++turn.state.counts.calls;
  const { tool, input } = need;
  turn.ledger.push({ call, run: run.id, action: tool.name, writes: false, input, at: turn.host.now(), ...result });
  return result;
}
