import { slotsOf } from "../agent/agent.ts";
import type { Run } from "../agent/run.ts";
import { newRun } from "../agent/run.ts";
import { plainFactsOf } from "../agent/say.ts";
import { fieldOf, locate, pathOf } from "../agent/slots/paths.ts";
import type { Slots } from "../agent/slots/slot.ts";
import type { State } from "../agent/state.ts";
import { openQuestion } from "../agent/state.ts";
import type { Situation } from "../agent/turn/situation.ts";
import { isSame } from "../values/json.ts";
import { markInferred } from "./change-run.ts";
import { adoptFields } from "./lists.ts";

/** A booking, and its cancellation. */
const MAX_FINISHED = 2;

/** A new run, not yet in the queue. */
export const openRun = (state: State, flow: string): Run => newRun(++state.counts.runs, flow);

/** Before a message is read, so that a correction finds the values that an earlier deploy stored. */
export function adoptStoredFields(state: State, { agent }: Situation): void {
  for (const run of state.runs) adoptFields(run, slotsOf(agent, run.flow));
  const [open, question] = [state.runs[0], openQuestion(state)];
  if (!open || question?.about !== "slots") return;
  const slots = question.slots.map((path) => {
    const { entry } = locate(slotsOf(agent, open.flow), open, path) ?? {};
    return entry ? pathOf(entry, fieldOf(path)) : path;
  });
  if (!isSame(slots, question.slots)) state.question = { ...question, slots };
}

/** A customer may send a photo first, and then say what it is for. */
function takeFiles(state: State, run: Run, situation: Situation): void {
  for (const [name, { kind, limit }] of Object.entries(slotsOf(situation.agent, run.flow))) {
    const file = kind === "file" && state.files?.find((sent) => !limit?.(sent, situation));
    if (!file || run.slots[name] !== undefined) continue;
    run.slots[name] = file;
    state.files = state.files?.filter((other) => other !== file);
  }
}

/** Gives a run what the conversation remembers, when its turn first comes: until then that may still be corrected. */
export function beginRun(state: State, run: Run, situation: Situation): void {
  const { agent } = situation;
  const slots = slotsOf(agent, run.flow);
  adoptFields(run, slots);
  if (run.begun) return;
  run.begun = true;
  takeFiles(state, run, situation);
  const { identified, slots: own } = agent.flows.get(run.flow)?.flow ?? {};
  const details = identified && state.customer?.proof !== "token" ? (agent.identify?.slots ?? {}) : {};
  // Once the customer is known, only what they say anew can name another.
  const recallable = state.customer ? own : { ...slots, ...details };
  for (const name of Object.keys(slots)) {
    const said = details[name] && state.details?.[name];
    const value = said ?? (recallable?.[name]?.remember ? state.remembered[name] : undefined);
    if (value === undefined || run.doubts[name] || run.slots[name] !== undefined) continue;
    run.slots[name] = value;
    run.recalled = [...(run.recalled ?? []), name];
    markInferred(run, name, state.inferred?.includes(name));
  }
  if (identified && state.customer) state.details = undefined;
  if (namesOtherReference(run)) dropRecalledReferences(run, slots);
}

/** Whether a run was told a reference that no slot took, such as a mistyped order number. */
export function namesOtherReference({ wishes, leftOut = [] }: Run): boolean {
  const values = wishes.flatMap((wish) => ("query" in wish ? wish.query.values : []));
  return (
    values.some(({ kind, readings: [value] }) => kind === "code" || (kind === "number" && Number(value) >= 1_000)) ||
    leftOut.some((notice) => plainFactsOf(notice).some((quote) => /\d{3}/.test(`${quote}`)))
  );
}

/** A remembered reference gives way to words of the customer's that may name another record. */
export function dropRecalledReferences(run: Run, slots: Slots): void {
  for (const name of run.recalled ?? []) if (slots[name]?.kind === "code") delete run.slots[name];
}

/** Forgets who the customer is, with all that they have said of themselves, and drops the requests that were theirs. */
export function forgetCustomer(state: State, { agent }: Situation): void {
  for (const run of state.runs.filter(({ flow }) => agent.flows.get(flow)?.flow.identified)) closeRun(state, run);
  Object.assign(state, { customer: undefined, proved: undefined, details: undefined });
  forgetPast(state);
}

/** Forgets what earlier requests have left behind, which the next customer must not inherit. */
export function forgetPast(state: State): void {
  const nothing = { recent: undefined, written: undefined, finished: undefined, typedPhones: undefined };
  Object.assign(state, nothing, { remembered: {} });
}

/** Keeps the values of a run that has been carried out. Those that its summary showed are no longer a model's guess. */
function noteFinished(state: State, { flow, slots, writes }: Run): void {
  const confirmed = writes.filter(({ deal, outcome }) => deal && outcome && "value" in outcome);
  if (confirmed.length === 0) return;
  state.finished = [{ flow, slots }, ...(state.finished ?? [])].slice(0, MAX_FINISHED);
  const shown = confirmed.flatMap(({ deal }) => (deal ? plainFactsOf(deal.summary) : []));
  const isSeen = (name: string) => shown.some((fact) => isSame(fact, state.remembered[name]));
  state.inferred &&= state.inferred.filter((name) => !isSeen(name));
}

export function closeRun(state: State, run: Run): void {
  // A pick under the name of a slot stands in for it, as an order picked from a list does for its number.
  const picked = Object.entries(run.picks).flatMap(([key, { ids = [] }]) => (ids.length === 1 ? [[key, ids[0]]] : []));
  const slots = { ...Object.fromEntries(picked), ...run.slots, ...run.remembered };
  // After a request that was about nothing in particular, "it" still means what it did.
  if (Object.keys(slots).length > 0 || run.writes.length > 0)
    state.recent = { flow: run.flow, slots, inferred: run.inferred, endedAt: state.applied };
  noteFinished(state, run);
  state.runs = state.runs.filter((other) => other !== run);
}
