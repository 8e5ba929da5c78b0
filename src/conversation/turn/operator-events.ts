import { settleByOperator } from "../../act/settle.ts";
import { fixedWrites } from "../../agent/run.ts";
import type { TurnEvent } from "../../agent/turn/host.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { apologiseForAbsence, withdrawFollowUpOffer } from "./people.ts";

/** Applies what an operator has decided. */
export function applyOperatorEvent(turn: Turn, event: TurnEvent): void {
  if (event.type === "settle") settleByOperator(turn, event.call, event.settlement);
  if (event.type === "approval") judgeApproval(turn, event);
  if (event.type === "followUpDone") turn.state.followUp = undefined;
  if (event.type === "handBack" && event.cause) apologiseForAbsence(turn);
  else if (event.type === "handBack" || event.type === "release") sayWhoLeft(turn, event.from);
  if (event.type === "release") turn.handoff = "absent";
  if (event.type === "close") close(turn);
}

function sayWhoLeft({ state, situation, parts }: Turn, name: string | undefined): void {
  withdrawFollowUpOffer(state);
  if (name) parts.unshift({ say: situation.words("operatorLeft", { name }), role: "notice" });
}

function judgeApproval(turn: Turn, { id, approved }: { id: number; approved: boolean }): void {
  const { state, situation } = turn;
  const run = state.runs.find(({ approval }) => approval?.id === id && approval.verdict === "pending");
  if (!run?.approval) return;
  run.approval.verdict = "approved";
  const others = state.runs.filter((other) => other !== run);
  state.runs = approved ? [run, ...others] : others;
  run.interrupted = undefined;
  if (!approved) turn.parts.push({ say: situation.words("approvalRefused"), role: "outcome" });
}

/** Drops the open requests. A run that has written stays, since it has yet to tell its outcome. So does a follow-up. */
function close({ state }: Turn): void {
  state.runs = state.runs.filter((run) => fixedWrites(run).length > 0);
  state.awaitsPerson = undefined;
  state.misses = 0;
}
