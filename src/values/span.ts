/** A stretch of a text, as `slice` takes it. */
export type Span = { start: number; end: number };

export const lengthOf = ({ start, end }: Span): number => end - start;

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** The index of the first of some spans, in order, that starts at `position` or later. */
export function firstFrom(spans: readonly Span[], position: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.start ?? position) < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Of some spans in order, those that lie inside `outer`. */
export function spansWithin<Inner extends Span>(spans: readonly Inner[], outer: Span): Inner[] {
  return spans.slice(firstFrom(spans, outer.start), firstFrom(spans, outer.end)).filter(({ end }) => end <= outer.end);
}
