import type { Start } from "../../agent/commands.ts";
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

  const run = existing ?? openRun(state, command.flow, situation);
  // Asked for again, so it says again what it had told.
  run.told = {};
  if (open && open !== run) {
    if (command.inherits) inherit(run, open, routing);
    lapseSuggestion(routing, open, run);
  }
  for (const change of command.commands) routing.change(run, change);

  const waits = (command.afterwards || afterOpen) && open && state.runs.includes(open);
  const ahead = routing.lastStarted ?? (waits ? open : undefined);
  if (ahead === run) return;
  closeRun(state, run);
  state.runs.splice(ahead ? state.runs.indexOf(ahead) + 1 : 0, 0, run);
  routing.lastStarted = run;
  if (ahead && !afterOpen) routing.say(situation.words("queued"));
  if (open && state.runs[0] !== open) open.interrupted = true;
}

function inherit(run: Run, from: Run, { situation }: Routing): void {
  for (const [name, slot] of Object.entries(situation.agent.flows.get(run.flow)?.slots ?? {})) {
    const value = from.slots[name];
    if (value !== undefined && slot.holds(value)) run.slots[name] ??= value;
  }
}

/** A run that only suggests another flow ends when any starts, and hands over its values if it was that one. */
function lapseSuggestion(routing: Routing, open: Run, run: Run): void {
  if (routing.question?.about !== "suggestion" || !routing.state.runs.includes(open)) return;
  const [suggested] = routing.question.options.find(({ answer }) => answer === "yes")?.commands ?? [];
  if (suggested?.type === "start" && suggested.flow === run.flow) {
    for (const change of suggested.commands) routing.change(run, change);
  }
  closeRun(routing.state, open);
}
