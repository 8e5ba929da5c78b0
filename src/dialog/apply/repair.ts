import { slotsOf } from "../../agent/agent.ts";
import { type Command, MAX_QUESTIONS, type RunCommand, type Start } from "../../agent/commands.ts";
import { menuOf, nameOfFlow, PAGE_SIZE, startOption, yesOrNo } from "../../agent/options.ts";
import { fixedWrites, type Run } from "../../agent/run.ts";
import { fill, joined } from "../../agent/say.ts";
import { slotAt, valueAt } from "../../agent/slots/paths.ts";
import { labelOf } from "../../agent/slots/slot.ts";
import { canonical } from "../../values/json.ts";
import { noticeOfLeftOut, quoting } from "../left-out.ts";
import { closeRun, forgetCustomer, openRun } from "../runs.ts";
import type { Application } from "./application.ts";
import { askToWithdraw, askToWithdrawPerson, withdrawFollowUp, withdrawPerson } from "./follow-up.ts";

export type Repair = Exclude<Command, RunCommand | Start | { type: "agree" | "decline" | "identify" }>;

const carryOn: Command[] = [{ type: "repeat" }];

type Handlers = { [Type in Repair["type"]]: (application: Application, command: Repair & { type: Type }) => void };

const handlers: Handlers = {
  greeting: (application) => chat(application, "greeting", "howCanIHelp"),
  fine: (application) => chat(application, "fine", "howCanIHelp"),
  automated: (application) => chat(application, "automated", "howCanIHelp"),
  thanks: (application) => wrapUp(application, "thanks", "anythingElse"),
  undecided: (application) => wrapUp(application, "undecided"),
  // Whoever leaves at a summary may think that it has gone through, so that is shown again.
  goodbye: (application) =>
    wrapUp(application, "goodbye", application.question?.about === "consent" ? "none" : undefined),
  help,
  repeat,
  cancel,
  restart,
  otherCustomer,
  skip,
  options: showOptions,
  more: (application) => turnPage(application, "more"),
  earlier: (application) => turnPage(application, "earlier"),
  strayYes: (application) => stray(application, true),
  strayNo: (application) => stray(application, false),
  unsure: askWhich,
  maybeCancel: askToCancel,
  withdrawFollowUp,
  maybeWithdrawFollowUp: askToWithdraw,
  withdrawPerson,
  maybeWithdrawPerson: askToWithdrawPerson,
  answered: ({ state, open, question }, { about, results }) => {
    // Beside other items, "Would you like to order?" would no longer say which.
    if (results && open && question?.about === "suggestion") closeRun(state, open);
    state.recent = about ?? (results ? undefined : state.recent);
    state.results = results ?? state.results;
  },
  question: ({ state, situation, parts }, { text, quote }) => {
    state.unanswered = [...(state.unanswered ?? []), { text, quote }];
    for (const oldest of state.unanswered.splice(0, state.unanswered.length - MAX_QUESTIONS))
      parts.push(quoting(noticeOfLeftOut(situation.words, oldest)));
  },
  recall,
  files: (application, { files }) => {
    application.state.files = files;
    application.say(application.situation.words("fileReceived"), "answer");
    application.closing = "howCanIHelp";
  },
  person: (application) => application.handoffs.push("customer"),
  remark,
  outOfScope: (application) => offerPerson(application, "outOfScope"),
  noAnswer,
  // The act stage has shown it, as it does any answer.
  quote: () => {},
  refused: (application) => chat(application, "refusedMessage", "howCanIHelp"),
  staleButton: (application) => application.say(application.situation.words("staleButton")),
  onlyNoted: (application) => application.say(application.situation.words("sayYes")),
  unconfirmed: (application) => application.say(application.situation.words("reconfirm")),
};

/** Handles what a customer can ask of any agent. */
export function repair(application: Application, command: Repair): void {
  const handle = handlers[command.type] as (application: Application, command: Repair) => void;
  handle(application, command);
}

type Remark = "greeting" | "thanks" | "goodbye" | "undecided" | "fine" | "automated" | "refusedMessage";

function chat(application: Application, remark: Remark, closing: Application["closing"]): void {
  const isBinding = remark === "automated" || remark === "refusedMessage";
  application.say(application.situation.words(remark), isBinding ? "notice" : "wording");
  application.closing = closing;
}

function wrapUp(application: Application, remark: Remark, closing?: Application["closing"]): void {
  if (application.open && application.question?.about === "suggestion") closeRun(application.state, application.open);
  chat(application, remark, closing ?? (application.state.runs.length > 0 ? "paused" : "none"));
}

function help(application: Application): void {
  const { situation, open } = application;
  application.closing = "menu";
  if (open) application.say(situation.words("abilities", { flows: menuOf(situation.agent).map(({ label }) => label) }));
}

function repeat(application: Application): void {
  const { open, question } = application;
  application.reconsider(open);
  if (open && question?.about === "suggestion") open.told = {};
  application.closing = "howCanIHelp";
}

function offerPerson(application: Application, reason: "outOfScope" | "noAnswer" | "cannotSkip"): void {
  application.offerPerson = true;
  application.parts.push({
    say: application.situation.words(reason),
    role: "notice",
    isLeadIn: reason === "cannotSkip",
  });
  // A model may have misjudged the request, so whoever has asked for nothing yet sees what the agent can do.
  if (reason === "outOfScope" && application.state.counts.runs === 0) application.closing = "menu";
}

function noAnswer(application: Application, { near = [] }: Extract<Command, { type: "noAnswer" }>): void {
  offerPerson(application, "noAnswer");
  if (near.length === 0) return;
  const lines = near.map(({ title, heading, url }) =>
    fill(`- ${title === heading ? "" : "{title}: "}{heading}${url ? " ({url})" : ""}`, { title, heading, url }),
  );
  application.say(application.situation.words("nearPages", { pages: joined(lines, "\n") }));
  application.suggestions = near.map((passage) => ({
    label: fill("{heading}", passage),
    commands: [{ type: "quote", passage }],
  }));
  application.closing = undefined;
}

function remark(application: Application): void {
  const { open, question, situation } = application;
  if (open && question?.about === "suggestion") closeRun(application.state, open);
  application.reconsider(open);
  application.say(situation.words("okay"), "wording");
}

function recall({ open, situation, parts }: Application, { slot }: { slot: string }): void {
  const slots = slotsOf(situation.agent, open?.flow);
  const value = valueAt(slots, open, slot);
  if (value === undefined || value === null) return;
  const label = labelOf(slotAt(slots, slot), value);
  const sources = { [canonical(label)]: { source: "customer" as const } };
  parts.push({ say: situation.words("recall", { value: label }), role: "answer", sources });
}

function askToCancel(application: Application): void {
  application.closing = "howCanIHelp";
  if (!application.open) return;
  const { words } = application.situation;
  const options = yesOrNo(words, [{ type: "cancel" }], carryOn);
  application.ask = { about: "request", prompt: words("reallyCancel"), options };
}

function cancel(application: Application, { run }: { run?: number | undefined }): void {
  const { state, situation } = application;
  const open = run === undefined ? application.open : state.runs.find(({ id }) => id === run);
  if (open) closeRun(state, open);
  // One that only waits for a yes to its suggestion has done its work.
  if (open === application.open && application.question?.about === "suggestion" && application.isReplacing) return;
  // "I won't go ahead" would be untrue of a run that has already written.
  if (open && fixedWrites(open).length > 0) application.say(situation.words("stoppedAfterWrite"));
  else if (open && state.runs.length === 0 && !application.isReplacing) application.say(situation.words("dropped"));
  else if (open) application.say(situation.words("cancelled", { request: nameOfFlow(situation.agent, open.flow) }));
  else if (state.followUp) askToWithdraw(application);
  else application.say(situation.words("nothingToCancel"));
}

function restart(application: Application): void {
  const { state, situation, open } = application;
  if (open && fixedWrites(open).length > 0) application.say(situation.words("stoppedAfterWrite"));
  application.say(situation.words("restarted"));
  state.remembered = {};
  state.recent = undefined;
  state.finished = undefined;
  state.results = undefined;
  // A flow that only `goTo` starts would begin without the checks that led to it.
  const again = open && situation.agent.offered.includes(open.flow) ? [openRun(state, open.flow)] : [];
  state.runs = [...again, ...state.runs.filter((run) => run !== open)];
  application.lastStarted = again[0];
  application.closing = "howCanIHelp";
}

function otherCustomer(application: Application): void {
  const { state, situation, open } = application;
  const { customer } = state;
  const isFixed = customer && (customer.proof === "token" || situation.agent.identify?.once);
  if (!isFixed) forgetCustomer(state, situation);
  if (open && !state.runs.includes(open)) {
    const request = nameOfFlow(situation.agent, open.flow);
    application.say(
      fixedWrites(open).length > 0 ? situation.words("stoppedAfterWrite") : situation.words("cancelled", { request }),
    );
  }
  application.say(situation.words(isFixed ? "cannotSwitch" : "signedOut"));
  application.closing = "howCanIHelp";
}

function skip(application: Application): void {
  const { open, question, situation } = application;
  const slots = slotsOf(situation.agent, open?.flow);
  const slot = question?.about === "slots" ? question.slots.find((path) => slotAt(slots, path)?.optional) : undefined;
  if (open && slot) application.change(open, { type: "set", slot, value: null });
  else if (open) offerPerson(application, "cannotSkip");
}

/** A list that is on screen comes again with its question. A catalog that fits in a list has become one by now. */
function showOptions(application: Application): void {
  const { open, question, situation } = application;
  if (!question?.options.some(({ listed }) => listed)) application.say(situation.words("nameOne"));
  else if (!open || question.about === "request")
    application.ask = { about: "request", prompt: question.prompt, options: question.options };
}

function turnPage(application: Application, direction: "more" | "earlier"): void {
  const { open, question, situation } = application;
  if (!open) return;
  const picking = question?.about === "pick" ? open.picks[question.key] : undefined;
  if (direction === "more" ? question?.hasMore : open.offset > 0) {
    open.offset += direction === "more" ? PAGE_SIZE : -PAGE_SIZE;
  } else if (picking?.within) {
    // The narrowed list is used up, so the whole one goes on from there.
    picking.beyond = { direction, ids: picking.within };
    picking.within = undefined;
    open.offset = 0;
  } else application.say(situation.words("noMore"));
}

function stray(application: Application, isYes: boolean): void {
  const { open, question, situation } = application;
  // A no takes back a yes that has not been carried out, such as one that waits for approval.
  if (open && !isYes && (open.grants.length > 0 || open.approval)) withdraw(open);
  else if (open) application.reconsider(open);
  else if (!isYes) chat(application, "goodbye", "none");
  else if (question) application.closing = "howCanIHelp";
  else application.say(situation.words("nothingToConfirm"));
}

function withdraw(run: Run): void {
  run.declined.push(...run.grants.map(({ deal }) => deal));
  run.grants = [];
  run.approval = undefined;
}

function askWhich(application: Application, { starts, orCancel }: Extract<Command, { type: "unsure" }>): void {
  const { situation } = application;
  const { words } = situation;
  const options = starts.map((start) => startOption(situation.agent, start));
  if (orCancel) options.unshift({ label: words("cancelButton"), commands: [{ type: "cancel" }] });
  const [only, second] = options;
  application.ask =
    only && !second
      ? {
          about: "request",
          prompt: words("didYouMean", { request: only.label }),
          options: yesOrNo(words, only.commands, application.open ? carryOn : [{ type: "help" }]),
        }
      : {
          about: "request",
          prompt: words("whichRequest"),
          options: options.map((option) => ({ ...option, listed: true })),
        };
}
