import type { Json } from "../values/json.ts";
import { canonical, isObject, toJson } from "../values/json.ts";
import { isMoney } from "../values/money.ts";
import type { Say } from "./say.ts";
import { plainFactsOf } from "./say.ts";

/** A write's input without what its summary does not show, such as internal ids. */
export function shownPartOf(input: Json, summary: Say): Json {
  const shown = new Set(plainFactsOf(summary).map(canonical));
  function keep(value: Json | undefined): Json | undefined {
    if (Array.isArray(value)) return value.flatMap((item) => keep(item) ?? []);
    if (!isObject(value) || isMoney(value)) return shown.has(canonical(value)) ? value : undefined;
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, keep(inner)]));
  }
  return toJson(keep(input));
}
