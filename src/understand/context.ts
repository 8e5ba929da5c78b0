import type { Catalog, CatalogStore } from "../agent/catalog.ts";
import type { Question } from "../agent/question.ts";
import type { Run } from "../agent/run.ts";
import { fieldOf, listsIn, plainSlotsOf, valueAt } from "../agent/slots/paths.ts";
import type { Entity, Slot, Slots } from "../agent/slots/slot.ts";
import type { State } from "../agent/state.ts";
import type { Situation } from "../agent/turn/situation.ts";

/** What a message is read against. */
export interface Context {
  situation: Situation;
  state: State;
  open: Run | undefined;
  question: Question | undefined;
  /** The customer had the question on screen. */
  isSeen: boolean;
  catalogs: CatalogStore;
  viewed?: Viewed | undefined;
  /** The customer has turned down a summary, so naming a slot asks to change it. */
  invitesChange?: boolean;
}

/** Whether the customer can say who they are: for the first time, or to go on as another. */
export const takesDetails = ({ state: { customer }, situation }: Context): boolean =>
  !customer || (customer.proof === "tool" && !situation.agent.identify?.once);

/** The slots that part of a message may fill. */
export interface Scope {
  context: Context;
  slots: Slots;
  run: Run | undefined;
  /** The paths that the customer was just asked for. */
  asked: readonly string[];
  /** The words ask for this flow, so an item that they name is what the request is about. */
  isRequest: boolean;
}

export function scopeFor(context: Context, slots: Slots, run: Run | undefined, isRequest = false): Scope {
  const { question } = context;
  const asked = run && question?.about === "slots" && question.run === run.id ? question.slots : [];
  return { context, slots, run, asked, isRequest };
}

/** The names of the slots and list fields that pass a test. */
export function slotsWhere({ slots }: Scope, test: (slot: Slot, name: string) => unknown): string[] {
  return Object.entries(plainSlotsOf(slots)).flatMap(([name, slot]) => (test(slot, name) ? [name] : []));
}

/** The path that a slot's or a field's name stands for: the one that was asked for, or else the name itself. */
export const pathFor = ({ asked }: Scope, name: string): string => asked.find((path) => fieldOf(path) === name) ?? name;

export const currentOf = (scope: Scope, name: string) => valueAt(scope.slots, scope.run, pathFor(scope, name));

/** A question for a list asks for the first field of its entries. */
export function isAskedFor({ asked, slots }: Scope, name: string): boolean {
  const isKey = (path: string) => listsIn(slots).some((holder) => holder.name === path && holder.key === name);
  return asked.some((path) => fieldOf(path) === name || isKey(path));
}

/** The item on the customer's screen. Only its id comes from the page. */
export type Viewed = { catalog: Catalog; item: Entity /** The message says "this". */; isPointedAt: boolean };
