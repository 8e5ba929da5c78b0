import type { Fact } from "../../agent/say.ts";
import { isObject, type Json } from "../../values/json.ts";
import { isMoney, type Money } from "../../values/money.ts";

type Value = Fact | undefined;

/** Adds numbers, or amounts of one currency. Anything else has no sum. */
export function sumOf(values: readonly Value[]): number | Money | undefined {
  const [first] = values;
  if (values.every((value) => typeof value === "number"))
    return rounded(values.reduce((total, value) => total + value, 0));
  if (!isMoney(first) || !values.every(isMoney) || values.some(({ currency }) => currency !== first.currency))
    return undefined;
  return { minor: values.reduce((total, { minor }) => total + minor, 0), currency: first.currency };
}

export function gapBetween(a: Value, b: Value): number | Money | undefined {
  if (typeof a === "number" && typeof b === "number") return rounded(Math.abs(a - b));
  const isComparable = isMoney(a) && isMoney(b) && a.currency === b.currency;
  return isComparable ? { minor: Math.abs(a.minor - b.minor), currency: a.currency } : undefined;
}

/** So that 0.1 and 0.2 make 0.3. */
const rounded = (value: number) => Number(value.toPrecision(15));

/** What a tool's result says of a field: its value, its sum over a list, or with no field the list's length. */
export function valueIn(result: Json | undefined, field: string | undefined): Value {
  if (Array.isArray(result)) return field ? sumOf(result.map((row) => valueIn(row, field))) : result.length;
  const value = field && isObject(result) ? result[field] : undefined;
  if (Array.isArray(value)) return value.every((item) => typeof item === "string") ? value : undefined;
  return typeof value === "string" || typeof value === "number" || isMoney(value) ? value : undefined;
}
