import { slotsOf } from "../../agent/agent.ts";
import type { RunCommand, Start, Subject } from "../../agent/commands.ts";
import { isSubstantial } from "../../agent/commands.ts";
import { revisedSlotOf } from "../../agent/revision.ts";
import type { Run } from "../../agent/run.ts";
import { fieldOf, plainSlotsOf, valueAt } from "../../agent/slots/paths.ts";
import type { Slot } from "../../agent/slots/slot.ts";
import { holdsSubject } from "../../agent/slots/slot.ts";
import { runToContinue } from "../../agent/state.ts";
import { isSame, type Json } from "../../values/json.ts";
import { changeRun } from "../change-run.ts";
import { closeRun, openRun } from "../runs.ts";
import type { Application } from "./application.ts";

export const MAX_RUNS = 8;

/** Starts or continues a flow. A message's first request interrupts the open run; its others wait behind that. */
export function start(application: Application, command: Start, { afterOpen }: { afterOpen: boolean }): void {
  const { state, situation, open } = application;
  const existing = command.another ? undefined : runToContinue(state, command.flow);
  if (!existing && (command.onlyContinues || state.runs.length >= MAX_RUNS)) {
    application.say(situation.words(command.onlyContinues ? "outOfScope" : "tooManyRequests"));
    return;
  }

  const run = existing ?? openRun(state, command.flow);
  // Asked for again, so it says again what it had told.
  run.told = {};
  const earlier = open ?? state.recent;
  if (command.inherits && earlier && earlier !== run) inherit(run, earlier, application);
  if (open && open !== run) dropIfSuperseded(application, open, run, command);
  for (const change of command.commands)
    application.change(run, isRemembered(application, run, change) ? { ...change, isInferred: false } : change);
  if (!existing) run.guessed = command.guessed && !command.commands.some(isSubstantial);

  const waits = (command.afterwards || afterOpen) && open && state.runs.includes(open);
  const ahead = application.lastStarted ?? (waits ? open : undefined);
  if (ahead === run) return;
  state.runs = state.runs.filter((other) => other !== run);
  state.runs.splice(ahead ? state.runs.indexOf(ahead) + 1 : 0, 0, run);
  application.lastStarted = run;
  run.interrupted = undefined;
  if (ahead) application.queued.push(run.id);
}

/** Whether a model has only repeated what the run would have begun with anyway. */
function isRemembered(
  { state, situation }: Application,
  run: Run,
  change: RunCommand,
): change is RunCommand & { type: "set" } {
  if (change.type !== "set" || run.begun || state.inferred?.includes(change.slot)) return false;
  const { remember } = situation.agent.flows.get(run.flow)?.flow.slots?.[change.slot] ?? {};
  return Boolean(remember) && isSame(state.remembered[change.slot], change.value);
}

function inherit(run: Run, from: Subject, { situation: { agent }, open }: Application): void {
  const slots = slotsOf(agent, run.flow);
  // Of a request that is over only the subject carries on, or one "yes" would repeat a whole order.
  const carriesOn = (slot: Slot) => from === open || holdsSubject(slot);
  function take(name: string, value: Json): void {
    if (revisedSlotOf(agent, run.flow, name)) return;
    const fields = Object.keys(slots[name]?.list?.fields ?? { [name]: true });
    const isInferred = from.inferred?.some((path) => fields.includes(fieldOf(path)));
    changeRun(run, slots, { type: "set", slot: name, value, isInferred });
    run.recalled = [...(run.recalled ?? []), name];
  }
  for (const [name, slot] of Object.entries(slots)) {
    const value = from.slots[name];
    if (value !== undefined && slot.holds(value) && carriesOn(slot) && run.slots[name] === undefined) take(name, value);
  }
  // A list's field and a plain slot of the same name stand for each other.
  for (const [name, slot] of Object.entries(plainSlotsOf(slots))) {
    const value = from.slots[name] ?? valueAt(slotsOf(agent, from.flow), from, name);
    if (value !== undefined && slot.holds(value) && carriesOn(slot) && valueAt(slots, run, name) === undefined)
      take(name, value);
  }
}

/** Ends an open run that is not worth coming back to. One that suggested this flow hands over its values. */
function dropIfSuperseded(application: Application, open: Run, run: Run, { commands }: Start): void {
  const { question, state } = application;
  if (!state.runs.includes(open) || (open.writes.length > 0 && question?.about !== "suggestion")) return;

  // A card's button asks for its own item, and accepts nothing else.
  if (question?.about === "suggestion" && !commands.some((change) => change.type === "add" && change.once)) {
    const [suggested] = question.options.find(({ answer }) => answer === "yes")?.commands ?? [];
    const values = suggested?.type === "start" && suggested.flow === run.flow ? suggested.commands : [];
    for (const change of values) application.change(run, change);
  }
  // "Which product would you like a price for?" "I'll order the lamp."
  const isAnswered =
    question?.about === "slots" && commands.some((change) => "slot" in change && question.slots.includes(change.slot));
  const isEmpty = Object.keys({ ...open.slots, ...open.doubts }).length === 0;
  if (question?.about === "suggestion" || open.guessed || (isEmpty && isAnswered)) closeRun(state, open);
}
