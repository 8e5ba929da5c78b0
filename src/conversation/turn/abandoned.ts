import type { Run } from "../../agent/run.ts";
import type { State } from "../../agent/state.ts";
import type { Unfinished } from "../../agent/turn/endings.ts";
import type { Turn } from "../../agent/turn/turn.ts";

/** The runs that a turn has dropped in the middle. One that begins again, as after "start over", is not given up. */
export function droppedRuns({ state, trace, ended }: Turn, before: State): Unfinished[] {
  const remaining = [...state.runs, ...state.parked];
  const goesOn = ({ id, flow }: Run) =>
    remaining.some((run) => run.id === id || (run.flow === flow && run.id > before.counts.runs));
  return before.runs
    .filter((run) => !ended.has(run.id) && !run.isCounted && !goesOn(run))
    .flatMap(({ flow, step, approval }): Unfinished[] => {
      if (step) return [{ flow, reason: "abandoned", step }];
      return approval ? [{ flow, reason: trace.event === "message" ? "declined" : "refused" }] : [];
    });
}
