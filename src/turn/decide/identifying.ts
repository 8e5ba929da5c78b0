import type { Json } from "../../values/json.ts";
import { isObject } from "../../values/json.ts";
import { answer } from "./asking.ts";
import { giveUpOn, lookUp } from "./looking-up.ts";
import type { Replay } from "./replay.ts";
import { Stop } from "./stop.ts";

const NO_VERDICT = ["unavailable", "not_allowed"];

/** Runs before a flow that needs an identified customer, for as long as there is none. */
export function identify(replay: Replay): Stop {
  const { run, state, situation } = replay;
  const { agent, words } = situation;
  const lockedOut = new Stop({ type: "giveUp", notice: words("identifyLocked"), person: "identity" });
  if (!agent.identify || state.failedIdentifications >= agent.identify.attempts) return lockedOut;
  const { questions, tool } = agent.identify;

  const details: Record<string, Json | undefined> = {};
  for (const [slot, question] of Object.entries(questions)) {
    const stop = answer(replay, [slot], question);
    if (stop instanceof Stop) return stop;
    details[slot] = run.slots[slot];
  }

  const verdict = lookUp(replay, tool, details);
  if (verdict instanceof Stop) return verdict;
  if ("failure" in verdict && NO_VERDICT.includes(verdict.failure.failure)) return giveUpOn(replay, verdict.failure);

  const id = "value" in verdict && isObject(verdict.value) ? verdict.value.customer : undefined;
  if (typeof id === "string" && id !== "") state.customer = { id, proof: "tool" };
  else {
    state.failedIdentifications += 1;
    // All are asked again, since saying which was wrong would confirm the others.
    for (const slot of Object.keys(questions)) {
      delete run.slots[slot];
      delete state.remembered[slot];
    }
    replay.say(words("notIdentified"), "notice");
  }
  return new Stop({ type: "replay" });
}
