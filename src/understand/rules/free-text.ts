import { slotsOf } from "../../agent/agent.ts";
import type { Proposal } from "../../agent/proposal.ts";
import { fieldOf, slotAt } from "../../agent/slots/paths.ts";
import { firstFrom, type Span } from "../../values/span.ts";
import { type Context, scopeFor } from "../context.ts";
import type { Interpretation } from "./interpret.ts";
import type { Reading } from "./reading.ts";
import { findRequests } from "./requests.ts";
import { findSlotNames } from "./slot-names.ts";
import { utteranceOf } from "./terms.ts";
import { findTriggers } from "./triggers.ts";

/** How many words of a message are its opening. */
const OPENING = 2;

const setText = (slot: string, quote: string): Proposal => ({ type: "set", quote, slot, value: { readings: [quote] } });

/** "Change the note to …" and "note: …" replace free text, whatever it then says. "The note is wrong" gives none. */
export function readNamedText(reading: Reading, { open, situation }: Context): Proposal | undefined {
  const slots = slotsOf(situation.agent, open?.flow);
  const [name] = findSlotNames(reading, reading.whole, slots);
  const slot = name?.meanings.find((slot) => slotAt(slots, slot)?.kind === "text");
  if (!name || !slot || !reading.isExplained({ start: 0, end: name.start })) return undefined;
  const link = reading.after("link", name);
  const tail = { ...reading.whole, start: (link ?? name).end };
  const [, colon, said = ""] = /^\s*([:=])?\s*(.*)$/s.exec(reading.parsed.text.slice(tail.start).trimEnd()) ?? [];
  const { isQuestion } = reading.clauseOf(name);
  if (isQuestion && !reading.before("correction", name, 1)) return undefined;
  if (!colon && (!link || (reading.isExplained(tail) && reading.has(["correction", "negation"], tail))))
    return undefined;
  const text = (isQuestion ? said.replace(/\?$/, "") : said).replace(/^["“„](.*)["”“]\.?$/s, "$1").trim();
  return text ? setText(slot, text) : undefined;
}

/** Asked for free text, the whole message is the answer, unless it is a command, a question or opens with a request. */
export function readFreeText(blank: Reading, { proposals, reading }: Interpretation, context: Context) {
  const { open, isSeen, situation } = context;
  const { text, clauses, words } = blank.parsed;
  const scope = scopeFor(context, slotsOf(situation.agent, open?.flow), open);
  const takes = (path: string) =>
    slotAt(scope.slots, path)?.takes?.(utteranceOf(blank, blank.whole, scope, fieldOf(path)));
  const path = isSeen ? scope.asked.find(takes) : undefined;
  if (!path) return undefined;

  // A skill works from a request and has its own model, where free text may hold more than its slot.
  const isForSkill = slotAt(scope.slots, path)?.kind === "request";
  const opens = ({ start }: Span) => firstFrom(words, start) < OPENING;
  if (proposals.some(({ type }) => reading.isExplained() || type === "person" || type === "cancel")) return undefined;
  if (findTriggers(blank).some((one) => one.force === "request" && one.flow !== open?.flow && opens(one)))
    return undefined;
  if (!isForSkill && clauses.every(({ isQuestion }) => isQuestion)) return undefined;

  // "Cancel the booking" may be meant, in words that the flow is not known by.
  const cancels = findRequests(blank, context).filter(({ request }) => request === "cancel");
  if (cancels.some((one) => (opens(one) && blank.after("determiner", one)) || blank.fork([one]).rest().length === 1))
    return { proposals: [{ type: "maybeCancel" as const, quote: text }], isFinal: false };
  return { proposals: [setText(path, text.trim())], isFinal: isForSkill };
}
