import type { Deal } from "../../agent/consent.ts";
import type { Say } from "../../agent/say.ts";
import { shownPartOf } from "../../agent/shown-part.ts";
import { isString } from "../../agent/slots/slot.ts";
import { canonical, isObject, type Json, leavesOf } from "../../values/json.ts";
import { isMoney } from "../../values/money.ts";
import { isReference } from "../../values/reference.ts";
import type { Replay } from "./replay.ts";

const RECENT_MS = 24 * 3_600_000;

/** Quantities are left out, since a second order for 3 is the likeliest repeat of one for 2. */
function traitsOf(value: Json | undefined): string[] {
  if (isString(value) || isMoney(value)) return [canonical(value)];
  return isObject(value) || Array.isArray(value) ? Object.values(value).flatMap(traitsOf) : [];
}

/** Two writes on different records are no repeats, however alike. */
function isAlike(earlier: Json, later: Json): boolean {
  const fields =
    isObject(earlier) && isObject(later) ? Object.keys(later).map((name) => [earlier[name], later[name]]) : [];
  if (fields.some(([was, is]) => isReference(is) && was !== is)) return false;
  const [before, now] = [new Set(traitsOf(earlier)), traitsOf(later)];
  return now.length > 0 && now.filter((trait) => before.has(trait)).length * 2 >= now.length;
}

/** For a summary much like one that another request has just carried out. A second change to a record is meant. */
export function repeatWarning({ state, run, situation }: Replay, { calls, summary }: Deal): Say[] {
  if (situation.agent.flows.get(run.flow)?.flow.amends) return [];
  const { written = [] } = state;
  const alike = written.filter(
    ({ run: by, at = 0, action, shown }) =>
      by !== run.id &&
      situation.now - at < RECENT_MS &&
      calls.some((call) => call.action === action && isAlike(shown, shownPartOf(call.input, summary))),
  );
  if (alike.length === 0) return [];
  // A later write on its record may have cancelled it.
  const stands = alike.some(({ call, references = [] }) => {
    const later = leavesOf(written.filter((other) => other.call > call).map(({ shown }) => shown));
    return !references.some((reference) => later.includes(reference));
  });
  return [situation.words(stands ? "looksRepeated" : "looksFamiliar")];
}
