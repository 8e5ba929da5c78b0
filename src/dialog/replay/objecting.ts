import { fixedWrites } from "../../agent/run.ts";
import { objectionTo } from "../../agent/slots/objection.ts";
import { valuesIn } from "../../agent/slots/paths.ts";
import { labelOf } from "../../agent/slots/slot.ts";
import { discard } from "../change-run.ts";
import { quoting } from "../left-out.ts";
import type { Replay } from "./replay.ts";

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
    // A long text or a personal number is not said back.
    if (!slot.isVerbatim) effects.parts.push(quoting(situation.words("cannotTake", { value: labelOf(slot, value) })));
    replay.say(objection, "notice");
    discard(run, slots, path);
  }
}
