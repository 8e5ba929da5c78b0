import type { Failure } from "../../agent/failure.ts";
import type { SkillCall } from "../../agent/fence.ts";
import { outcomeOf, sinceLastWrite } from "../../agent/ledger.ts";
import type { Outcome } from "../../agent/run.ts";
import { type Prompt, toSay } from "../../agent/say.ts";
import type { Lookup } from "../../agent/tool.ts";
import { fingerprint } from "../../values/fingerprint.ts";
import { isSame, toJson } from "../../values/json.ts";
import type { Replay } from "./replay.ts";
import { Stop } from "./stop.ts";

/** A lookup's result holds for this turn, and not past a write. */
export function lookUp(replay: Replay, tool: Lookup, given: unknown, progress?: Prompt): Outcome | Stop {
  return replay.outcomeOf(`lookup ${tool.name}`, () => {
    const { ledger, run } = replay;
    const input = toJson(given);
    const entry = sinceLastWrite(ledger).find(
      (entry) => entry.run === run.id && entry.action === tool.name && isSame(entry.input, input),
    );
    return entry
      ? outcomeOf(entry)
      : new Stop({ type: "lookup", tool, input, progress: progress === undefined ? undefined : toSay(progress) });
  });
}

/** A skill's result holds for as long as the run asks it the same. */
export function use(replay: Replay, call: SkillCall<unknown>): Outcome | Stop {
  return replay.outcomeOf(`use ${call.name}`, () => {
    const pin = fingerprint([call.name, call.input]);
    return replay.pinned(pin) ?? new Stop({ type: "skill", call, pin });
  });
}

/** What happens when a flow does not catch a failure that no other value would mend. */
export function giveUpOn(replay: Replay, { failure, reason }: Failure): Stop {
  const { run, situation, effects } = replay;
  const { words } = situation;
  const giveUp = (notice = words("lookupFailed")) => new Stop({ type: "giveUp", notice, person: "offer" });

  if (reason) return giveUp(reason);
  switch (failure) {
    case "not_found":
    case "not_in_catalog":
      return giveUp(words("notFound"));
    case "unauthorized":
      return giveUp(words("notAllowed"));
    case "not_allowed":
    case "invalid_input":
    case "no_consent":
      return new Stop({ type: "giveUp", notice: words("fault"), person: "fault" });
    case "unavailable":
      // An outage may pass, so the customer's answers are kept for one more try.
      if (run.stalled) return giveUp();
      run.stalled = true;
      effects.handoffs.push("fault");
      return replay.stall(words("lookupFailed"));
    default:
      return giveUp();
  }
}
