import { type Fact, isSay, placeholdersOf, type Say } from "../../agent/say.ts";
import { canonical, isObject } from "../../values/json.ts";
import { isMoney } from "../../values/money.ts";

export type Figure = { path: string; kind: "money" | "date" | "quantity"; value: unknown };

const ID_KEY = /^ids?$|Ids?$|_ids?$/;
const DATE_OR_TIME = /^(\d{4}-\d\d-\d\d([T ]\d\d:\d\d\S*)?|\d\d:\d\d(:\d\d)?)$/;

/** The arguments that commit a customer to something. A number is a quantity unless its key says that it is an id. */
export function figuresIn(value: unknown, path = "", key = ""): Figure[] {
  if (isMoney(value)) return [{ path, kind: "money", value: { minor: value.minor, currency: value.currency } }];
  if (typeof value === "string") return DATE_OR_TIME.test(value) ? [{ path, kind: "date", value }] : [];
  if (typeof value === "number") return ID_KEY.test(key) ? [] : [{ path, kind: "quantity", value }];
  if (Array.isArray(value)) return value.flatMap((item, index) => figuresIn(item, `${path}[${index}]`, key));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([name, inner]) => figuresIn(inner, path ? `${path}.${name}` : name, name));
}

/** A `Say` that was put together by hand may hold facts that its template leaves out. */
function shownBy(fact: Fact | undefined): unknown {
  if (isSay(fact)) return placeholdersOf(fact.template).map((name) => shownBy(fact.facts[name]));
  return Array.isArray(fact) ? fact.map(shownBy) : fact;
}

export function figuresMissingFrom(summary: Say, input: unknown): Figure[] {
  const shown = new Set(figuresIn(shownBy(summary)).map(({ value }) => canonical(value)));
  return figuresIn(input).filter(({ value }) => !shown.has(canonical(value)));
}
