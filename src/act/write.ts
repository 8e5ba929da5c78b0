import { causeOf } from "../agent/failure.ts";
import type { LedgerEntry } from "../agent/ledger.ts";
import { outcomeOf } from "../agent/ledger.ts";
import type { Run, Write } from "../agent/run.ts";
import { shownPartOf } from "../agent/shown-part.ts";
import type { ActionContext, WritingTool } from "../agent/tool.ts";
import type { WriteNeed } from "../agent/turn/needs.ts";
import type { Turn } from "../agent/turn/turn.ts";
import { grantFor } from "../guards/tool/guard-call.ts";
import { leavesOf } from "../values/json.ts";
import { isReference } from "../values/reference.ts";
import {
  admit,
  anonymousIn,
  customerOf,
  invoke,
  noteError,
  type Result,
  refuse,
  resultOf,
  timeoutOf,
} from "./invoke.ts";

/** A request that was given up on may still land. For this long after its time-out, "it did not happen" is not believed. */
const IN_FLIGHT_MS = 30_000;
const MAX_REMEMBERED = 6;
const MAX_REFERENCES = 4;

export const certainAt = (write: Write, tool: WritingTool): number => write.startedAt + timeoutOf(tool) + IN_FLIGHT_MS;

/** Appends what is now known of a write. A definite outcome also goes to its run. */
export function recordWrite(
  turn: Turn,
  { run, write }: { run: Run; write: Write },
  news: Result & Pick<LedgerEntry, "step" | "settledBy">,
): void {
  const { call, action, input, idempotencyKey } = write;
  const entry = { call, run: run.id, action, writes: true, input, idempotencyKey, at: turn.host.now(), ...news };
  turn.ledger.push(entry);
  if (news.status === "unknown") return;
  write.outcome = outcomeOf(entry);
  if (news.status === "ok") {
    const shown = write.deal && shownPartOf(input, write.deal.summary);
    const references = leavesOf(write.outcome).filter(isReference).slice(0, MAX_REFERENCES);
    const made = shown && { call, action, shown, run: run.id, at: entry.at, references };
    if (made) turn.state.written = [...(turn.state.written ?? []), made].slice(-MAX_REMEMBERED);
    return;
  }
  run.failures += 1;
  run.grants = [];
}

/** Runs `run` or `reconcile` of a write. Undefined means that its outcome stays unknown. */
export async function attemptWrite<Value>(
  turn: Turn,
  target: { run: Run; write: Write; tool: WritingTool },
  work: (context: ActionContext) => Value | Promise<Value>,
): Promise<Value | undefined> {
  const { write, tool } = target;
  let isOver = false;
  const progress: ActionContext["progress"] = {
    recorded: write.progress,
    async record(step, result) {
      // The turn has moved on, so its state is no longer this call's to save.
      if (isOver) throw new Error(`"${tool.name}" recorded a step after its time was up.`);
      write.progress[step] = result;
      recordWrite(turn, target, { status: "unknown", step, result });
      turn.save();
    },
  };
  try {
    const { idempotencyKey, customer = anonymousIn(turn) } = write;
    return await invoke(turn, { tool, input: write.input }, (context) =>
      work({ ...context, customer: { ...customer }, idempotencyKey, progress }),
    );
  } catch (error) {
    noteError(turn, tool, error);
    return undefined;
  } finally {
    isOver = true;
  }
}

export async function performWrite(turn: Turn, run: Run, need: WriteNeed): Promise<void> {
  const { tool, input, occurrence, deal, past } = need;
  const admitted = await admit(turn, tool, input);

  // Nothing is awaited from here to the tool's start, so no takeover can come between.
  if (turn.takenOver) return;
  const { state, host } = turn;
  const startedAt = host.now();
  const write: Write = {
    call: ++state.counts.calls,
    action: tool.name,
    occurrence,
    idempotencyKey: [host.conversation.id, run.id, tool.name, occurrence, run.failures].join(":"),
    input,
    deal,
    customer: customerOf(turn, need),
    startedAt,
    past,
    progress: {},
  };
  const target = { run, write, tool };
  const grant = grantFor(need, run, { now: startedAt, takeovers: turn.situation.takeovers });
  run.writes.push(write);

  if ("status" in admitted) return recordWrite(turn, target, admitted);
  if (tool.kind === "action") {
    if (!grant) return recordWrite(turn, target, refuse(turn, { code: "no_consent", reason: "No consent is live." }));
    grant.callsSpent += 1;
    if (grant.callsSpent === grant.deal.calls.length) {
      run.grants = run.grants.filter((other) => other !== grant);
      run.approval = undefined;
    }
  }
  state.question = undefined;
  recordWrite(turn, target, { status: "unknown", result: null });
  turn.save({ wakeAt: certainAt(write, tool) });

  const result = await attemptWrite(turn, target, async (context) => {
    const returned = await tool.run(admitted.input, context);
    if (causeOf(returned)) noteError(turn, tool, causeOf(returned));
    return resultOf(returned);
  });
  if (!result) return;
  recordWrite(turn, target, result);
  turn.save();
}
