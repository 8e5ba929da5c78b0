import type { Start } from "../../agent/commands.ts";
import { holdsSubject } from "../../agent/slot.ts";
import type { Run } from "../../agent/state.ts";
import type { Routing } from "./routing.ts";
import { closeRun, openRun, runToContinue } from "./runs.ts";

const MAX_RUNS = 8;

/** Starts or continues a flow. A message's first request interrupts the open run; its others wait behind that. */
export function start(routing: Routing, command: Start, { afterOpen }: { afterOpen: boolean }): void {
  const { state, situation, open } = routing;
  const existing = command.another ? undefined : runToContinue(state, command.flow);
  if (!existing && state.runs.length >= MAX_RUNS) {
    routing.say(situation.words("tooManyRequests"));
    return;
  }

  const run = existing ?? openRun(state, command.flow);
  // Asked for again, so it says again what it had told.
  run.told = {};
  const earlier = open ?? state.recent;
  if (command.inherits && earlier && earlier !== run) inherit(run, earlier, routing);
  if (open && open !== run) dropIfSuperseded(routing, open, run, command);
  for (const change of command.commands) routing.change(run, change);
  if (!existing) run.guessed = command.guessed && Object.keys(run.slots).length === 0;

  const waits = (command.afterwards || afterOpen) && open && state.runs.includes(open);
  const ahead = routing.lastStarted ?? (waits ? open : undefined);
  if (ahead === run) return;
  state.runs = state.runs.filter((other) => other !== run);
  state.runs.splice(ahead ? state.runs.indexOf(ahead) + 1 : 0, 0, run);
  routing.lastStarted = run;
  run.interrupted = undefined;
  if (ahead) routing.queued.push(run.id);
}

function inherit(run: Run, from: Pick<Run, "slots">, { situation, open }: Routing): void {
  for (const [name, slot] of Object.entries(situation.agent.flows.get(run.flow)?.slots ?? {})) {
    const value = from.slots[name];
    // Of a request that is over only the subject carries on, or one "yes" would repeat a whole order.
    if (value !== undefined && slot.holds(value) && (from === open || holdsSubject(slot))) run.slots[name] ??= value;
  }
}

/** Ends an open run that is not worth coming back to. One that suggested this flow hands over its values. */
function dropIfSuperseded(routing: Routing, open: Run, run: Run, { commands }: Start): void {
  const { question, state } = routing;
  if (!state.runs.includes(open) || (open.writes.length > 0 && question?.about !== "suggestion")) return;

  if (question?.about === "suggestion") {
    const [suggested] = question.options.find(({ answer }) => answer === "yes")?.commands ?? [];
    const values = suggested?.type === "start" && suggested.flow === run.flow ? suggested.commands : [];
    for (const change of values) routing.change(run, change);
  }
  // "Which product would you like a price for?" "I'll order the lamp."
  const isAnswered =
    question?.about === "slots" && commands.some((change) => "slot" in change && question.slots.includes(change.slot));
  const isEmpty = Object.keys({ ...open.slots, ...open.doubts }).length === 0;
  if (question?.about === "suggestion" || open.guessed || (isEmpty && isAnswered)) closeRun(state, open);
}
