import { type Deal, isValid } from "../../agent/consent.ts";
import { AgentError } from "../../agent/errors.ts";
import type { Part } from "../../agent/part.ts";
import type { Option } from "../../agent/question.ts";
import type { Outcome } from "../../agent/run.ts";
import { isSay, type Say } from "../../agent/say.ts";
import { unknownWrites } from "../../agent/state.ts";
import type { PlannedCall } from "../../agent/steps.ts";
import type { SayBuiltIn } from "../../agent/wording.ts";
import { figuresMissingFrom } from "../../guards/tool/figures.ts";
import { distinctBy } from "../../values/distinct.ts";
import { canonical, isSame, toJson } from "../../values/json.ts";
import {
  dropNoticesMadeGood,
  keepForSummary,
  leftOutOf,
  noticeOfLeftOut,
  quoting,
  unusedQuotesOf,
} from "../left-out.ts";
import { unshownBy } from "./inferred.ts";
import { keepRefusalsForSummary } from "./objecting.ts";
import { repeatWarning } from "./repeats.ts";
import type { Replay } from "./replay.ts";
import { Stop } from "./stop.ts";

export interface ConfirmStep {
  calls: readonly PlannedCall[];
  summary: Say;
  catchesDecline: boolean;
}

/** The deal that the customer agreed to, or the failure "declined". */
export function confirm(replay: Replay, { calls, summary, catchesDecline }: ConfirmStep): Outcome | Stop {
  const { run } = replay;
  const names = calls.map(({ action }) => action.name);
  const caveats = replay.caveats.splice(0);

  return replay.outcomeOf(`confirm ${names.join(" ")}`, (step) => {
    const deal = { ...dealOf(step, calls, summary), ...(caveats.length > 0 && { caveats }) };
    const isThis = (other: Deal | undefined) => isSame(other, deal);
    dropNoticesMadeGood(run, summary, replay.situation);
    closeWishes(replay);

    // The flow has already met this write's failure and gone on from it, so it takes the same way again.
    if (run.writes.some((write) => isThis(write.deal))) return { value: deal };
    if (run.declined.some(isThis)) return catchesDecline ? { failure: { failure: "declined" } } : askForChange(replay);

    const stop = waitIfBlocked(replay, names);
    if (stop) return stop;
    return isGranted(replay, deal) ? { value: deal } : askForConsent(replay, deal, catchesDecline);
  });
}

/** What no pick has taken by now is left out. A yes that came with it was given to something else. */
function closeWishes({ run, situation }: Replay): void {
  const quotes = unusedQuotesOf(run.wishes);
  for (const quote of quotes) keepForSummary(run, noticeOfLeftOut(situation.words, { quote }));
  if (quotes.length > 0) run.grants = [];
  run.wishes = run.wishes.flatMap((wish) => ("query" in wish ? [] : { ...wish, isUsed: true }));
}

export function isGranted({ run, situation }: Replay, deal: Deal): boolean {
  return run.grants.some((grant) => isSame(grant.deal, deal) && isValid(grant, situation));
}

function dealOf(step: string, planned: readonly PlannedCall[], summary: Say): Deal {
  if (planned.length === 0 || !isSay(summary) || planned.some(({ action }) => action.kind !== "action")) {
    throw new AgentError(
      "invalid_step",
      "confirm takes at least one action(), its input, and a summary made by summary() or say().",
    );
  }
  const calls = planned.map(({ action, input }) => ({ action: action.name, input: toJson(input) }));
  for (const { action, input } of calls) {
    const [missing] = figuresMissingFrom(summary, input);
    if (!missing) continue;
    throw new AgentError(
      "incomplete_summary",
      `The summary for "${action}" leaves out the ${missing.kind} "${missing.path}": show it through a placeholder.` +
        (missing.kind === "quantity" ? ' If it is an id, end its name in "Id".' : ""),
    );
  }
  return { step, calls, summary };
}

/** While a write's outcome is unknown, its action runs for no other request of the conversation. */
export function waitIfBlocked(replay: Replay, actions: readonly string[]): Stop | undefined {
  if (!unknownWrites(replay.state).some(({ write }) => actions.includes(write.action))) return undefined;
  return replay.stall(replay.situation.words("blocked"));
}

function askForConsent(replay: Replay, deal: Deal, catchesDecline: boolean): Stop {
  const { run, situation } = replay;
  const { words } = situation;
  // The customer said yes, but to values that have moved since, or too long ago.
  if (run.grants.some((grant) => grant.deal.step === deal.step)) replay.say(words("reconfirm"), "notice");
  keepRefusalsForSummary(replay);
  const values = unshownBy(deal.summary, deal.calls, replay.inferred);
  const caveats = [
    ...(values.length > 0 ? [words("understood", { values })] : []),
    ...repeatWarning(replay, deal),
    ...(deal.caveats ?? []),
  ];
  const notes = [
    ...leftOutOf(run, deal).map(quoting),
    ...caveats.map((say): Part => ({ say, role: "notice", sources: replay.sourcesFor(say) })),
  ];
  return replay.ask({
    about: "consent",
    deal,
    ...(notes.length > 0 && { notes }),
    prompt: deal.summary,
    options: [
      { label: words("confirmButton"), answer: "yes", commands: [{ type: "agree" }] },
      { label: words(catchesDecline ? "noButton" : "changeButton"), answer: "no", commands: [{ type: "decline" }] },
    ],
  });
}

export const dropOption = (words: SayBuiltIn): Option => ({
  label: words("cancelButton"),
  answer: "no",
  commands: [{ type: "cancel" }],
});

function askForChange(replay: Replay): Stop {
  const { words } = replay.situation;
  // A flow may read one slot twice.
  const changes = distinctBy(replay.changeable, (option) => canonical(option.commands));
  return replay.ask({ about: "change", prompt: words("whatToChange"), options: [...changes, dropOption(words)] });
}

export function awaitApproval(replay: Replay, deal: Deal): Stop | undefined {
  const { run, state, situation, effects } = replay;
  if (!run.approval || !isSame(run.approval.deal, deal)) {
    run.approval = { id: ++state.counts.approvals, deal, verdict: "pending" };
    effects.handoffs.push("approval");
  }
  if (run.approval.verdict === "approved") return undefined;
  replay.say(situation.words("awaitingApproval"), "notice");
  return new Stop({ type: "wait" });
}
