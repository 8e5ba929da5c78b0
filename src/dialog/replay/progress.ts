import type { Ending, Flow } from "../../agent/flow.ts";
import { FOLLOW_UP_FLOW } from "../../agent/follow-up.ts";
import { IDENTIFY_FLOW } from "../../agent/identify-first.ts";
import type { Ask } from "../../agent/question.ts";
import type { Run } from "../../agent/run.ts";
import { fieldOf } from "../../agent/slots/paths.ts";
import type { Ended } from "../../agent/turn/endings.ts";
import type { Effects } from "../../agent/turn/turn.ts";
import { isObject } from "../../values/json.ts";
import type { Need } from "./stop.ts";

// How far each run gets, for the reports.

/** They serve another request, and are no task of the customer's. */
const BUILT_IN = [FOLLOW_UP_FLOW, IDENTIFY_FLOW];

/** A run that is refused never comes to its write, so only the flow's source can show that it has one. */
const writes = (flow: Flow): boolean => flow.writes ?? /[.{,]\s*perform\s*[(,:}]/.test(flow.steps.toString());

/** It names no value: a pick's key may end in an id, which is cut off. */
function stepOf(ask: Ask): string {
  if (ask.about === "slots") return fieldOf(ask.slots[0] ?? "");
  return ask.about === "pick" ? (/^[\p{L}_]+/u.exec(ask.key)?.[0] ?? "choice") : "summary";
}

function resultOfEnding(flow: Flow, run: Run, ending: Ending | undefined): Ended["result"] {
  if (run.failures > 0 || run.writes.some(({ deal }) => deal)) return "failed";
  if (run.declined.length > 0) return "declined";
  return writes(flow) || (isObject(ending) && "handOff" in ending) ? "refused" : "completed";
}

/** Notes where a replay stopped. Each run counts once: when its write has gone through, or else when it ends. */
export function noteProgress(effects: Effects, flow: Flow, run: Run, need: Need): void {
  if (run.isCounted || BUILT_IN.includes(run.flow)) return;
  // One that waits for approval or for a write's outcome has not been left by the customer.
  run.step = need.type === "ask" ? stepOf(need.ask) : run.approval || need.type === "park" ? undefined : run.step;

  const { outcome } = run.writes.findLast(({ deal }) => deal) ?? {};
  const wentThrough = outcome !== undefined && "value" in outcome && run.grants.length === 0;
  const hasFailed = need.type === "giveUp" || need.type === "fault";
  const isOver = hasFailed || need.type === "end";
  if (!isOver && !(wentThrough && need.type === "ask")) return;
  const result = wentThrough ? "completed" : need.type === "end" ? resultOfEnding(flow, run, need.ending) : "failed";
  [run.isCounted, run.step] = [true, undefined];
  effects.ended = [...(effects.ended ?? []), { run: run.id, flow: run.flow, result }];
}
