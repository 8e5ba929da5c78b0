import { decimalsOf } from "../../values/format.ts";
import type { Amount } from "../../values/found.ts";
import type { Money } from "../../values/money.ts";
import { isMoney } from "../../values/money.ts";
import type { Slot, SlotOptions } from "./slot.ts";
import { readWritten } from "./written.ts";

/** Money that the customer names, such as a budget. It never backs a price. */
export function amount({ currency, ...options }: SlotOptions<Money> & { currency: string }): Slot<Money> {
  function toMoney(reading: Amount): Money[] {
    const named = reading.currency ?? currency;
    // Shifting the decimal point in text is exact, where 1.15 * 100 is not.
    const minor = Number(`${reading.amount}e${decimalsOf(named)}`);
    return Number.isSafeInteger(minor) && minor >= 0 ? [{ minor, currency: named }] : [];
  }

  return {
    ...options,
    kind: "money",
    find: (message) =>
      message.values("money").map((found) => ({ ...found, readings: found.readings.flatMap(toMoney) })),
    format: 'as "12.50 USD"; "+=5" and "*=2" change the present amount',
    parse: (written, { today }) => readWritten("money", written, today).flatMap(toMoney),
    shift({ minor, currency }, shift) {
      if ("unit" in shift) return undefined;
      const moved = Math.round("times" in shift ? minor * shift.times : minor + shift.by * 10 ** decimalsOf(currency));
      return Number.isSafeInteger(moved) && moved >= 0 ? { minor: moved, currency } : undefined;
    },
    holds: isMoney,
    limit: (value, { words }) => (value.currency === currency ? undefined : words("wrongCurrency", { currency })),
  };
}
