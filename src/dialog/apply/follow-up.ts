import { FOLLOW_UP_FLOW } from "../../agent/follow-up.ts";
import { yesOrNo } from "../../agent/options.ts";
import type { Application } from "./application.ts";

export function withdrawFollowUp(application: Application): void {
  const { state, situation } = application;
  application.say(situation.words(state.followUp ? "followUpWithdrawn" : "nothingToCancel"));
  state.followUp = undefined;
  // They are not offered another.
  state.awaitsPerson = undefined;
  if (state.recent?.flow === FOLLOW_UP_FLOW) state.recent = undefined;
}

export function withdrawPerson(application: Application): void {
  application.say(application.situation.words("personWithdrawn"));
  application.state.awaitsPerson = undefined;
}

export function askToWithdrawPerson(application: Application): void {
  const { words } = application.situation;
  const options = yesOrNo(words, [{ type: "withdrawPerson" }], [{ type: "remark" }]);
  application.ask = { about: "request", prompt: words("reallyWithdrawPerson"), options };
}

export function askToWithdraw(application: Application): void {
  const {
    state,
    situation: { words },
  } = application;
  if (!state.followUp) return;
  const options = yesOrNo(words, [{ type: "withdrawFollowUp" }], [{ type: "remark" }]);
  application.ask = { about: "request", prompt: words("reallyWithdraw", { contact: state.followUp.contact }), options };
}
