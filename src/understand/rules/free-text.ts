import { slotsOf } from "../../agent/agent.ts";
import type { Proposal, RunProposal } from "../../agent/proposal.ts";
import { fieldOf, slotAt } from "../../agent/slots/paths.ts";
import type { Span } from "../../values/span.ts";
import { firstFrom } from "../../values/span.ts";
import type { Context } from "../context.ts";
import { scopeFor } from "../context.ts";
import type { Interpretation } from "./interpret.ts";
import type { Reading } from "./reading.ts";
import { findRequests } from "./requests.ts";
import { findSlotNames } from "./slot-names.ts";
import { utteranceOf } from "./terms.ts";
import { findTriggers } from "./triggers.ts";

/** How many words of a message are its opening. */
const OPENING = 2;

const setText = (slot: string, text: string): RunProposal => ({
  type: "set",
  quote: text,
  slot,
  value: { readings: [text] },
});

/** "Change the note to …" and "note: …" replace free text, whatever it then says. */
export function readNamedText(reading: Reading, { open, situation }: Context): RunProposal | undefined {
  const slots = slotsOf(situation.agent, open?.flow);
  const [name] = findSlotNames(reading, reading.whole, slots);
  const slot = name?.meanings.find((slot) => slotAt(slots, slot)?.kind === "text");
  if (!name || !slot || reading.rest({ start: 0, end: name.start }).length > 0) return undefined;
  const after = reading.parsed.text.slice(reading.after("link", name)?.end ?? name.end);
  const isLinked = reading.after("link", name) || /^\s*[:=]/.test(after);
  const text = after
    .replace(/^\s*[:=]?\s*/, "")
    .replace(/^["“„](.*)["”“]\.?$/s, "$1")
    .trim();
  return isLinked && text && !reading.clauseOf(name).isQuestion ? setText(slot, text) : undefined;
}

/** Asked for free text, the whole message is the answer, unless it is a question or opens with a request. */
export function readFreeText(blank: Reading, ruled: Interpretation, context: Context): Proposal | undefined {
  const { open, isSeen, situation } = context;
  const { text, clauses, words } = blank.parsed;
  const scope = scopeFor(context, slotsOf(situation.agent, open?.flow), open);
  const takes = (path: string) =>
    slotAt(scope.slots, path)?.takes?.(utteranceOf(blank, blank.whole, scope, fieldOf(path)));
  const path = isSeen ? scope.asked.find(takes) : undefined;
  if (!path) return undefined;

  const opens = ({ start }: Span) => firstFrom(words, start) < OPENING;
  const isCommand = ruled.reading.rest().length === 0 && ruled.proposals.length > 0;
  const opensWithRequest = findTriggers(blank).some(
    (trigger) => trigger.force === "request" && trigger.flow !== open?.flow && opens(trigger),
  );
  const isQuestion = slotAt(scope.slots, path)?.kind === "text" && clauses.every(({ isQuestion }) => isQuestion);
  if (
    isCommand ||
    opensWithRequest ||
    isQuestion ||
    ruled.proposals.some(({ type }) => type === "person" || type === "cancel")
  )
    return undefined;
  const mayGiveUp = findRequests(blank, context).some(
    (match) => match.request === "cancel" && opens(match) && blank.after("determiner", match),
  );
  return mayGiveUp ? { type: "maybeCancel", quote: text } : setText(path, text.trim());
}
