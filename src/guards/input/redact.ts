import type { Span } from "../../values/span.ts";
import type { MappedText } from "../text/mapped-text.ts";
import { findCardNumbers } from "./card-numbers.ts";
import { findSecrets } from "./secrets.ts";

const MARKERS = { card: "[card]", secret: "[secret]", other: "[redacted]" } as const;

const marked = (spans: readonly Span[], marker: string) => spans.map((span) => ({ ...span, marker }));

function findMatches(text: string, pattern: RegExp): Span[] {
  const everywhere = new RegExp(pattern, `${pattern.flags.replace(/[gy]/g, "")}g`);
  return Array.from(text.matchAll(everywhere), ({ 0: match, index }) => ({
    start: index,
    end: index + match.length,
  })).filter(({ start, end }) => start < end);
}

/** Searches the plain form of a message and cuts from the original, so the rest stays as it was typed. */
export function redact(original: string, plain: MappedText, patterns: readonly RegExp[]): string {
  const cuts = [
    ...marked(findCardNumbers(plain.text), MARKERS.card),
    ...marked(findSecrets(plain.text), MARKERS.secret),
    ...patterns.flatMap((pattern) => marked(findMatches(plain.text, pattern), MARKERS.other)),
  ].sort((a, b) => a.start - b.start);

  let redacted = "";
  let copied = 0;
  for (const cut of cuts) {
    const { start, end } = plain.origin(cut);
    if (start >= copied) redacted += original.slice(copied, start) + cut.marker;
    copied = Math.max(copied, end);
  }
  return redacted + original.slice(copied);
}
