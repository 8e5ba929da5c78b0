import { slotsOf } from "../../agent/agent.ts";
import type { LeftOut } from "../../agent/commands.ts";
import { isDoubt, type Proposal, restsOnModifier } from "../../agent/proposal.ts";
import { slotAt, valueAt } from "../../agent/slots/paths.ts";
import type { Found } from "../../values/found.ts";
import { isSame } from "../../values/json.ts";
import type { Span } from "../../values/span.ts";
import { contains } from "../../values/span.ts";
import { fold } from "../../values/words.ts";
import type { Context } from "../context.ts";
import type { Reading } from "../rules/reading.ts";
import { locateQuote } from "./grounding.ts";

// Nothing is dropped in silence, whatever a model makes of a message.

const MAX_NAMED = 3;

/** These need no reply of their own beside a request. */
const CHAT = ["remark", "thanks", "goodbye", "help", "repeat"];

export const isChat = ({ type }: { type: string }): boolean => CHAT.includes(type);

export const leftOut = (quote: string): LeftOut => ({ type: "leftOut", quote });

export interface Quoted {
  proposals: Proposal[];
  /** The message, with what their quotes cover explained. */
  reading: Reading;
  /** The model saw a request, and did not quote the words for it. */
  isMisquoted: boolean;
}

/** Keeps those of a model's proposals whose quotes stand in the message, each with the message's own spelling of it. */
export function withQuotesChecked(proposals: readonly Proposal[], blank: Reading): Quoted {
  const reading = blank.fork();
  let isMisquoted = false;
  function check<Made extends Proposal>(proposal: Made): Made[] {
    // A message of signs alone has no words to quote.
    const span = blank.parsed.words.length === 0 ? blank.whole : locateQuote(blank, proposal.quote);
    // A veto can only prevent a write, so it needs no grounds.
    if (!span && proposal.type === "veto") return [{ ...proposal, quote: "" }];
    isMisquoted ||= !span && !isChat(proposal) && proposal.type !== "greeting";
    if (!span) return [];
    const value = blank.parsed.values.find((value) => value.start < span.start && span.start < value.end);
    const quote = blank.parsed.text.slice(value?.start ?? span.start, span.end);
    reading.explain(span);
    if (proposal.type === "start") return [{ ...proposal, quote, proposals: proposal.proposals.flatMap(check) }];
    return [
      proposal.type === "wish" ? { ...proposal, quote, wish: { ...proposal.wish, quote } } : { ...proposal, quote },
    ];
  }
  return { proposals: proposals.flatMap(check), reading, isMisquoted };
}

/** The values that no quote covers, and after a misquotation the clauses too. */
export function uncovered({ proposals, reading, isMisquoted }: Quoted): LeftOut[] {
  const { values, dismissed, clauses } = reading.parsed;
  const written = fold(JSON.stringify(proposals));
  const lost = clauses.filter((clause) => isMisquoted && reading.isFree(clause) && reading.rest(clause).length > 0);
  const isLost = (value: Span) =>
    reading.isFree(value) &&
    !lost.some((clause) => contains(clause, value)) &&
    !written.includes(fold(reading.quote(value)));
  // "Just one thing" holds a number, and gives none.
  const isFigurative = (value: Found) =>
    (value.kind === "number" || value.kind === "ordinal") && !/\d/.test(reading.quote(value));
  const named = values.filter((value) => isLost(value) && !dismissed.includes(value) && !isFigurative(value));
  const spans: Span[] = [...lost, ...named];
  const [next, ...rest] = spans.sort((a, b) => a.start - b.start).splice(MAX_NAMED - 1);
  if (next) spans.push({ start: next.start, end: (rest.at(-1) ?? next).end });
  return spans.map((span) => leftOut(reading.quote(span)));
}

/** Those of the rules' proposals that are sure to change the open run. No model can explain their words away. */
export function changesAmong(proposals: readonly Proposal[], context: Context): Proposal[] {
  const { open, situation } = context;
  const slots = slotsOf(situation.agent, open?.flow);
  return proposals.flatMap((proposal) => {
    if (proposal.type === "start") return proposal.flow === open?.flow ? changesAmong(proposal.proposals, context) : [];
    if (isDoubt(proposal) && restsOnModifier(proposal)) return [];
    if (proposal.type !== "set") return ["add", "remove", "move"].includes(proposal.type) ? proposal : [];
    const { slot, value } = proposal;
    const isKnown = (reading: unknown) => isSame(reading, valueAt(slots, open, slot));
    const isIdle = "readings" in value && (value.isDoubtful || value.readings.some(isKnown));
    return isIdle || !slotAt(slots, slot) ? [] : proposal;
  });
}
