import { type State, unknownWrites } from "../../agent/state.ts";
import type { Standing } from "../../protocol/operator.ts";
import { isSame } from "../../values/json.ts";
import type { Commit } from "../host.ts";
import type { Control } from "./store.ts";

export const approvalsIn = ({ runs }: State): number =>
  runs.filter(({ approval }) => approval?.verdict === "pending").length;

export const withAgent = (control: Control): Control => ({
  ...control,
  owner: "agent",
  cause: undefined,
  operator: undefined,
});

/** A wait for approvals alone ends with the last of them. */
function ownedAfter(before: Control, { state, handoff }: Commit): Control {
  const awaitsApproval = before.owner === "waiting" && before.cause === "approval";
  const escalates = before.owner === "waiting" && handoff === "overdue";
  if (handoff && (before.owner === "agent" || awaitsApproval || escalates)) {
    return { ...before, owner: "waiting", cause: handoff, closed: undefined };
  }
  return awaitsApproval && approvalsIn(state) === 0 ? withAgent(before) : before;
}

/** The control after a commit, if that changes it. */
export function controlAfter(before: Control, commit: Commit): Control | undefined {
  const { state, trace, review } = commit;
  const after = { ...ownedAfter(before, commit) };
  if (review) after.needsReview = true;
  // At its turn and not on arrival, since the message may have queued behind the closing.
  if (trace?.event === "message") after.closed = undefined;
  for (const { write } of trace ? unknownWrites(state) : []) {
    after.lastUnknownCall = Math.max(after.lastUnknownCall ?? 0, write.call);
  }
  return isSame(after, before) ? undefined : after;
}

export function standingOf({ owner, cause, operator, closed, needsReview, rating }: Control): Standing {
  return {
    owner,
    cause: cause ?? null,
    operator: operator ?? null,
    closed: closed ?? false,
    needsReview: needsReview ?? false,
    rating: rating ?? null,
  };
}
