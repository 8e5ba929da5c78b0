import type { Span } from "../../values/span.ts";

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

/** The line that leads into a list, with the number of its items. */
export type ListHeading = Span & { length: number };

const NUMBERED = /^ ?(\d{1,2})[.)] /;

/** The numbered lists of a text, and the runs of lines under a colon, whose bullets the plain text has lost. */
export function findLists(text: string): ListHeading[] {
  const lists: ListHeading[] = [];
  let previous: Span | undefined;
  let isInRun = false;
  let isNumbered = false;
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const number = Number(NUMBERED.exec(line)?.[1]);
    const list = lists.at(-1);
    const isUnderColon: boolean = !isInRun && !number && text[(previous?.end ?? 0) - 1] === ":";
    isInRun &&= previous?.end === index - 1;
    if (previous && (number === 1 || (isUnderColon && !(isNumbered && previous.end === index - 1)))) {
      lists.push({ ...previous, length: 1 });
      isNumbered = number === 1;
      isInRun = !isNumbered;
    } else if (list && (isInRun || (isNumbered && number === list.length + 1))) list.length += 1;
    previous = { start: index, end: index + line.trimEnd().length };
  }
  return lists.filter(({ length }) => length > 1);
}
