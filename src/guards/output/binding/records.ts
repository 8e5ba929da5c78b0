import type { Language } from "../../../languages/index.ts";
import { isObject } from "../../../values/json.ts";
import { isMoney } from "../../../values/money.ts";
import { lazy } from "../../text/patterns.ts";
import type { Call } from "../call.ts";
import { isStructured } from "../field-values.ts";
import type { Field } from "../fields.ts";
import { codeKey } from "../keys.ts";
import { nameReader } from "../names.ts";
import type { Source } from "../source.ts";
import { isConcept, type Term, vocabularyOf } from "./terms.ts";

/** An object of a result that stands beside others of its kind: an order among orders. */
export interface Item {
  field: Field;
  /** Itself too. */
  siblings: readonly Item[];
  /** Every plain value in it, at any depth. */
  leaves: Field[];
  /** The stems of its short texts, and its ids. */
  names(): ReadonlySet<Term>;
  /** Those, and the stems of its keys and its long texts. */
  terms(): ReadonlySet<Term>;
}

/** The successful results, seen as items and their fields. */
export interface Records {
  leaves: readonly Field[];
  /** What each item goes by: its name, or else its first text. */
  titles(): readonly { item: Item; title: string }[];
  writes: readonly Call[];
  /** The items that a field is part of, innermost first. */
  itemsAround(field: Field): Item[];
  /** The terms of a field's key. A key such as `amount` takes those of the key above it. */
  labelOf(field: Field): readonly Term[];
  /** The fields whose label has one of these terms. */
  labelled(terms: readonly Term[]): Field[];
  /** All that tells what a field is about: the keys above it, its tool, its own text, and the names and flags around it. */
  contextOf(field: Field): ReadonlySet<Term>;
  callOf(field: Field): Call | undefined;
  /** Whether the term stands anywhere in the evidence. */
  knows(term: Term): boolean;
}

const LONGEST_NAME = 60;
const MAX_DEPTH = 12;

const isLeaf = ({ value }: Field): boolean => typeof value !== "object" || isMoney(value);

export const isName = (value: unknown): value is string =>
  typeof value === "string" && value.length <= LONGEST_NAME && !isStructured(value);

/** The field and those above it. Deeper data is cut, which keeps time linear. */
export function chainOf(field: Field): Field[] {
  const chain = [field];
  for (let at = field.parent; at && chain.length < MAX_DEPTH; at = at.parent) chain.push(at);
  return chain;
}

function cached<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
}

export function recordsOf(calls: readonly Call[], all: () => readonly Source[], language: Language): Records {
  const { termsIn } = vocabularyOf(language);
  const succeeded = calls.filter(({ ok }) => ok);
  const fields = succeeded.flatMap(({ result }) => result.fields());
  const byPath = new Map(calls.flatMap((call) => ["result", "input"].map((part) => [`${call.path}.${part}`, call])));
  const callOf = (field: Field) => byPath.get(String(chainOf(field).at(-1)?.step));
  const textIn = ({ value }: Field) => (typeof value === "string" && !isStructured(value) ? termsIn(value) : []);

  const namesIn = ({ value, key }: Field): Term[] => {
    const isId = typeof value !== "object" && nameReader(language)(key).tags.has("identifiers");
    const id = isId || (isName(value) && /\d/.test(value)) ? [codeKey(String(value))] : [];
    return isName(value) ? [...termsIn(value).filter((term) => !isConcept(term)), ...id] : id;
  };

  // Records keyed by their ids are a list too, and so are the results of one tool.
  const isList = cached(({ value }: Field) => Array.isArray(value) || Object.values(value ?? {}).every(isObject));
  const lists = Map.groupBy(
    fields.filter((field) => isObject(field.value) && !isLeaf(field) && (!field.parent || isList(field.parent))),
    (field) => field.parent ?? callOf(field)?.action,
  );
  // By their data, since a result is read into fields more than once.
  const items = new Map<unknown, Item>();
  for (const list of lists.values()) {
    const siblings: Item[] = [];
    for (const field of list) {
      const leaves: Field[] = [];
      const key = field.parent && typeof field.step === "string" ? [codeKey(field.step), ...termsIn(field.step)] : [];
      const names = lazy(() => new Set([...key, ...leaves.flatMap(namesIn)]));
      const terms = lazy(
        () => new Set([...names(), ...leaves.flatMap((one) => [...termsIn(one.key), ...textIn(one)])]),
      );
      const item = { field, siblings, leaves, names, terms };
      siblings.push(item);
      items.set(field.value, item);
    }
  }
  const itemsAround = (field: Field) => chainOf(field).flatMap(({ value }) => items.get(value) ?? []);
  const leaves = fields.filter(isLeaf);
  const holders = cached(itemsAround);
  for (const leaf of leaves) for (const item of holders(leaf.parent ?? leaf)) item.leaves.push(leaf);

  const beside = cached(({ value: record }: Field): Term[] =>
    (isObject(record) ? Object.entries(record) : []).flatMap(([key, value]) => {
      if (typeof value === "boolean") return termsIn(key);
      return isName(value) ? namesIn({ key, value, step: key }) : [];
    }),
  );
  const around = cached((parent: Field): Term[] => [
    ...chainOf(parent).flatMap((outer) => [...termsIn(outer.key), ...beside(outer)]),
    ...termsIn(callOf(parent)?.action ?? ""),
  ]);
  const titleOf = ({ leaves, field }: Item) => {
    const texts = leaves.filter(({ value, parent }) => parent === field && isName(value));
    return String((texts.find(({ key }) => nameReader(language)(key).tags.has("titles")) ?? texts[0])?.value ?? "");
  };
  const titles = lazy(() => [...items.values()].map((item) => ({ item, title: titleOf(item) })));
  const labelOf = ({ key, parent }: Field) =>
    termsIn(key).every(isConcept) ? [...termsIn(key), ...termsIn(parent?.key ?? "")] : termsIn(key);
  const byKey = lazy(() => [...Map.groupBy(leaves, ({ key, parent }) => `${parent?.key} ${key}`).values()]);
  const known = lazy(
    () =>
      new Set([
        ...calls.flatMap(({ action }) => termsIn(action)),
        ...all().flatMap((source) => source.fields().flatMap((field) => [...termsIn(field.key), ...textIn(field)])),
      ]),
  );

  return {
    leaves,
    writes: succeeded.filter(({ writes }) => writes),
    titles,
    itemsAround,
    callOf,
    labelOf,
    labelled: (terms) =>
      byKey().flatMap((same) => (same[0] && labelOf(same[0]).some((term) => terms.includes(term)) ? same : [])),
    contextOf: cached((field) => new Set([...termsIn(field.key), ...textIn(field), ...around(field.parent ?? field)])),
    knows: (term) => known().has(term),
  };
}
