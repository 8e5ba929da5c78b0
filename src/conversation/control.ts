import type { People } from "../agent/people.ts";
import { type State, unknownWrites } from "../agent/state.ts";
import type { Commit, HandoffCause } from "../agent/turn/host.ts";
import type { Message } from "../protocol/messages.ts";
import type { Standing } from "../protocol/operator.ts";
import { isSame } from "../values/json.ts";
import type { Control } from "./store.ts";

export const approvalsIn = ({ runs }: State): number =>
  runs.filter(({ approval }) => approval?.verdict === "pending").length;

export const withAgent = (control: Control): Control => ({
  ...control,
  owner: "agent",
  cause: undefined,
  operator: undefined,
  activeAt: undefined,
  waitingSince: undefined,
  unread: undefined,
});

/** Whoever gets a conversation owes the customer a first word. */
export const withOperator = (control: Control, operator: string, now: number): Control => ({
  ...control,
  owner: "operator",
  operator,
  takeovers: control.takeovers + 1,
  activeAt: now,
  waitingSince: control.waitingSince ?? now,
  closed: undefined,
});

/** Back to Waiting, where the customer keeps their place. */
export const withoutOperator = (control: Control, now: number): Control => ({
  ...withAgent(control),
  owner: "waiting",
  cause: "absent",
  waitingSince: control.waitingSince ?? now,
  unread: control.unread ?? 1,
});

/** When the operator who has it counts as gone. */
export function absentAt({ owner, activeAt, waitingSince }: Control, { replyMs, holdMs }: People): number | undefined {
  // An earlier version stored neither time.
  if (owner !== "operator" || (activeAt ?? waitingSince) === undefined) return undefined;
  const time = Math.max(activeAt ?? 0, waitingSince ?? 0) + (waitingSince === undefined ? holdMs : replyMs);
  return Number.isFinite(time) ? time : undefined;
}

/** The control after a customer's or an operator's message. While the agent has the conversation nothing changes. */
export function controlAfterMessage(before: Control, { role, at }: Message): Control | undefined {
  if (before.owner === "agent" || role === "agent") return undefined;
  if (role === "operator") return { ...before, activeAt: at, waitingSince: undefined, unread: undefined };
  return { ...before, waitingSince: before.waitingSince ?? at, unread: (before.unread ?? 0) + 1 };
}

/** Causes that can pass by themselves, and whether they have. */
const HAS_PASSED: Partial<Record<HandoffCause, (state: State) => boolean>> = {
  approval: (state) => approvalsIn(state) === 0,
  unknown_write: (state) => unknownWrites(state).length === 0,
  overdue: (state) => !state.followUp,
};

/** A wait ends when its cause has passed, its follow-up is done or the customer ends it. A new cause replaces one that may pass. */
function ownedAfter(before: Control, { state, handoff, trace }: Commit): Control {
  if (before.owner === "operator") return before;
  const hasPassed = before.cause && HAS_PASSED[before.cause];
  const isLesser = handoff === "approval" && before.owner === "waiting";
  if (handoff && !isLesser && (before.owner === "agent" || hasPassed || handoff === "overdue")) {
    return { ...before, owner: "waiting", cause: handoff, closed: undefined };
  }
  const isOver =
    trace?.event === "followUpDone" || (!handoff && trace?.commands.some(({ type }) => type === "withdrawPerson"));
  if (before.owner === "agent" || !(hasPassed?.(state) || isOver)) return before;
  const remaining = (["unknown_write", "approval"] as const).find((cause) => !HAS_PASSED[cause]?.(state));
  return remaining ? { ...before, cause: remaining } : withAgent(before);
}

/** The control after a commit, if that changes it. */
export function controlAfter(before: Control, commit: Commit, now: number): Control | undefined {
  const { state, trace, review } = commit;
  const after = { ...ownedAfter(before, commit) };
  if (before.owner === "agent" && after.owner === "waiting") [after.waitingSince, after.unread] = [now, 1];
  if (review) after.needsReview = true;
  // At its turn and not on arrival, since the message may have queued behind the closing.
  if (trace?.event === "message") after.closed = undefined;
  for (const { write } of trace ? unknownWrites(state) : []) {
    after.lastUnknownCall = Math.max(after.lastUnknownCall ?? 0, write.call);
  }
  return isSame(after, before) ? undefined : after;
}

export function standingOf({ owner, cause, operator, closed, needsReview, rating, unread }: Control): Standing {
  return {
    owner,
    cause: cause ?? null,
    operator: operator ?? null,
    closed: closed ?? false,
    needsReview: needsReview ?? false,
    rating: rating ?? null,
    unread: unread ?? 0,
  };
}
