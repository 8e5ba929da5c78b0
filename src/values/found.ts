import type { Span } from "./span.ts";

/** An amount as people write it, in major units. Without a currency, the text named none. */
export type Amount = { amount: number; currency?: string };

export interface ValueKinds {
  number: number;
  /** Counts from 1; "the last" is -1. */
  ordinal: number;
  percent: number;
  money: Amount;
  /** "2027-01-08" */
  date: string;
  /** "18:30" */
  time: string;
  /** In minutes. */
  duration: number;
  email: string;
  /** Digits, with a leading "+" if one was written. */
  phone: string;
  link: string;
  /** Letters and digits that name something, in upper case: "SO-1042". */
  code: string;
}

export type ValueKind = keyof ValueKinds;

/**
 * A whole value in a text. `readings` holds what it can mean, the likeliest first.
 * More than one means that the text alone does not settle it: "at 7", "03/04".
 */
export type Found<Kind extends ValueKind = ValueKind> = {
  [K in Kind]: Span & { kind: K; readings: readonly [ValueKinds[K], ...ValueKinds[K][]] };
}[Kind];
