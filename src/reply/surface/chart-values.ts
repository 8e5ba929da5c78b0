import { memoize } from "../../values/memoize.ts";

// Whichever keeps more: a mean is cut short, and a small value does not become 0.
const rounding = { maximumSignificantDigits: 2, roundingPriority: "morePrecision" } as const;

const formats = {
  number: memoize((locale) => new Intl.NumberFormat(locale, { ...rounding, maximumFractionDigits: 2 })),
  share: memoize(
    (locale) => new Intl.NumberFormat(locale, { ...rounding, maximumFractionDigits: 1, style: "percent" }),
  ),
};

export const formatChartValue = (value: number, unit: keyof typeof formats, locale: string): string =>
  formats[unit](locale).format(value);
