import type { Span } from "../../values/span.ts";

/** A text made from another, which still knows where each of its parts came from. */
export interface MappedText {
  text: string;
  origin(span: Span): Span;
}

type Edit = { from: Span; to: Span };

export const unchanged = (text: string): MappedText => ({ text, origin: ({ start, end }) => ({ start, end }) });

/** `String.replace` that keeps the way back. `pattern` must be global. */
export function rewrite(source: MappedText, pattern: RegExp, replace: (match: RegExpExecArray) => string): MappedText {
  const edits: Edit[] = [];
  let text = "";
  let copied = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(source.text); match; match = pattern.exec(source.text)) {
    const replacement = replace(match);
    if (replacement === match[0]) continue;
    text += source.text.slice(copied, match.index);
    copied = match.index + match[0].length;
    edits.push({
      from: { start: match.index, end: copied },
      to: { start: text.length, end: text.length + replacement.length },
    });
    text += replacement;
  }
  if (edits.length === 0) return source;
  return {
    text: text + source.text.slice(copied),
    origin: ({ start, end }) =>
      source.origin({ start: originOf(edits, start).start, end: originOf(edits, Math.max(start, end - 1)).end }),
  };
}

/** What the character at `index` was before the edits. */
function originOf(edits: readonly Edit[], index: number): Span {
  const edit = edits[countWhile(edits, ({ to }) => to.start <= index) - 1];
  if (edit && index < edit.to.end) return edit.from;
  const start = edit ? edit.from.end + index - edit.to.end : index;
  return { start, end: start + 1 };
}

/** How many items at the start of a sorted list pass a test, by binary search. */
export function countWhile<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items that overlap a span. They must be sorted, and not overlap each other. */
export function within<Item extends Span>(items: readonly Item[], { start, end }: Span): Item[] {
  return items.slice(
    countWhile(items, (item) => item.end <= start),
    countWhile(items, (item) => item.start < end),
  );
}
