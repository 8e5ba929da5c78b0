import { type Money, money } from "saydo";

export const dollars = (cents: number): Money => money(cents, "USD");

export const centsOf = (items: readonly { cents: number }[]): number =>
  items.reduce((total, { cents }) => total + cents, 0);

export const isExactly = ({ minor, currency }: Money, cents: number): boolean => currency === "USD" && minor === cents;
