const MARKER = /(?<=^ ?|[:.;,] )\(?(\d{1,2})[.)](?= )|(?<= )\(?(\d{1,2})\)(?= )|(?<=^ ?\| ?)(\d{1,2})(?= ?\|)/gm;

/**
 * Replaces the numbers of a list's items with spaces. A list counts up from 1, so no figure can pose as a marker.
 * A lone "1." stays, since it may be a German date.
 */
export function blankListMarkers(text: string): string {
  const markers = new Set<number>();
  // The lists that are under way, by the number that each expects next.
  const awaited = new Map<number, number>();
  for (const { 1: dotted, 2: bracketed, 3: inTable, index } of text.matchAll(MARKER)) {
    const number = Number(dotted ?? bracketed ?? inTable);
    const previous = awaited.get(number);
    if (previous !== undefined) markers.add(previous).add(index);
    if (previous !== undefined || number === 1) awaited.set(number + 1, index);
    awaited.delete(number);
  }
  if (markers.size === 0) return text;
  return text.replace(MARKER, (marker, _a, _b, _c, index: number) =>
    markers.has(index) ? " ".repeat(marker.length) : marker,
  );
}
