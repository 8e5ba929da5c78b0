import { inWords } from "../ui/format.ts";

/** As many as there are colours. */
const MAX_SERIES = 6;

export interface Series {
  name: string;
  /** One for each day. Null where there was nothing to measure. */
  values: (number | null)[];
}

export const sum = (values: readonly (number | null | undefined)[]): number =>
  values.reduce<number>((total, value) => total + (value ?? 0), 0);

/** Each day's height when the series are stacked. */
export const stacked = (series: readonly Series[]): number[] =>
  series[0]?.values.map((_, day) => sum(series.map(({ values }) => values[day]))) ?? [];

/** A series for each kind that was counted, the largest first. The smallest are merged when there are too many. */
export function byKind(counts: readonly Record<string, number>[]): Series[] {
  const series = [...new Set(counts.flatMap(Object.keys))]
    .map((kind) => ({ name: inWords(kind), values: counts.map((day) => (Object.hasOwn(day, kind) && day[kind]) || 0) }))
    .sort((a, b) => sum(b.values) - sum(a.values));
  if (series.length <= MAX_SERIES) return series;
  return [...series.slice(0, MAX_SERIES - 1), { name: "Other", values: stacked(series.slice(MAX_SERIES - 1)) }];
}

/** A round number for the top of an axis, whose half is whole too. */
export function axisTop(highest: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(highest, 1)));
  return magnitude * ([2, 4, 6, 8].find((factor) => factor * magnitude >= highest) ?? 10);
}
