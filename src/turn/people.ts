import { FOLLOW_UP_FLOW, FOLLOW_UP_TOOL, type FollowUp } from "../agent/follow-up.ts";
import { isOpen } from "../agent/people.ts";
import { type State, unknownWrites } from "../agent/state.ts";
import { openRun } from "./route/runs.ts";
import type { Turn } from "./turn.ts";

/** Whether a wake-up may find something to do. */
export function hasTimers(state: State): boolean {
  return unknownWrites(state).length > 0 || state.awaitsPerson !== undefined || state.followUp?.overdue === false;
}

/** When a customer who waits for a person has waited long enough. One who is busy with a flow is not interrupted. */
function patienceEndsAt({ state, situation }: Turn): number | undefined {
  const busyAt = state.runs.length > 0 ? (state.answeredAt ?? 0) : 0;
  return state.awaitsPerson && Math.max(state.awaitsPerson.since, busyAt) + situation.agent.people.waitMs;
}

export function nextTimer(turn: Turn): number | undefined {
  const { followUp } = turn.state;
  const times = [patienceEndsAt(turn), followUp && !followUp.overdue ? followUp.dueAt : undefined];
  return times.filter((time) => time !== undefined).sort((a, b) => a - b)[0];
}

/** Puts the follow-up flow first, unless one is recorded or under way. Returns whether it did. */
function offerFollowUp(turn: Turn, reason: "nobodyCame" | "outOfHours"): boolean {
  const { state, situation } = turn;
  state.awaitsPerson = undefined;
  if (state.followUp || state.runs.some(({ flow }) => flow === FOLLOW_UP_FLOW)) return false;
  const run = openRun(state, FOLLOW_UP_FLOW, situation);
  // Asking for an address is itself the offer. One that is already known is used only after a yes.
  if (Object.keys(run.slots).length === 0) run.slots.wanted = true;
  state.runs.unshift(run);
  turn.parts.push({ say: situation.words(reason), role: "notice" });
  return true;
}

/** Acts on the timers that are due. Returns whether the customer is to hear of it. */
export function ringTimers(turn: Turn): boolean {
  const { state, situation, host } = turn;
  if (state.followUp && !state.followUp.overdue && situation.now >= state.followUp.dueAt) {
    state.followUp.overdue = true;
    turn.handoff = "overdue";
  }
  const { owner, takeovers } = host.control();
  if (owner !== "waiting" || takeovers !== state.awaitsPerson?.takeovers) state.awaitsPerson = undefined;
  return situation.now >= (patienceEndsAt(turn) ?? Number.POSITIVE_INFINITY) && offerFollowUp(turn, "nobodyCame");
}

/** After a turn has requested a person: out of hours, offers a follow-up at once and returns true. */
export function startWaiting(turn: Turn): boolean {
  const { state, situation, handoff } = turn;
  const { agent, now, takeovers } = situation;
  if (!handoff || handoff === "approval" || handoff === "overdue") return false;
  if (!isOpen(agent.people, agent.timeZone, now)) return offerFollowUp(turn, "outOfHours");
  if (!state.followUp) state.awaitsPerson ??= { since: now, takeovers };
  return false;
}

/** Puts a follow-up that the ledger has just recorded on the state, in the same commit. */
export function noteFollowUp({ state, ledger }: Turn): void {
  const entry = ledger.findLast(({ action, status }) => action === FOLLOW_UP_TOOL && status === "ok");
  if (!entry) return;
  const { contact, dueAt } = entry.result as FollowUp;
  state.followUp ??= { contact, dueAt, overdue: false };
}
