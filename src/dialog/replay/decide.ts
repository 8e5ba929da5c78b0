import { AgentError, messageOf } from "../../agent/errors.ts";
import type { LedgerEntry } from "../../agent/ledger.ts";
import type { Run, Write } from "../../agent/run.ts";
import type { Say } from "../../agent/say.ts";
import { copyState, type State } from "../../agent/state.ts";
import type { ChoiceNeed, Goal, LookupNeed, RereadNeed, SkillNeed, WriteNeed } from "../../agent/turn/needs.ts";
import type { Situation } from "../../agent/turn/situation.ts";
import type { Effects } from "../../agent/turn/turn.ts";
import { isSame } from "../../values/json.ts";
import { beginRun, closeRun } from "../runs.ts";
import { end, nameUnusedWishes } from "./ending.ts";
import { refuseEarlyValues } from "./objecting.ts";
import { play } from "./play.ts";
import { noteProgress } from "./progress.ts";
import { Replay, type ReplayInput } from "./replay.ts";
import type { Need } from "./stop.ts";

const MAX_REPLAYS = 32;

export interface Decision extends Effects {
  state: State;
  next: LookupNeed | SkillNeed | WriteNeed | ChoiceNeed | RereadNeed | Goal;
}

type Context = Omit<ReplayInput, "run" | "slots">;

/** A pure function of state and this turn's ledger. It yields one tool call, or the turn's goal. */
export function decide(situation: Situation, before: State, ledger: readonly LedgerEntry[]): Decision {
  const state = copyState(before);
  const effects: Effects = { parts: [], handoffs: [], faults: [] };
  const context: Context = { situation, state, ledger, effects };

  for (let replays = 0, run = state.runs[0]; run; run = state.runs[0]) {
    if (++replays > MAX_REPLAYS) {
      fault(context, run, new AgentError("endless_flow", `"${run.flow}" rejects or goes on without ever asking.`));
      replays = 0;
      continue;
    }
    const next = advance(context, run);
    if (next) return { ...effects, state, next };
  }
  return { ...effects, state, next: { type: "idle" } };
}

/** Moves a run on. Without a result, the queue has changed and its first run is tried again. */
function advance(context: Context, run: Run): Decision["next"] | undefined {
  const { state, situation, effects } = context;
  const entry = situation.agent.flows.get(run.flow);
  if (!entry) return fault(context, run, new AgentError("invalid_step", `The flow "${run.flow}" has been removed.`));

  beginRun(state, run, situation);
  const replay = new Replay({ ...context, run, slots: entry.slots });
  const saidBefore = effects.parts.length;
  const played = play(entry.flow, replay);
  const need = conclude(replay, played);
  noteProgress(effects, entry.flow, run, need?.type === "fault" ? need : played);

  switch (need?.type) {
    case undefined:
    case "replay":
    case "end":
      return undefined;
    case "ask":
      // A yes counts only while the flow still comes to its summary.
      run.grants = run.grants.filter(({ deal }) => replay.hasPassed(deal.step));
      replay.dropUnusedPins();
      if (need.ask.about === "slots" || need.ask.about === "pick") refuseEarlyValues(replay);
      if (run.approval?.verdict === "pending" && need.ask.about !== "consent") run.approval = undefined;
      if (run.interrupted) effects.parts.splice(saidBefore, 0, { say: situation.words("resuming"), role: "notice" });
      run.interrupted = undefined;
      run.stalled = undefined;
      return need;
    case "park":
      state.parked.push(...state.runs.splice(0, 1));
      notify(effects, situation.words("outcomeUnknown"), "outcome");
      effects.handoffs.push("unknown_write");
      return undefined;
    case "giveUp":
      replay.say(need.notice, replay.hasWritten ? "outcome" : "notice");
      nameUnusedWishes(replay);
      if (need.person === "offer") effects.offerPerson = true;
      else effects.handoffs.push(need.person);
      closeRun(state, run);
      return undefined;
    case "fault":
      return fault(context, run, need.error);
    default:
      return need;
  }
}

function conclude(replay: Replay, need: Need): Need | undefined {
  try {
    return need.type === "end" ? end(replay, need.ending) : need;
  } catch (error) {
    return { type: "fault", error };
  }
}

function notify({ parts }: Effects, say: Say, role: "notice" | "outcome"): void {
  parts.push({ say, role });
}

/** What has come of all that the customer confirmed in a run. A note is nothing that they confirmed. */
function writeStatusOf({ writes, grants }: Run) {
  if (writes.some(({ outcome }) => !outcome)) return "outcomeUnknown";
  const confirmed = writes.filter(({ deal }) => deal);
  const succeeded = confirmed.filter(({ outcome }) => outcome && "value" in outcome);
  if (succeeded.length === 0) return confirmed.length > 0 ? "writeFailed" : undefined;
  const isWhole = ({ deal }: Write) =>
    succeeded.filter((other) => isSame(other.deal, deal)).length === deal?.calls.length;
  return grants.length === 0 && confirmed.every(isWhole) ? "wentThrough" : "partlyDone";
}

/** Drops a broken run, says plainly what it had written, and requests a person. */
export function fault(
  { state, situation, effects }: Pick<Context, "state" | "situation" | "effects">,
  run: Run,
  error: unknown,
): undefined {
  const status = writeStatusOf(run);
  closeRun(state, run);
  // It stays on record, so that its action is blocked until it is settled.
  if (status === "outcomeUnknown") state.parked.push(run);

  notify(effects, situation.words("fault"), "notice");
  if (status) notify(effects, situation.words(status), "outcome");
  effects.handoffs.push("fault");
  effects.faults.push({ code: error instanceof AgentError ? error.code : "flow_threw", message: messageOf(error) });
  return undefined;
}
