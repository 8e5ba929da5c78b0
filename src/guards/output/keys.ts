import type { Found } from "../../values/found.ts";

// Equal values get equal keys, whether they come from a draft, from a field or from prose in a field.

export type Key = string | number;

const UNKNOWN_CURRENCY = "?";

/** Sums in floating point end in noise: 0.1 + 0.2. A sign is left to the words: "a refund of $20" is -20. */
export const numberKey = (value: number): number => Math.round(Math.abs(value) * 1e6) / 1e6;

const thousandths = (amount: number) => Math.round(Math.abs(amount) * 1e3);

/** An amount backs a claim in its own currency, and a claim that names none. */
export const moneyKeys = (amount: number, currency = UNKNOWN_CURRENCY): Key[] => [
  currency + thousandths(amount),
  thousandths(amount),
];

export const codeKey = (code: string): string => code.toUpperCase().replace(/[\s#_./-]/g, "");

export const linkKey = (link: string): string =>
  link
    .replace(/^(?:https?:\/\/)?(?:www\.)?/i, "")
    .replace(/^[^/?#]*/, (host) => host.toLowerCase())
    .replace(/\/$/, "");

/** A number is the same with and without its country code, which has up to three digits. Two such codes must agree. */
export function phoneKeys(phone: string, side: "claim" | "evidence"): string[] {
  const digits = phone.replace(/\(0\)|\D/g, "");
  if (!phone.startsWith("+")) {
    const national = digits.replace(/^(?:0|1(?=\d{10}$))/, "");
    return side === "claim" ? [`any ${national}`] : [`any ${national}`, `national ${national}`];
  }
  return [
    `+${digits}`,
    ...[1, 2, 3].map((length) => `${side === "claim" ? "national" : "any"} ${digits.slice(length)}`),
  ];
}

/** The keys of which one must be in the evidence. */
export function keysOfClaim(found: Found): Key[] {
  switch (found.kind) {
    case "money":
      return found.readings.flatMap<Key>(({ amount, currency }) =>
        currency ? [currency, UNKNOWN_CURRENCY].map((mark) => mark + thousandths(amount)) : thousandths(amount),
      );
    case "date":
    case "time":
    case "email":
      return [...found.readings];
    case "phone":
      return found.readings.flatMap((phone) => phoneKeys(phone, "claim"));
    case "link":
      return found.readings.map(linkKey);
    case "code":
      return found.readings.map(codeKey);
    default:
      return found.readings.map(numberKey);
  }
}

/** The keys that a value in prose backs. */
export function keysOfProse(found: Found): Key[] {
  if (found.kind === "phone") return found.readings.flatMap((phone) => phoneKeys(phone, "evidence"));
  if (found.kind === "money") return found.readings.flatMap(({ amount, currency }) => moneyKeys(amount, currency));
  return keysOfClaim(found);
}
