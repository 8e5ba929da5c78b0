import { decimalsOf } from "../../values/format.ts";
import type { Amount } from "../../values/found.ts";
import { isObject } from "../../values/json.ts";
import { memoize } from "../../values/memoize.ts";
import { isMoney } from "../../values/money.ts";
import { lazy } from "../text/patterns.ts";
import { type Field, numberIn } from "./fields.ts";
import type { NameReader } from "./names.ts";

const currencies = lazy(() => new Set(Intl.supportedValuesOf("currency")));
const currencyNamed = memoize((text) => (currencies().has(text.toUpperCase()) ? text.toUpperCase() : undefined));
const asCurrency = (text: unknown) => (typeof text === "string" && text.length === 3 ? currencyNamed(text) : undefined);

// Among the codes of currencies are words such as "all" and "top", so a key counts only for the common ones.
const CURRENCY_IN_KEY = /^(?:usd|eur|gbp|chf|cad|aud|jpy|inr|cny)$/;
const declaredCurrencies = new WeakMap<Field, string | undefined>();

/** The currency that the nearest object around a field declares. */
function currencyAround(field: Field, nameOf: NameReader): string | undefined {
  const unknown: Field[] = [];
  let outer = field.parent;
  for (; outer && !declaredCurrencies.has(outer); outer = outer.parent) unknown.push(outer);
  let currency = outer && declaredCurrencies.get(outer);
  for (const around of unknown.reverse()) {
    const data = isObject(around.value) ? around.value : {};
    const key = Object.keys(data).find((name) => nameOf(name).tags.has("currency") && asCurrency(data[name]));
    currency = key ? asCurrency(data[key]) : currency;
    declaredCurrencies.set(around, currency);
  }
  return currency;
}

/** The money in a field: a `Money`, or a plain number unless its key says that it counts something else. */
export function amountIn(field: Field, nameOf: NameReader): Amount | undefined {
  const { value, key } = field;
  if (isMoney(value)) {
    const currency = asCurrency(value.currency);
    return currency ? { amount: value.minor / 10 ** decimalsOf(currency), currency } : undefined;
  }
  const number = numberIn(field);
  if (number === undefined) return undefined;
  const { words, tags } = nameOf(key);
  // "pricePerNight" is money, and "paymentId" is not.
  if (tags.has("money") ? nameOf(words.at(-1) ?? "").tags.has("tallies") : tags.has("measures") || tags.has("tallies"))
    return undefined;
  const currency = asCurrency(words.find((word) => CURRENCY_IN_KEY.test(word))) ?? currencyAround(field, nameOf);
  return { amount: tags.has("minorUnits") ? number / 10 ** decimalsOf(currency ?? "USD") : number, currency };
}
