import type { Deal } from "../../agent/consent.ts";
import { shownPartOf } from "../../agent/shown-part.ts";
import { isString } from "../../agent/slots/slot.ts";
import { isDay, isDayAndTime, isTime } from "../../values/calendar.ts";
import { canonical, isObject, type Json, leavesOf } from "../../values/json.ts";
import { isMoney } from "../../values/money.ts";
import type { Replay } from "./replay.ts";

const RECENT_MS = 24 * 3_600_000;

/** Quantities are left out, since a second order for 3 is the likeliest repeat of one for 2. */
function traitsOf(value: Json | undefined): string[] {
  if (isString(value) || isMoney(value)) return [canonical(value)];
  return isObject(value) || Array.isArray(value) ? Object.values(value).flatMap(traitsOf) : [];
}

const isReference = (value: unknown) =>
  isString(value) && /^[\w-]*\d[\w-]*$/.test(value) && ![isDay, isTime, isDayAndTime].some((is) => is(value));

/** Two writes on different records are no repeats, however alike. */
function isAlike(earlier: Json, later: Json): boolean {
  const fields =
    isObject(earlier) && isObject(later) ? Object.keys(later).map((name) => [earlier[name], later[name]]) : [];
  if (fields.some(([was, is]) => isReference(is) && was !== is)) return false;
  const [before, now] = [new Set(traitsOf(earlier)), traitsOf(later)];
  return now.length > 0 && now.filter((trait) => before.has(trait)).length * 2 >= now.length;
}

/** Whether a summary is much like one that another request has just carried out. A second change to a record is meant. */
export function looksRepeated({ state, run, situation }: Replay, { calls, summary }: Deal): boolean {
  if (situation.agent.flows.get(run.flow)?.flow.amends) return false;
  const { written = [] } = state;
  const recent = written.filter(({ run: by, at = 0, numbers = [] }, index) => {
    // A later write on its record may have cancelled it.
    const later = leavesOf(written.slice(index + 1).map(({ shown }) => shown));
    const stands = !numbers.some((number) => isReference(number) && later.includes(number));
    return by !== run.id && situation.now - at < RECENT_MS && stands;
  });
  return calls.some(({ action, input }) =>
    recent.some((write) => write.action === action && isAlike(write.shown, shownPartOf(input, summary))),
  );
}
