import { fixedWrites } from "../../agent/run.ts";
import { joined } from "../../agent/say.ts";
import { objectionTo } from "../../agent/slots/objection.ts";
import { valueAt, valuesIn } from "../../agent/slots/paths.ts";
import { labelOf } from "../../agent/slots/slot.ts";
import { discard } from "../change-run.ts";
import { keepForSummary, quoting } from "../left-out.ts";
import type { Replay } from "./replay.ts";

/** A long text or a personal number is not said back. */
const UNSAID = ["text", "iban", "ssn"];

/**
 * Refuses what the customer has said ahead of its question, so that they do not learn of it several answers later.
 * The reply asks about something else, so it names the value.
 */
export function refuseEarlyValues(replay: Replay): void {
  const { run, slots, situation, effects } = replay;
  if (fixedWrites(run).length > 0) return;
  for (const { path, slot, value } of valuesIn(slots, run)) {
    const isSaid = !run.recalled?.includes(path) && !run.doubts[path] && !slot.isInternal;
    const objection = isSaid ? objectionTo(value, slot, situation) : undefined;
    if (!objection) continue;
    const named = UNSAID.includes(slot.kind) ? [] : [situation.words("cannotTake", { value: labelOf(slot, value) })];
    effects.parts.push(...named.map(quoting));
    replay.say(objection, "notice");
    run.refused = { ...run.refused, [path]: joined([...named, objection], " ") };
    discard(run, slots, path);
    // Its fallback, if it had one, is tried too.
    refuseEarlyValues(replay);
    return;
  }
}

/** A summary names each refused value that nothing has replaced. */
export function keepRefusalsForSummary({ run, slots }: Replay): void {
  for (const [path, notice] of Object.entries(run.refused ?? {}))
    if (valueAt(slots, run, path) === undefined) keepForSummary(run, notice);
  run.refused = undefined;
}
