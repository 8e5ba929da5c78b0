import type { Identification } from "../../agent/identification.ts";
import type { Json, JsonObject } from "../../values/json.ts";
import { isObject } from "../../values/json.ts";
import { answer } from "./asking.ts";
import { giveUpOn, lookUp } from "./looking-up.ts";
import type { Replay } from "./replay.ts";
import { Stop } from "./stop.ts";

const NO_VERDICT = ["unavailable", "not_allowed"];

/** The values of a whole set, or else the question that leads to one. */
function detailsOf(replay: Replay, { sets, questions, question }: Identification): JsonObject | Stop {
  const { slots } = replay.run;
  const isGiven = (slot: string) => slots[slot] !== undefined || replay.run.doubts[slot] !== undefined;
  // Of several whole sets each attempt takes the next, so that one wrong detail does not use them all up.
  const whole = sets.filter((set) => set.every(isGiven));
  const set =
    whole[Math.min(replay.state.failedIdentifications, whole.length - 1)] ?? sets.find((set) => set.some(isGiven));
  const stop = !set && question && answer(replay, [...new Set(sets.flat())], question);
  if (stop instanceof Stop) return stop;

  const details: Record<string, Json | undefined> = {};
  for (const slot of set ?? sets[0] ?? []) {
    const stop = answer(replay, [slot], questions[slot]);
    if (stop instanceof Stop) return stop;
    details[slot] = slots[slot];
  }
  return details;
}

/** Runs before a flow that needs an identified customer, for as long as there is none. */
export function identify(replay: Replay): Stop {
  const { run, state, situation } = replay;
  const { agent, words } = situation;
  const lockedOut = new Stop({ type: "giveUp", notice: words("identifyLocked"), person: "identity" });
  if (!agent.identify || state.failedIdentifications >= agent.identify.attempts) return lockedOut;

  const details = detailsOf(replay, agent.identify);
  if (details instanceof Stop) return details;
  const found = lookUp(replay, agent.identify.tool, details);
  if (found instanceof Stop) return found;
  if ("failure" in found && NO_VERDICT.includes(found.failure.failure)) return giveUpOn(replay, found.failure);

  const id = "value" in found && isObject(found.value) ? found.value.customer : undefined;
  if (typeof id === "string" && id !== "") {
    state.customer = { id, proof: "tool" };
    state.details = undefined;
  } else {
    state.failedIdentifications += 1;
    // All are asked again, since saying which was wrong would confirm the others.
    for (const slot of Object.keys(details)) {
      for (const values of [run.slots, state.remembered, state.details]) delete values?.[slot];
    }
    replay.say(words("notIdentified"), "notice");
  }
  return new Stop({ type: "replay" });
}
