import { slotsOf } from "../../agent/agent.ts";
import type { Command } from "../../agent/commands.ts";
import { isRequestWithValues, isSubstantial } from "../../agent/commands.ts";
import { isValid } from "../../agent/consent.ts";
import type { Run } from "../../agent/run.ts";
import { toSay } from "../../agent/say.ts";
import { listsIn } from "../../agent/slots/paths.ts";
import type { State } from "../../agent/state.ts";
import type { Situation } from "../../agent/turn/situation.ts";
import type { JsonObject } from "../../values/json.ts";
import { dropNoticesAnswered } from "../left-out.ts";
import { dropStalePaths } from "../lists.ts";
import { closeRun } from "../runs.ts";
import { Application } from "./application.ts";
import { repair } from "./repair.ts";
import { start } from "./start.ts";

/** Applies a message's commands to the state. `seen` is the last `seq` that the customer had on screen. */
export function apply(situation: Situation, state: State, commands: readonly Command[], seen: number): Application {
  const application = new Application(situation, state);
  const agrees = commands.some(({ type }) => type === "agree");
  application.isReplacing = commands.some(({ type }) => type === "start");
  const before = new Map(state.runs.map((run) => [run, { ...run.slots }]));

  for (const command of commands)
    if (command.type === "add" && application.open) dropNoticesAnswered(application.open, command.said);

  for (const command of commands) {
    switch (command.type) {
      case "set":
      case "doubt":
      case "clear":
      case "pick":
      case "add":
      case "remove":
      case "move":
      case "wish":
      case "defer":
      case "leftOut":
        application.changeCurrent(command);
        break;
      case "start":
        start(application, command, { afterOpen: agrees });
        break;
      case "decline":
        decline(application);
        break;
      case "identify":
        state.details = { ...state.details, [command.slot]: command.value };
        if (commands.some((other) => other.type !== "identify" && isSubstantial(other))) break;
        if (!application.open) application.say(situation.words("detailsNoted"), "wording");
        application.closing ??= "howCanIHelp";
        keepChoiceOfRequests(application);
        break;
      case "agree":
        break;
      case "skip":
        // Whoever asks for a person instead of answering is not told that they must answer.
        if (!commands.some(({ type }) => type === "person")) repair(application, command);
        break;
      default:
        repair(application, command);
    }
  }
  for (const [run, slots] of before) keepListsWithinLimits(application, run, slots);
  withdrawIfInDoubt(application, commands);
  // Last, because the rest of the message may have changed what the yes was about.
  if (agrees) agree(application, seen);
  return application;
}

/** Saying who one is does not answer "Which of these would you like to do?" */
function keepChoiceOfRequests(application: Application): void {
  const { open, question } = application;
  const holdsValues = question?.options.some(({ commands }) => commands.some(isRequestWithValues));
  if (!open && question?.about === "request" && holdsValues)
    application.ask = { about: "request", prompt: question.prompt, options: question.options };
}

/** An edit that a list's limits refuse leaves the list as it was, where any other value is asked for again. */
function keepListsWithinLimits(application: Application, run: Run, before: JsonObject): void {
  const { situation } = application;
  const slots = slotsOf(situation.agent, run.flow);
  for (const { name, slot } of listsIn(slots)) {
    const [old, edited] = [before[name], run.slots[name]];
    const objection = old && edited && old !== edited && slot.limit?.(edited, situation);
    if (!objection) continue;
    run.slots[name] = old;
    application.say(toSay(objection));
  }
  dropStalePaths(run, slots);
}

const LEAVES_CONSENT: readonly Command["type"][] = [
  "greeting",
  "thanks",
  "goodbye",
  "fine",
  "undecided",
  "automated",
  "help",
  "repeat",
  "person",
  "answered",
  "question",
  "quote",
  "recall",
  "files",
  "strayYes",
  "staleButton",
  "start",
];

/** A yes that waits for approval stands only through messages that plainly leave it alone. */
function withdrawIfInDoubt({ open }: Application, commands: readonly Command[]): void {
  if (open?.approval?.verdict !== "pending") return;
  // A second request of the same kind may be meant in its place.
  const leavesIt = (command: Command) =>
    LEAVES_CONSENT.includes(command.type) && !(command.type === "start" && command.flow === open.flow);
  if (commands.length > 0 && commands.every(leavesIt)) return;
  open.grants = [];
  open.approval = undefined;
}

/** The one place where a consent is granted. */
function agree(application: Application, seen: number): void {
  const { state, situation, open, question } = application;
  if (question?.about !== "consent" || !open || state.runs[0] !== open) return;

  const isUndisturbed = !application.changed && !application.ask && application.handoffs.length === 0;
  if (isUndisturbed && seen >= question.seq && isValid(question, situation)) {
    const { deal, takeovers } = question;
    open.grants.push({ deal, takeovers, expiresAt: situation.now + situation.agent.consentMs, callsSpent: 0 });
  } else application.say(situation.words("reconfirm"));
}

function decline(application: Application): void {
  const { state, situation, open, question } = application;
  if (!open || application.changed) return;
  if (question?.about === "consent") open.declined.push(question.deal);
  else if (question?.about === "suggestion") {
    closeRun(state, open);
    application.say(situation.words("okay"), "wording");
  }
}
