import type { Proposal, RunProposal } from "../../agent/proposal.ts";
import type { Found } from "../../values/found.ts";
import { fold } from "../../values/words.ts";
import type { Reading } from "../rules/reading.ts";
import { locateQuote } from "./grounds.ts";

const MAX_NAMED = 3;

/**
 * Keeps those of a model's proposals whose quotes stand in the message, each with the message's own spelling of it.
 * Returns the message with what they cover explained.
 */
export function withQuotesChecked(
  proposals: readonly Proposal[],
  blank: Reading,
): { proposals: Proposal[]; reading: Reading } {
  const reading = blank.fork();
  function check<Made extends Proposal>(proposal: Made): Made[] {
    // A message of signs alone has no words to quote.
    const span = blank.parsed.words.length === 0 ? blank.whole : locateQuote(blank, proposal.quote);
    if (!span) return [];
    const value = blank.parsed.values.find((value) => value.start < span.start && span.start < value.end);
    const quote = blank.parsed.text.slice(value?.start ?? span.start, span.end);
    reading.explain(span);
    if (proposal.type === "start") return [{ ...proposal, quote, proposals: proposal.proposals.flatMap(check) }];
    return [
      proposal.type === "wish" ? { ...proposal, quote, wish: { ...proposal.wish, quote } } : { ...proposal, quote },
    ];
  }
  return { proposals: proposals.flatMap(check), reading };
}

/** The values that a model passed over. Nothing is dropped in silence, whatever it makes of a message. */
export function unquotedValues(reading: Reading, proposals: readonly Proposal[]): RunProposal[] {
  const { values, dismissed } = reading.parsed;
  const written = fold(JSON.stringify(proposals));
  // "Just one thing" holds a number, and gives none.
  const isFigurative = (value: Found) =>
    (value.kind === "number" || value.kind === "ordinal") && !/\d/.test(reading.quote(value));
  return values
    .filter(
      (value) =>
        !isFigurative(value) &&
        reading.isFree(value) &&
        !dismissed.includes(value) &&
        !written.includes(fold(reading.quote(value))),
    )
    .slice(0, MAX_NAMED)
    .map((value) => ({ type: "leftOut", quote: reading.quote(value) }));
}
