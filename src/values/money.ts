import { isObject } from "./json.ts";

/** An exact amount: `minor` counts the currency's smallest unit, such as cents. */
export type Money = { readonly minor: number; readonly currency: string };

/**
 * @example money(54_900, "USD") // $549.00
 */
export function money(minor: number, currency: string): Money {
  if (!Number.isSafeInteger(minor)) {
    throw new RangeError(`Money counts minor units, so ${minor} must be a whole number: $5.49 is money(549, "USD").`);
  }
  if (!/^[A-Z]{3}$/.test(currency)) throw new RangeError(`"${currency}" is no ISO 4217 code, such as "USD".`);
  return { minor, currency };
}

export function isMoney(value: unknown): value is Money {
  return isObject(value) && typeof value.minor === "number" && typeof value.currency === "string";
}

export function times({ minor, currency }: Money, count: number): Money {
  return money(minor * count, currency);
}

export function sum(first: Money, ...others: Money[]): Money {
  const foreign = others.find(({ currency }) => currency !== first.currency);
  if (foreign) throw new RangeError(`Cannot add ${foreign.currency} to ${first.currency}.`);
  return money(
    others.reduce((total, { minor }) => total + minor, first.minor),
    first.currency,
  );
}

export function difference(from: Money, less: Money): Money {
  return sum(from, times(less, -1));
}
