import { checkBlocks } from "../../agent/blocks.ts";
import type { Candidate } from "../../agent/candidate.ts";
import type { Deal } from "../../agent/consent.ts";
import { AgentError } from "../../agent/errors.ts";
import { type Failure, restore } from "../../agent/failure.ts";
import type { SkillCall } from "../../agent/fence.ts";
import type { Pause } from "../../agent/pause.ts";
import { fixedWrites, type Outcome } from "../../agent/run.ts";
import { type Prompt, type Say, toSay } from "../../agent/say.ts";
import { pathOf } from "../../agent/slots/paths.ts";
import type { Entry, Slots } from "../../agent/slots/slot.ts";
import type {
  AskOptions,
  PickManyOptions,
  PickOptions,
  PlannedCall,
  Rejected,
  Step,
  Steps,
} from "../../agent/steps.ts";
import type { Block, SlotEdit } from "../../agent/surface.ts";
import { editedValue } from "../../agent/surface.ts";
import type { Action, Lookup, Note } from "../../agent/tool.ts";
import type { JsonObject } from "../../values/json.ts";
import { copyOf, type Json, toJson } from "../../values/json.ts";
import { changeRun, discard } from "../change-run.ts";
import { answer, question } from "./asking.ts";
import { confirm } from "./consenting.ts";
import { questionBefore } from "./inferred.ts";
import { giveUpOn, lookUp, use } from "./looking-up.ts";
import { pick } from "./picking.ts";
import type { Replay } from "./replay.ts";
import { revise } from "./revising.ts";
import { Stop } from "./stop.ts";
import { askAgainAfter, perform, write } from "./writing.ts";

const MAX_STEPS = 1_000;

type Catch = { catch?: readonly string[] };
type LookupOptions = Catch & { progress?: Prompt };
type Answered = { slot?: string; value?: Json };

/** A class, since a generator function that is made anew for each step is slow to start. */
class DeferredStep implements Step<unknown> {
  readonly #resolve: () => unknown;

  constructor(resolve: () => unknown) {
    this.#resolve = resolve;
  }

  *[Symbol.iterator](): Generator<Pause, unknown, unknown> {
    const result = this.#resolve();
    // Yielded and not thrown, so that no `catch` in a flow can carry on past it.
    if (result instanceof Stop) yield result as unknown as Pause;
    return result;
  }
}

/** The steps that a flow is handed. Each resolves against the replay, or yields the `Stop` that ends it. */
export function createSteps(replay: Replay): { steps: Steps<Slots>; forgotten(): string | undefined } {
  const { run } = replay;
  const unyielded = new Map<object, string>();
  const consents = new Map<unknown, { deal: Deal; tools: Action[]; several: boolean }>();
  let count = 0;

  function step(name: string, resolve: () => unknown): Step<unknown> {
    const created: Step<unknown> = new DeferredStep(() => {
      unyielded.delete(created);
      return attempt(resolve);
    });
    unyielded.set(created, name);
    return created;
  }

  function attempt(resolve: () => unknown): unknown {
    try {
      if (++count > MAX_STEPS) throw new AgentError("endless_flow", `"${run.flow}" loops without asking anything.`);
      return resolve();
    } catch (error) {
      return new Stop({ type: "fault", error });
    }
  }

  /** What the flow gets for an outcome. A copy, since a flow may sort or change what it is given. */
  function deliver<Value>(
    outcome: Outcome | Stop,
    shape: (value: Value) => unknown = (value) => value,
    { catch: caught, otherwise }: Catch & { otherwise?(failure: Failure): Stop } = {},
  ): unknown {
    if (outcome instanceof Stop) return outcome;
    if ("value" in outcome) return shape(copyOf(outcome.value) as Value);
    if (caught?.includes(outcome.failure.failure)) return restore(outcome.failure);
    return otherwise?.(outcome.failure) ?? giveUpOn(replay, outcome.failure);
  }

  function askForConsent(calls: readonly PlannedCall[], summary: Say, several: boolean, options: Catch = {}) {
    const outcome = confirm(replay, { calls, summary, catchesDecline: options.catch?.includes("declined") ?? false });
    const grant = (deal: Deal) => {
      const consent = Object.freeze({});
      consents.set(consent, { deal, tools: calls.map(({ action }) => action), several });
      return consent;
    };
    return deliver(outcome, grant, options);
  }

  function spend(consent: unknown, options?: Catch) {
    const granted = consents.get(consent);
    if (!granted) throw new AgentError("invalid_consent", "perform takes what confirm returned, and only once.");
    consents.delete(consent);
    const { deal, tools, several } = granted;
    const otherwise = (failure: Failure) => askAgainAfter(replay, failure, deal);
    const shape = (results: Json[]) => (several ? results : results[0]);
    return deliver(perform(replay, deal, tools), shape, { ...options, otherwise });
  }

  function reject(what: string | Rejected, reason: Prompt): Stop {
    replay.say(toSay(reason), replay.hasWritten ? "outcome" : "notice");
    // It stays the subject: after "sold out", "the oak one" means its variant.
    replay.state.recent = { flow: run.flow, slots: { ...run.slots } };
    if (typeof what === "string") discard(run, replay.slots, what);
    else if ("entry" in what) discard(run, replay.slots, pathOf(what.entry, what.field));
    else changeRun(run, replay.slots, { type: "pick", key: what.pick, ids: [] });
    run.writes = fixedWrites(run);
    run.declined = [];
    return new Stop({ type: "replay" });
  }

  function edit(change: SlotEdit, reason?: Prompt): Stop {
    const value = editedValue(replay.slots, run.slots, change);
    if (value === undefined || changeRun(run, replay.slots, { type: "set", slot: change.slot, value }) !== "revised") {
      throw new AgentError("invalid_step", `"${run.flow}" makes an edit that cannot change "${change.slot}".`);
    }
    if (reason) replay.say(toSay(reason), "notice");
    return new Stop({ type: "replay" });
  }

  function remember(values: JsonObject): void {
    run.remembered = { ...run.remembered, ...copyOf(values) };
    Object.assign(replay.state.remembered, run.remembered);
  }

  function record(note: Note, input: unknown, options?: Catch) {
    if (note.kind !== "note") throw new AgentError("invalid_step", `"${note.name}" needs confirm and perform.`);
    const otherwise = ({ reason = replay.situation.words("writeFailed") }: Failure) =>
      new Stop({ type: "giveUp", notice: reason, person: "offer" });
    const outcome = questionBefore(toJson(input), replay.inferred) ?? write(replay, note, toJson(input));
    return deliver(outcome, undefined, { ...options, otherwise });
  }

  function lookup(tool: Lookup, input: unknown, options?: LookupOptions) {
    if (tool.kind !== "lookup") throw new AgentError("invalid_step", `"${tool.name}" writes, so it is no lookup.`);
    return deliver(lookUp(replay, tool, input, options?.progress), undefined, options);
  }

  function show(what: Prompt, blocks: readonly Block[]): void {
    checkBlocks(blocks);
    replay.tell(toSay(what), blocks);
  }

  const valueAlone = ({ value }: Answered) => value;
  const ask = (path: string, prompt: Prompt, { among }: AskOptions<string> = {}) =>
    deliver(answer(replay, [path], prompt, among), valueAlone);
  const steps = {
    ask: (slot: string, prompt: Prompt, options?: AskOptions<string>) => step("ask", () => ask(slot, prompt, options)),
    askAny: (slots: string[], prompt: Prompt) => step("askAny", () => deliver(answer(replay, slots, prompt))),
    askField: (entry: Entry, field: string, prompt: Prompt, options?: AskOptions<string>) =>
      step("askField", () => ask(pathOf(entry, field), prompt, options)),
    askEntry: (slot: string, prompt: Prompt) => step("askEntry", () => question(replay, [slot], prompt)),
    known: (slot: string) => step("known", () => deliver(answer(replay, [slot]), valueAlone)),
    pick: (key: string, candidates: Candidate[], prompt: Prompt, options?: PickOptions) =>
      step("pick", () =>
        deliver(pick(replay, { ...options, key, candidates, prompt, many: false }), ([one]: Json[]) => one),
      ),
    pickMany: (key: string, candidates: Candidate[], prompt: Prompt, options?: PickManyOptions) =>
      step("pickMany", () => deliver(pick(replay, { ...options, key, candidates, prompt, many: true }))),
    revise: (current: unknown, prompt: Prompt) =>
      step("revise", () => deliver(revise(replay, current, prompt), (names: string[]) => new Set(names))),
    reject: (what: string | Rejected, reason: Prompt) => step("reject", () => reject(what, reason)),
    tell: (what: Prompt) => step("tell", () => replay.tell(toSay(what))),
    caveat: (what: Prompt) => step("caveat", () => void replay.caveats.push(toSay(what))),
    remember: (values: JsonObject) => step("remember", () => remember(values)),
    lookup: (tool: Lookup, input: unknown, options?: LookupOptions) =>
      step("lookup", () => lookup(tool, input, options)),
    use: (call: SkillCall<unknown>) => step("use", () => deliver(use(replay, call), call.resultOf)),
    show: (what: Prompt, blocks: readonly Block[]) => step("show", () => show(what, blocks)),
    edit: (change: SlotEdit, reason?: Prompt) => step("edit", () => edit(change, reason)),
    confirm: (action: Action, input: unknown, summary: Say, options?: Catch) =>
      step("confirm", () => askForConsent([{ action, input }], summary, false, options)),
    confirmAll: (calls: PlannedCall[], summary: Say, options?: Catch) =>
      step("confirmAll", () => askForConsent(calls, summary, true, options)),
    perform: (consent: unknown, options?: Catch) => step("perform", () => spend(consent, options)),
    record: (note: Note, input: unknown, options?: Catch) => step("record", () => record(note, input, options)),
  } satisfies Record<keyof Steps<Slots>, unknown>;

  return {
    // Values come out of storage as JSON. `Steps` is where they get the types of their slots and tools.
    steps: steps as unknown as Steps<Slots>,
    forgotten: () => unyielded.values().next().value,
  };
}
