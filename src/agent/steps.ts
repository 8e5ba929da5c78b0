import type { Json, JsonObject } from "../values/json.ts";
import type { Candidate } from "./candidate.ts";
import type { Failure, FailureCode, Success } from "./failure.ts";
import type { SkillCall } from "./fence.ts";
import type { Dependency, Pause } from "./pause.ts";
import type { Prompt, Say } from "./say.ts";
import type { Slots, ValueOf } from "./slots/slot.ts";
import type { Block, SlotEdit } from "./surface.ts";
import type { Action, Lookup, Note } from "./tool.ts";

declare const brand: unique symbol;

/** Does nothing until it is run with `yield*`. */
export interface Step<Result, Need = Dependency> {
  [Symbol.iterator](): Generator<Pause<Need>, Result, unknown>;
}

/** A step that needs nothing of the agent. */
type OwnStep<Result> = Step<Result, never>;

/** The customer's yes to one summary. Only `confirm` makes one, and it works once. */
export type Consent<Result> = { readonly [brand]: (result: never) => Result };

/** How customers tell one of a flow's picks from the others. */
export type PickTopic = {
  /** What it chooses, so that "another hotel" opens its list. */
  names: readonly string[];
  /** A wish with one of these phrases is for another pick, unless it has one of `own` too. */
  others: readonly string[];
  own?: readonly string[];
};

export type PickOptions = {
  /** The id that is taken, with no question, unless the customer has wished for something else. */
  preset?: string | undefined;
  /** Takes the first candidate that fits the wishes, and asks only if none does. */
  suggests?: boolean;
  /** What the choice takes the place of. "Later" and "cheaper" are measured against it. */
  replaces?: Omit<Candidate, "id"> | undefined;
  /** It is what the customer wants replaced, so the words after "for" or "to" do not choose it. */
  isReplaced?: boolean;
  topic?: PickTopic;
};

export type PickManyOptions = {
  preset?: string | readonly string[] | undefined;
  /** The customer may take fewer than a candidate's `quantity`, and that field of the result says how many. */
  quantities?: boolean;
};

/** A slot's value as a record holds it. The entries of a list need no ids. */
type Stored<Value> = Value extends readonly (infer Entry)[] ? readonly Omit<Entry, "id">[] : Value;

/** What `reject` forgets: a pick, or a field of a list's entry. */
export type Rejected = { pick: string } | { entry: { id: string }; field: string };

/** An action with its input, for `confirmAll`. */
export type PlannedCall<Result = unknown, Name extends string = string> = {
  action: Action<unknown, Result, Name>;
  input: unknown;
};

export function call<Input, Result, Name extends string>(
  action: Action<Input, Result, Name>,
  input: NoInfer<Input>,
): PlannedCall<Result, Name> {
  return { action, input };
}

/** Failures that any tool can have. */
type GuardFailure = "unauthorized" | "not_in_catalog";
type LookupFailure = GuardFailure | "not_found" | "unavailable";

/** The failures named in `catch` come back as values. Any other gets the default handling. */
type Catch<Code> = { catch?: readonly Code[] };
type Caught<Code extends string> = [Code] extends [never] ? never : Failure<Code>;

type ResultsOf<Calls> = { [Index in keyof Calls]: Calls[Index] extends PlannedCall<infer R> ? Success<R> : never };
type Answered<S extends Slots, Name extends keyof S> = { [N in Name]: { slot: N; value: ValueOf<S[N]> } }[Name];

/** For a `choice`: the values that are on offer here. Any other is refused, and asked for again. */
export type AskOptions<Value> = { among?: readonly Extract<Value, string>[] };

export interface Steps<S extends Slots> {
  /** The slot's value. The question is asked only if the customer has not given one. */
  ask<Name extends keyof S & string>(
    slot: Name,
    prompt: Prompt,
    options?: AskOptions<ValueOf<S[Name]>>,
  ): OwnStep<ValueOf<S[Name]>>;

  /** One question that any of these slots answers. */
  askAny<Name extends keyof S & string>(slots: readonly Name[], prompt: Prompt): OwnStep<Answered<S, Name>>;

  /** A field of one entry of a list. The question is asked only if the entry lacks it. */
  askField<Entry extends { id: string }, Field extends Exclude<keyof Entry, "id"> & string>(
    entry: Entry,
    field: Field,
    prompt: Prompt,
    options?: AskOptions<Entry[Field]>,
  ): OwnStep<Exclude<Entry[Field], undefined>>;

  /** Asks for one more entry of a list, and replays the flow with the answer. */
  askEntry(slot: keyof S & string, prompt: Prompt): OwnStep<never>;

  /** The slot's value if the customer has given one. */
  known<Name extends keyof S & string>(slot: Name): OwnStep<ValueOf<S[Name]> | undefined>;

  /** One of the candidates. The choice is stored under `key`, and holds for as long as it is among them. */
  pick<Item extends Candidate>(
    key: string,
    candidates: readonly Item[],
    prompt: Prompt,
    options?: PickOptions,
  ): OwnStep<Item>;

  pickMany<Item extends Candidate>(
    key: string,
    candidates: readonly Item[],
    prompt: Prompt,
    options?: PickManyOptions,
  ): OwnStep<[Item, ...Item[]]>;

  /**
   * Fills the slots that the flow `revises` from a record, and applies what the customer has asked for to them.
   * It returns the set of those that are to change, and asks while there is none.
   */
  revise(
    current: { [Name in keyof S]?: Stored<ValueOf<S[Name]>> | null | undefined },
    prompt: Prompt,
  ): OwnStep<{ has(slot: keyof S & string): boolean }>;

  /** Forgets a slot's value or a pick, says why, and replays the flow, which then asks again. */
  reject(what: (keyof S & string) | Rejected, reason: Prompt): OwnStep<never>;

  /** Says something once, and again only if its facts change. */
  tell(what: Prompt): OwnStep<void>;

  /** As `tell`, with a surface beside the words. */
  show(what: Prompt, blocks: readonly Block[]): OwnStep<void>;

  /** Changes a slot such as a plan on the customer's behalf, says why, and replays the flow. Only what changes nothing for them needs no reason. */
  edit(change: SlotEdit, reason?: Prompt): OwnStep<never>;

  /** Runs a skill. Its result holds until the run asks it something else. */
  use<Result, Stored extends Json>(call: SkillCall<Result, Stored>): OwnStep<Result>;

  /** Keeps values for later flows: a slot of the same name with `remember` starts with one. */
  remember<Values extends JsonObject>(values: Values): Step<void, { slot: keyof Values & string }>;

  /** Reads through a tool. The result holds for this turn, and not past a write. */
  lookup<Input, Result, const Code extends FailureCode<Result> | LookupFailure = never, Name extends string = string>(
    tool: Lookup<Input, Result, Name>,
    input: NoInfer<Input>,
    options?: Catch<Code> & { /** Shown to the customer while it runs. */ progress?: Prompt },
  ): Step<NonNullable<Success<Result>> | Caught<NoInfer<Code>>, { tool: Name }>;

  /** Puts a note on the next summary, beside its buttons: what was assumed, or what the customer may not expect. */
  caveat(what: Prompt): OwnStep<void>;

  /** Shows the summary and waits for a yes. The summary must show every amount, date and quantity of the input. */
  confirm<Input, Result, const Code extends "declined" = never, Name extends string = string>(
    action: Action<Input, Result, Name>,
    input: NoInfer<Input>,
    summary: Say,
    options?: Catch<Code>,
  ): Step<Consent<Result> | Caught<NoInfer<Code>>, { tool: Name }>;

  /** One consent to several calls, which `perform` runs in order. */
  confirmAll<const Calls extends readonly PlannedCall[], const Code extends "declined" = never>(
    calls: Calls,
    summary: Say,
    options?: Catch<Code>,
  ): Step<Consent<ResultsOf<Calls>> | Caught<NoInfer<Code>>, { tool: Calls[number]["action"]["name"] }>;

  perform<Result, const Code extends FailureCode<Result> | GuardFailure = never>(
    consent: Consent<Result>,
    options?: Catch<Code>,
  ): OwnStep<Success<Result> | Caught<NoInfer<Code>>>;

  /** Runs a write that needs no consent. */
  record<Input, Result, const Code extends FailureCode<Result> | GuardFailure = never, Name extends string = string>(
    note: Note<Input, Result, Name>,
    input: NoInfer<Input>,
    options?: Catch<Code>,
  ): Step<Success<Result> | Caught<NoInfer<Code>>, { tool: Name }>;
}
