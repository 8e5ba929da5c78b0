import { causeOf, fail, failed } from "../agent/failure.ts";
import type { Run, Write } from "../agent/run.ts";
import { unknownWrites } from "../agent/state.ts";
import type { WritingTool } from "../agent/tool.ts";
import type { Turn } from "../agent/turn/turn.ts";
import type { Settlement } from "../protocol/requests.ts";
import { type Result, resultOf } from "./invoke.ts";
import { attemptWrite, certainAt, recordWrite } from "./write.ts";

const LONGEST_WAIT_MS = 3_600_000;

type Unknown = { run: Run; write: Write };

/** The unknown writes whose tool can find out how they ended. */
function reconcilable({ state, situation }: Turn): (Unknown & { tool: WritingTool })[] {
  return unknownWrites(state).flatMap((unknown) => {
    const tool = situation.agent.tools.find(({ name }) => name === unknown.write.action);
    return tool && tool.kind !== "lookup" && tool.reconcile ? [{ ...unknown, tool }] : [];
  });
}

/** Records the outcome, and puts the run first so that its flow tells the customer. */
function settle(turn: Turn, unknown: Unknown, result: Result, settledBy: "reconciliation" | "operator"): void {
  const { state } = turn;
  const { run } = unknown;
  recordWrite(turn, unknown, { ...result, settledBy });
  if (state.parked.includes(run)) {
    state.parked = state.parked.filter((parked) => parked !== run);
    if (state.runs[0]) state.runs[0].interrupted = true;
    state.runs.unshift(run);
  }
  turn.save();
}

/** Asks each unknown write's tool how it ended. Returns whether any was settled. */
export async function reconcile(turn: Turn): Promise<boolean> {
  let settled = false;
  for (const unknown of reconcilable(turn)) {
    const { tool, write } = unknown;
    const askedAt = turn.host.now();
    const result = await attemptWrite(turn, unknown, async (context) => {
      const found = await tool.reconcile?.(tool.input.parse(write.input), context);
      // That a repeat could not be sent says nothing about the first try.
      if (causeOf(found)) throw causeOf(found);
      const isBelieved = failed(found) ? askedAt >= certainAt(write, tool) : found !== undefined && found !== null;
      return isBelieved ? resultOf(found) : undefined;
    });
    if (result) settle(turn, unknown, result, "reconciliation");
    settled ||= result !== undefined;
  }
  return settled;
}

export function settleByOperator(turn: Turn, call: number, settlement: Settlement): void {
  const unknown = unknownWrites(turn.state).find(({ write }) => write.call === call);
  if (unknown) settle(turn, unknown, resultOf(settlement.ok ? settlement.result : fail("not_done")), "operator");
}

/** When to reconcile next: once a no can be believed, and from then on after as long again as has passed. */
export function nextReconciliation(turn: Turn): number | undefined {
  const now = turn.host.now();
  const times = reconcilable(turn).map(({ write, tool }) =>
    now < certainAt(write, tool) ? certainAt(write, tool) : now + Math.min(now - write.startedAt, LONGEST_WAIT_MS),
  );
  return times.length > 0 ? Math.min(...times) : undefined;
}
