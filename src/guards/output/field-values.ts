import { decimalsOf } from "../../values/format.ts";
import type { Found, ValueKind } from "../../values/found.ts";
import { isObject } from "../../values/json.ts";
import { english, perLanguage } from "../../values/languages/index.ts";
import { memoize } from "../../values/memoize.ts";
import { isMoney } from "../../values/money.ts";
import { lazy } from "../text/patterns.ts";
import type { Field } from "./fields.ts";
import { nameReader } from "./names.ts";
import { readValues, type ValueContext } from "./read-values.ts";

// Equal values get equal keys, whether they come from a draft, from a field or from prose in a field.

export type Key = string | number;
export type EvidenceContext = ValueContext & { timeZone?: string };

const NUMERIC = /^-?\d+(?:\.\d+)?$/;
const STAMP = /^(?:(\d{4}-\d\d-\d\d)(?:[T ]|$))?(?:(\d\d?:\d\d)(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d|\+1)?)?$/;
const PHONE = /^[+(\d][\d\s()./-]{6,24}$/;
const ISO_DURATION = /^P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?)?$/;
const MINUTES_IN = { minute: 1, hour: 60, day: 1_440 };
const UNKNOWN_CURRENCY = "?";
const ANY_CURRENCY = "*";

/** Sums in floating point end in noise: 0.1 + 0.2. A sign is left to the words: "a refund of $20" is -20. */
const rounded = (value: number) => Math.round(Math.abs(value) * 1e6) / 1e6;
const cents = (amount: number) => Math.round(Math.abs(amount) * 1e3) / 1e3;
const squashed = (code: string) => code.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The forms of a phone number without its country code, which is one to three digits long. */
const nationalForms = (phone: string) => {
  const digits = phone.replace(/\D/g, "");
  return phone.startsWith("+")
    ? [1, 2, 3].map((length) => digits.slice(length))
    : [digits.replace(/^(?:0|1(?=\d{10}$))/, "")];
};
const international = (phone: string) => `+${phone.replace(/\(0\)|\D/g, "")}`;

/** Two numbers with country codes must agree in them. */
function phoneKeys(phone: string, side: "claim" | "evidence"): string[] {
  const forms = nationalForms(phone.replace("(0)", ""));
  const marked = (mark: string) => forms.map((form) => `${mark} ${form}`);
  if (!phone.startsWith("+")) return side === "claim" ? marked("any") : [...marked("any"), ...marked("national")];
  return [international(phone), ...marked(side === "claim" ? "national" : "any")];
}

export const linkKey = (link: string): string =>
  link
    .replace(/^(?:https?:\/\/)?(?:www\.)?/i, "")
    .replace(/^[^/?#]*/, (host) => host.toLowerCase())
    .replace(/\/$/, "");

export const isStructured = (text: string): boolean => NUMERIC.test(text) || STAMP.test(text);

function numberIn({ value }: Field): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "string" && NUMERIC.test(value) ? Number(value) : undefined;
}

const currencies = lazy(() => new Set(Intl.supportedValuesOf("currency")));
const asCurrency = (text: unknown) =>
  typeof text === "string" && currencies().has(text.toUpperCase()) ? text.toUpperCase() : undefined;

// Among the codes of currencies are words such as "all" and "top", so a key counts only for the common ones.
const CURRENCY_IN_KEY = /^(?:usd|eur|gbp|chf|cad|aud|jpy|inr|cny)$/;
const declaredCurrencies = new WeakMap<Field, string | undefined>();

/** The currency that the nearest object around a field declares. */
function currencyAround(field: Field, { language }: EvidenceContext): string | undefined {
  const nameOf = nameReader(language);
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

const moneyKeys = (amount: number, currency = UNKNOWN_CURRENCY) => [
  `${currency} ${cents(amount)}`,
  `${ANY_CURRENCY} ${cents(amount)}`,
];

function amountIn(field: Field, context: EvidenceContext): { amount: number; currency?: string } | undefined {
  const { value } = field;
  if (isMoney(value)) {
    const currency = asCurrency(value.currency);
    return currency ? { amount: value.minor / 10 ** decimalsOf(currency), currency } : undefined;
  }
  const number = numberIn(field);
  if (number === undefined) return undefined;
  const { words, tags } = nameReader(context.language)(field.key);
  const isCount =
    tags.has("measures") && (!tags.has("money") || /^(?:id|count|percent(?:age)?)$/.test(words.at(-1) ?? ""));
  if (isCount) return undefined;
  const currency = asCurrency(words.find((word) => CURRENCY_IN_KEY.test(word))) ?? currencyAround(field, context);
  return { amount: tags.has("minorUnits") ? number / 10 ** decimalsOf(currency ?? "USD") : number, currency };
}

const clockIn = memoize(
  (timeZone) => new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" }),
);

function stampIn({ value }: Field, { timeZone }: EvidenceContext): { date?: string; time?: string } {
  const [text = "", date, time, offset] = (typeof value === "string" && STAMP.exec(value)) || [];
  if (!date || !offset || !timeZone || Number.isNaN(Date.parse(text)))
    return { date, time: time?.padStart(5, "0").replace("24:00", "00:00") };
  const [localDate, localTime] = clockIn(timeZone).format(Date.parse(text)).split(" ");
  return { date: localDate, time: localTime };
}

/** The minutes in the unit that a key names, as the value reader knows it: "duration_hours" is 60. */
const unitReader = perLanguage((language) =>
  memoize((word) => {
    const [found] = readValues(`2 ${word}`, { language, today: "2000-01-01" });
    return found?.kind === "duration" ? found.readings[0] / 2 : undefined;
  }),
);

function durationsIn(field: Field, { language }: EvidenceContext): Key[] {
  const iso = typeof field.value === "string" && field.value.length > 2 && ISO_DURATION.exec(field.value);
  if (iso) return [Number(iso[1] ?? 0) * MINUTES_IN.day + Number(iso[2] ?? 0) * MINUTES_IN.hour + Number(iso[3] ?? 0)];
  const number = numberIn(field);
  if (number === undefined) return [];
  const { words, tags } = nameReader(language)(field.key);
  const unit = words.map((word) => unitReader(language)(word) ?? unitReader(english)(word)).find(Boolean);
  if (unit) return [rounded(number * unit)];
  return tags.has("money") ? [] : [rounded(number), `unitless ${rounded(number)}`];
}

const text = (toKey: (text: string) => Key) => (field: Field) =>
  typeof field.value === "string" || typeof field.value === "number" ? [toKey(String(field.value))] : [];

function numbersIn(field: Field, context: EvidenceContext): Key[] {
  const { value } = field;
  const number = Array.isArray(value)
    ? value.length
    : isMoney(value)
      ? amountIn(field, context)?.amount
      : numberIn(field);
  return number === undefined ? [] : [rounded(number)];
}

/** The keys that a field backs without being read as prose. */
export const keysOfField: Record<ValueKind, (field: Field, context: EvidenceContext) => (Key | undefined)[]> = {
  number: numbersIn,
  ordinal: numbersIn,
  percent: (field) => {
    const number = numberIn(field);
    return number === undefined ? [] : [rounded(number), Math.abs(number) <= 1 ? rounded(number * 100) : undefined];
  },
  money: (field, context) => {
    const found = amountIn(field, context);
    return found ? moneyKeys(found.amount, found.currency) : [];
  },
  date: (field, context) => [stampIn(field, context).date],
  time: (field, context) => [stampIn(field, context).time],
  duration: durationsIn,
  email: text((address) => address.toLowerCase()),
  phone: ({ value }) =>
    typeof value !== "object" && PHONE.test(String(value)) ? phoneKeys(String(value), "evidence") : [],
  link: text(linkKey),
  code: text(squashed),
};

/** The keys that a value in prose backs. */
export function keysOfProse(found: Found): Key[] {
  if (found.kind === "phone") return found.readings.flatMap((phone) => phoneKeys(phone, "evidence"));
  return found.kind === "money"
    ? found.readings.flatMap(({ amount, currency }) => moneyKeys(amount, currency))
    : keysOfClaim(found);
}

/** The keys of which one must be in the evidence. */
export function keysOfClaim(found: Found): Key[] {
  switch (found.kind) {
    case "money":
      return found.readings.flatMap(({ amount, currency }) =>
        (currency ? [currency, UNKNOWN_CURRENCY] : [ANY_CURRENCY]).map((mark) => `${mark} ${cents(amount)}`),
      );
    case "date":
    case "time":
      return [...found.readings];
    case "email":
      return found.readings.map((address) => address.toLowerCase());
    case "phone":
      return found.readings.flatMap((phone) => phoneKeys(phone, "claim"));
    case "link":
      return found.readings.map(linkKey);
    case "code":
      return found.readings.map(squashed);
    default:
      return found.readings.map(rounded);
  }
}
