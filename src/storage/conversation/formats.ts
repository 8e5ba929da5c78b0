import type { Run } from "../../agent/run.ts";
import type { State } from "../../agent/state.ts";
import type { Query, Wish } from "../../agent/wish.ts";
import { isObject } from "../../values/json.ts";

export const FORMAT = 2;

type Hint = Query & { key?: string };

const wishFrom = ({ key, ...query }: Hint): Wish => ({ key, query });

/** Format 1 called a wish a hint, and had a command of its own for a count that no slot takes. */
function revive(_: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  if (value.type === "hint" && isObject(value.hint)) return { type: "wish", wish: wishFrom(value.hint as Hint) };
  if (value.type === "uncounted") return { type: "leftOut", quote: "", reason: "uncounted" };
  return value;
}

function upgradeRun({ hints, ...run }: Run & { hints?: Hint[] }): Run {
  if (!hints) return run;
  return { ...run, wishes: hints.map((hint, index) => ({ ...wishFrom(hint), id: index + 1 })), wished: hints.length };
}

/** A stored state of any format, in today's. A log keeps each state as it was written. */
export function upgradeState(state: State): State {
  const { runs, parked, question } = state;
  const options = question && JSON.parse(JSON.stringify(question.options), revive);
  return {
    ...state,
    runs: runs.map(upgradeRun),
    parked: parked.map(upgradeRun),
    ...(question && { question: { ...question, options } }),
  };
}
