import type { Deal } from "../../agent/consent.ts";
import type { Failure } from "../../agent/failure.ts";
import { fixedWrites, type Outcome } from "../../agent/run.ts";
import type { Action, WritingTool } from "../../agent/tool.ts";
import { isSame, type Json } from "../../values/json.ts";
import { awaitApproval, isGranted, waitIfBlocked } from "./consenting.ts";
import { giveUpOn } from "./looking-up.ts";
import type { Replay } from "./replay.ts";
import { Stop } from "./stop.ts";

/** A write is known by its run, its action and how often the flow has come to that action. */
export function write(replay: Replay, tool: WritingTool, input: Json, deal?: Deal): Outcome | Stop {
  const { run } = replay;
  const occurrence = replay.occurrence(`write ${tool.name}`);
  const recorded = run.writes.find((write) => write.action === tool.name && write.occurrence === occurrence);

  if (recorded) {
    if (fixedWrites(run).includes(recorded) || isSame([recorded.deal, recorded.input], [deal, input])) {
      replay.reach(recorded);
      return recorded.outcome ?? new Stop({ type: "park" });
    }
    // It failed, and the values have changed since.
    run.writes = run.writes.filter((write) => write !== recorded);
  }
  return (
    waitIfBlocked(replay, [tool.name]) ?? new Stop({ type: "write", tool, input, occurrence, deal, past: replay.past })
  );
}

/** Runs a deal's calls in order. Its value is the array of their results. */
export function perform(replay: Replay, deal: Deal, tools: readonly Action[]): Outcome | Stop {
  const partlyDone = new Stop({ type: "giveUp", notice: replay.situation.words("partlyDone"), person: "fault" });
  const needsApproval = tools.some((tool, index) => tool.needsApproval?.(deal.calls[index]?.input));
  const results: Json[] = [];

  for (const [index, tool] of tools.entries()) {
    const outcome = write(replay, tool, deal.calls[index]?.input ?? null, deal);
    if (outcome instanceof Stop) {
      if (outcome.need.type !== "write") return outcome;
      // The consent lapsed after an earlier write had fixed its summary, which cannot be asked again.
      if (!isGranted(replay, deal)) return partlyDone;
      return (needsApproval && awaitApproval(replay, deal)) || outcome;
    }
    if ("failure" in outcome) return index === 0 ? outcome : partlyDone;
    results.push(outcome.value);
  }
  return { value: results };
}

const MENDED_BY_NO_CHANGE = ["not_allowed", "invalid_input", "no_consent", "unauthorized"];

/** A failed write that the flow does not catch counts as a declined summary: "What should change?" */
export function askAgainAfter(replay: Replay, failure: Failure, deal: Deal): Stop {
  const { run, situation } = replay;
  if (!failure.reason && MENDED_BY_NO_CHANGE.includes(failure.failure)) return giveUpOn(replay, failure);
  replay.say(failure.reason ?? situation.words("writeFailed"), "outcome");
  run.writes = run.writes.filter((write) => !isSame(write.deal, deal));
  run.declined.push(deal);
  return new Stop({ type: "replay" });
}
