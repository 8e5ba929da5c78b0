import type { Identification } from "../../agent/identification.ts";
import { fixedWrites } from "../../agent/run.ts";
import { isInScope, scopeProvedBy } from "../../agent/scope.ts";
import { isString, type Slots } from "../../agent/slots/slot.ts";
import type { Customer } from "../../agent/tool.ts";
import type { Json, JsonObject } from "../../values/json.ts";
import { canonical, isObject } from "../../values/json.ts";
import { dropRecalledReferences, forgetPast } from "../runs.ts";

import { answer } from "./asking.ts";
import { giveUpOn, lookUp } from "./looking-up.ts";
import type { Replay } from "./replay.ts";
import { Stop } from "./stop.ts";

const NO_VERDICT = ["unavailable", "not_allowed"];

/** The values of a whole set, or else the question that leads to one. A set that the flow itself has a use for comes first. */
function detailsOf(replay: Replay, { sets: all, questions, question }: Identification, own: Slots): JsonObject | Stop {
  const { slots } = replay.run;
  const isOwn = (set: readonly string[]) => set.some((slot) => own[slot]?.kind === "code");
  const sets = [...all.filter(isOwn), ...all.filter((set) => !isOwn(set))];
  const isGiven = (slot: string) => slots[slot] !== undefined || replay.run.doubts[slot] !== undefined;
  // Of several whole sets each attempt takes the next, so that one wrong detail does not use them all up.
  const whole = sets.filter((set) => set.every(isGiven));
  const set =
    whole[Math.min(replay.state.failedIdentifications, whole.length - 1)] ?? sets.find((set) => set.some(isGiven));
  // An author's opening question gives its own reason.
  if (!set && !question && replay.state.failedIdentifications === 0)
    replay.leadIn(replay.situation.words("whyIdentify"));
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

/** Whether a run's details are not those that identified the customer: another's, or a record beyond the scope. */
function claimsMore({ run, state }: Replay, customer: Customer, { slots, sets, once }: Identification, own: Slots) {
  const given = Object.keys(slots).filter((name) => run.slots[name] !== undefined);
  const isReference = (name: string) => slots[name]?.kind === "code";
  const spelling = (value: Json | undefined) => canonical(value ?? null).toLowerCase();
  // A name may be anybody's, unless it comes with the rest of its set.
  const isClaim = (name: string) =>
    slots[name]?.kind !== "personName" ||
    sets.some((set) => set.includes(name) && set.every((one) => given.includes(one)));
  const isAnother = given.some(
    (name) =>
      !isReference(name) && !own[name] && isClaim(name) && spelling(run.slots[name]) !== spelling(state.proved?.[name]),
  );
  if (isAnother) return !once;
  const isBeyond = given.some((name) => isReference(name) && !isInScope(customer, `${run.slots[name]}`));
  if (!isBeyond) return false;
  // The same person may well have a second record, so what else they have shown is tried with it.
  for (const name of Object.keys(slots).filter((name) => !isReference(name))) {
    const known = run.slots[name] ?? state.remembered[name] ?? state.proved?.[name];
    if (known !== undefined) run.slots[name] = known;
  }
  return true;
}

/** Whether a flow that needs an identified customer must ask who this is before it goes on. */
export function mustIdentify(replay: Replay, own: Slots): boolean {
  const { run, state, situation } = replay;
  const { identify } = situation.agent;
  if (!state.customer) return true;
  if (!identify || state.customer.proof !== "tool" || fixedWrites(run).length > 0) return false;
  run.isIdentifying ||= claimsMore(replay, state.customer, identify, own) || undefined;
  return Boolean(run.isIdentifying);
}

function customerIn(found: Json, details: JsonObject, identification: Identification): Customer | undefined {
  const { customer: id, scope: stated } = isObject(found) ? found : {};
  if (!isString(id) || id === "") return undefined;
  const proved = scopeProvedBy(details, identification);
  const scope = Array.isArray(stated) ? [...new Set([...(proved ?? []), ...stated.filter(isString)])] : proved;
  return scope && stated !== "account" ? { id, proof: "tool", scope } : { id, proof: "tool" };
}

/** Two proofs of one customer's records add up. */
function merged(before: Customer | undefined, now: Customer): Customer {
  if (before?.id !== now.id || !now.scope) return now;
  return before.scope ? { ...now, scope: [...new Set([...before.scope, ...now.scope])] } : before;
}

export function identify(replay: Replay, own: Slots): Stop {
  const { run, state, situation } = replay;
  const { agent, words } = situation;
  const lockedOut = new Stop({ type: "giveUp", notice: words("identifyLocked"), person: "identity" });
  if (!agent.identify || state.failedIdentifications >= agent.identify.attempts) return lockedOut;

  const details = detailsOf(replay, agent.identify, own);
  if (details instanceof Stop) return details;
  const found = lookUp(replay, agent.identify.tool, details);
  if (found instanceof Stop) return found;
  if ("failure" in found && NO_VERDICT.includes(found.failure.failure)) return giveUpOn(replay, found.failure);

  const customer = "value" in found ? customerIn(found.value, details, agent.identify) : undefined;
  if (customer) {
    if (state.customer && state.customer.id !== customer.id) {
      forgetPast(state);
      for (const name of run.recalled ?? []) if (!(name in details)) delete run.slots[name];
    }
    state.customer = merged(state.customer, customer);
    state.proved = details;
    state.details = undefined;
    run.isIdentifying = undefined;
    // What was not tried must not count as a new claim.
    for (const name of Object.keys(agent.identify.slots)) if (!(name in details) && !own[name]) delete run.slots[name];
    // The last order shows who they are, though "the one with the lamp" may be another.
    if (run.wishes.length > 0) dropRecalledReferences(run, replay.slots);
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
