import type { Found, ValueKind } from "../../values/found.ts";
import type { Json, JsonObject } from "../../values/json.ts";
import type { Recurring } from "../../values/read/recurring.ts";
import type { Span } from "../../values/span.ts";
import type { Catalog } from "../catalog.ts";
import type { Named } from "../catalog-item.ts";
import type { Fact, Prompt } from "../say.ts";
import type { Speech } from "../speech.ts";
import type { SayBuiltIn } from "../wording.ts";

export type Entity = { id: string; name: string };

/** An item without its other fields, as a slot stores it. */
export const entityOf = ({ id, name }: Entity): Entity => ({ id, name });

/** Words of a message, and the values that they can mean, the likeliest first. */
export type SlotMatch<Value> = Span & {
  /** Where the slot has a number already, the words add this to it: "my brother is coming too". */
  adds?: number;
  readings: readonly Value[];
  /** The words only come near the value: "the glass desk". */
  isInexact?: boolean;
  /** They name no kind of thing, and only tell one from another: "the oak one". */
  isModifier?: boolean;
  /** A later match narrows this one down, and stands for it. */
  isNarrowed?: boolean;
  /** They say what they count: "3 nights". */
  hasUnit?: boolean;
};

/** A message, as one slot's rules see it. */
export interface Utterance extends Speech {
  text: string;
  today: string;
  /** The question, if it asked for this slot. */
  question: string | undefined;
  /** Its values of one kind. After a question for this slot, a bare "7" can be a time or an amount. */
  values<Kind extends ValueKind>(kind: Kind): Found<Kind>[];
  /** Unknown words that stand where a value of this slot would: after its name, or as a new entry of a list. */
  candidates(): Span[];
  options(options: readonly Named[]): SlotMatch<Named>[];
  items(catalog: Catalog): Promise<SlotMatch<Entity>[]>;
}

/** What a model's value is checked against. */
export interface Grounding {
  today: string;
  /** For a date that follows another: that one. */
  since?: string | undefined;
  /** The slot's value so far, of which a correction may keep parts. */
  current?: Json | undefined;
  /** What a slot of this name held in the last finished request that had one. */
  earlier(slot: string): Json | undefined;
  /** Whether the customer or an operator wrote these words, or the agent showed them as a figure. */
  isSaid(text: string): boolean;
  /** Whether the customer wrote them. */
  isWritten(text: string): boolean;
  /** The items that a name can mean. */
  items(catalog: Catalog, name: string): Promise<SlotMatch<Entity> | undefined>;
}

/** A change of a value: "two more", "a day later", "double it". A day or a time moves by minutes. */
export type Shift = { by: number; unit?: "minutes" } | { times: number };

/** How rules parse a kind of value, how a model writes it, and how code verifies that. */
export interface SlotType<Value> {
  kind: string;
  find?(message: Utterance): SlotMatch<Value>[] | Promise<SlotMatch<Value>[]>;
  /** It moves a day that is booked, so with no request open, "a day later" asks for its flow. */
  isBooked?: boolean;
  /** For a slot that takes a whole message: whether it takes this one. */
  takes?(message: Utterance): boolean;
  /** For such a slot: whether a message that comes straight after its flow has ended asks for more of the same. */
  followsUp?(message: Utterance): boolean;
  /** For a model. It is never shown a slot without one. */
  format?: string;
  /** What a model's text can mean. Nothing, if it has no grounds. */
  parse?(
    written: string,
    grounding: Grounding,
  ): readonly Value[] | Promise<Pick<SlotMatch<Value>, "readings" | "isInexact">>;
  /** A value that passes `parse` stands in the conversation letter for letter. */
  isVerbatim?: boolean;
  /** The sentence that says what a value needs, for one that could not be read. */
  hint?: "wholeAddress";
  shift?(current: Value, shift: Shift): Value | undefined;
  /** What a shift starts from while the slot is empty. */
  unshifted?: Value;
  /** What "Monday" or "the 22nd" means, if not the next such day. */
  recurring?(said: Recurring, current: Value | undefined): Value;
  /** False for what an earlier deploy stored under the same name, or a flow passed by mistake. */
  holds(value: Json): boolean;
  /** The slot's own limits, tried before `check`. */
  limit?(value: Value, context: { today: string; words: SayBuiltIn }): Prompt | undefined;
  show?(value: Value): Fact;
  /** The value after an edit by a button or by the flow. Undefined if the edit no longer applies. */
  edit?(current: Value, edit: Json): Value | undefined;
  /** What all of a value must match. */
  pattern?: RegExp | undefined;
  options?: readonly Named[];
  /** Finds the codes that show by their first letters what they are. */
  prefixed?: ((text: string) => SlotMatch<string>[]) | undefined;
  catalog?: Catalog;
  list?: ListType<Value>;
}

/** One record of a list. Its id never changes, and no later entry gets it. */
export type Entry = { id: string } & JsonObject;

export interface Order {
  keepsFirst: boolean;
  keepsLast: boolean;
  /** Makes the list a journey: the date slot of its first day. Its entries then have the fields of `Stop`. */
  startsOn?: string | undefined;
}

/** What an entry of a journey has besides. A "return" is the way back to the first entry. */
export type Stop = { role?: "start" | "stop" | "return" | undefined; travelDay?: string | undefined };

export interface ListType<Value> {
  /** The first tells what an entry is about. */
  fields: Slots;
  /** Set where the order matters. An end that is kept stays in place unless the customer names it. */
  order?: Order;
  entriesOf(value: Value): readonly Entry[];
  /** `said` is the message that made the change. */
  withEntries(entries: readonly Entry[], before: Value | undefined, said: string): Value;
}

export interface SlotOptions<Value> {
  /** What it holds, for a model: "the day of delivery". */
  description?: string;
  /** What customers call the slot, or say before its value: ["delivery", "arrive"]. */
  names?: readonly string[];
  /** Rules give it a value only after one of its `names`, in answer to its question, or as one of a pair. */
  onlyNamed?: boolean;
  /** Rules take its value whatever unknown words stand around it, where they would otherwise ask. */
  selfEvident?: boolean;
  /** A summary shows what follows from it, so it is never shown by itself. */
  isInternal?: boolean;
  /** Whether a later flow with a slot of the same name starts with this value. */
  remember?: boolean;
  /** Returns the reason why a value will not do. */
  check?(value: Value, context: { today: string }): Prompt | undefined;
}

export interface Slot<Value = Json> extends SlotOptions<Value>, SlotType<Value> {
  optional?: boolean;
  /** It counts the flow's item, so "a desk" gives it 1. */
  countsItem?: boolean;
  /** The date slot from whose day this one is read. */
  follows?: string;
}

export type Slots = Record<string, Slot>;
export type ValueOf<S> = S extends Slot<infer Value> ? Value : never;
export type Values<S extends Slots> = { [Name in keyof S]: ValueOf<S[Name]> };

export const isString = (value: unknown): value is string => typeof value === "string";

/** A slot's value as the customer would know it. */
export const labelOf = (slot: Slot | undefined, value: Json): Fact => slot?.show?.(value) ?? (value as Fact);

/** Whether a slot holds what a request is about: an item, or a reference such as an order's number. */
export const holdsSubject = (slot: Slot | undefined): boolean => slot?.kind === "entity" || slot?.kind === "code";

/** Lets the customer skip a slot, which then holds null. */
export function optional<Value>(slot: Slot<Value>): Slot<Value | null> {
  return { ...slot, optional: true };
}
