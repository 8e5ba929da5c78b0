import { memoize } from "./memoize.ts";
import type { Money } from "./money.ts";

// Making an Intl formatter costs far more than using one.
const currencyFormat = memoize((key) => {
  const [locale, currency = ""] = key.split(" ");
  const digits = decimalsOf(currency);
  return new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
});
const numberFormat = memoize((locale) => new Intl.NumberFormat(locale, { maximumFractionDigits: 20 }));
const dayFormat = memoize((locale) => {
  const format = new Intl.DateTimeFormat(locale, { dateStyle: "full", timeZone: "UTC" });
  return memoize((day) => format.format(Date.parse(day)));
});
const timeFormat = memoize((locale) => new Intl.DateTimeFormat(locale, { timeStyle: "short", timeZone: "UTC" }));

// Runtimes disagree on some currencies, and change their minds, which would move a stored price a hundredfold.
const CURRENCIES_BY_DECIMALS = [
  [
    0,
    `AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP MGA MMK PKR PYG RSD RWF SLL SOS SYP UGX
    UYI VND VUV XAF XOF XPF YER`,
  ],
  [3, "BHD JOD KWD LYD OMR TND"],
  [4, "CLF UYW"],
] as const;
const DECIMALS = new Map(
  CURRENCIES_BY_DECIMALS.flatMap(([decimals, codes]) => codes.split(/\s+/).map((code) => [code, decimals] as const)),
);

/** How many decimals a currency has: 2 for USD, 0 for JPY. */
export const decimalsOf = (currency: string): number => DECIMALS.get(currency.toUpperCase()) ?? 2;

/** 5.49 for $5.49, to compare with what a customer wrote. */
export const majorUnitsOf = ({ minor, currency }: Money): number => minor / 10 ** decimalsOf(currency);

export function formatMoney({ minor, currency }: Money, locale: string): string {
  // Intl takes a decimal as text exactly, where a division could round.
  return currencyFormat(`${locale} ${currency}`).format(`${minor}e-${decimalsOf(currency)}` as `${number}`);
}

export function formatNumber(value: number, locale: string): string {
  return numberFormat(locale).format(value);
}

export function formatDay(day: string, locale: string): string {
  return dayFormat(locale)(day);
}

export function formatTime(time: string, locale: string): string {
  return timeFormat(locale).format(Date.parse(`1970-01-01T${time}Z`));
}
