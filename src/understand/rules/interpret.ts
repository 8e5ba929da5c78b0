import { slotsOf } from "../../agent/agent.ts";
import { isSubstantial } from "../../agent/commands.ts";
import type { Proposal, RunProposal, StartProposal } from "../../agent/proposal.ts";
import { fieldOf, listsIn, slotAt, valuesIn } from "../../agent/slots/paths.ts";
import { holdsSubject } from "../../agent/slots/slot.ts";
import type { Question } from "../../agent/state.ts";
import { runToContinue } from "../../agent/state.ts";
import { isSame } from "../../values/json.ts";
import type { Span } from "../../values/span.ts";
import { contains, overlaps, spansWithin } from "../../values/span.ts";
import type { Context, Scope } from "../context.ts";
import { scopeFor } from "../context.ts";
import type { Confidence } from "./bindings.ts";
import type { Reading } from "./reading.ts";
import { findSlotNames } from "./slot-names.ts";
import { fillSlots } from "./slots.ts";
import { isWordOf } from "./triggers.ts";
import { explainByOptions, proposeWishes, readPick } from "./wishes.ts";

/** One way of reading a message. */
export interface Interpretation {
  proposals: Proposal[];
  /** With the rest that is still unexplained. */
  reading: Reading;
  because: string[];
}

export type RequestReading = { starts: StartProposal[]; subject: Confidence | undefined; values: number };

const another = (flow: string, quote: string, proposals: RunProposal[]): StartProposal => ({
  type: "start",
  quote,
  flow,
  proposals,
  another: true,
  afterwards: true,
});

/** "Cancel it", "I'll take two" and "what's the total?" name nothing, so they mean what was talked of last. */
function refersBack(
  reading: Reading,
  within: Span,
  { slots, context }: Scope,
  proposals: readonly RunProposal[],
): boolean {
  const slotsSet = proposals.flatMap((proposal) => (proposal.type === "set" ? [slotAt(slots, proposal.slot)] : []));
  if (slotsSet.some(holdsSubject) || proposals.some(({ type }) => type === "add" || type === "leftOut")) return false;
  const { clauses, contentWords } = reading.parsed;
  const request = clauses.find((clause) => contains(within, clause) && spansWithin(contentWords, clause).length > 0);
  const held = context.open ? valuesIn(slotsOf(context.situation.agent, context.open.flow), context.open) : [];
  return (
    slotsSet.some((slot) => slot?.countsItem) ||
    reading.has("pronoun", request ?? within) ||
    held.some(({ path }) => holdsSubject(slotAt(slots, fieldOf(path))))
  );
}

/** Reads a stretch of the message as a request for a flow. */
export async function readAsRequest(
  reading: Reading,
  within: Span,
  flow: string,
  context: Context,
  triggers: readonly Span[],
): Promise<RequestReading> {
  const slots = slotsOf(context.situation.agent, flow);
  const continued = runToContinue(context.state, flow);
  const wantsAnother =
    (reading.has("another", within) && listsIn(slots).length === 0) || continued?.approval !== undefined;
  const isAnother = continued !== undefined && wantsAnother && !reading.has("correction", within);
  const scope = scopeFor(context, slots, isAnother ? undefined : continued, true);

  // A phrase such as "night in" may hold the name of a slot.
  const names = findSlotNames(reading.blank(), within, slots).filter((name) =>
    triggers.some((trigger) => overlaps(trigger, name)),
  );
  for (const name of names) reading.explain(name, false);
  const anchors = triggers.filter((trigger) => !names.some((name) => overlaps(trigger, name)));
  const familiar = reading.rest(within).filter((word) => isWordOf(context.situation, flow, word, true));
  const { requests, subject } = await fillSlots(reading, within, scope, { anchors, familiar });
  for (const span of [...names, ...familiar.filter((word) => isWordOf(context.situation, flow, word))])
    reading.explain(span);
  const [proposals = [], ...further] = requests;
  const quote = reading.quote(within);
  if (Object.values(slots).some(({ kind }) => kind === "request")) reading.explain(within);

  const start: StartProposal = {
    type: "start",
    quote,
    flow,
    proposals: [...proposals, ...proposeWishes(reading, within, { revises: scope.run !== undefined })],
    another: isAnother,
    afterwards: (isAnother && !continued.approval) || reading.has("afterwards", within),
    inherits: !continued && refersBack(reading, within, scope, proposals),
  };
  const values = requests
    .flat()
    .reduce((sum, one) => sum + (one.type === "add" ? Object.keys(one.fields).length : Number(isSubstantial(one))), 0);
  return { starts: [start, ...further.map((group) => another(flow, quote, group))], subject, values };
}

/** The one listed option that the words name, where no slot or pick stands behind the list. */
function readChoice(reading: Reading, within: Span, question: Question | undefined): Proposal[] {
  // "Change the date", where there are two or it was picked from a list, asks what should change.
  const rest = reading.rest(within);
  const kinds = Object.values(reading.parsed.situation.language.dialog.slotNames).flat();
  if (
    question?.about === "consent" &&
    reading.has("correction") &&
    rest.length > 0 &&
    rest.every(({ text }) => kinds.includes(text))
  ) {
    reading.explain(within);
    return [
      {
        type: "choose",
        quote: reading.quote(within),
        options: [question.options.findIndex(({ answer }) => answer === "no")],
      },
    ];
  }
  const [only, other] = question ? explainByOptions(reading.fork(), within, question) : [];
  if (!question || only === undefined || other !== undefined) return [];
  explainByOptions(reading, within, question);
  return [{ type: "choose", quote: reading.quote(within), options: [only] }];
}

/** Reads a stretch of the message as an answer for the open run. With none, it may still say who the customer is. */
export async function readAsAnswer(
  reading: Reading,
  within: Span,
  context: Context,
  invitesChange: boolean,
): Promise<Proposal[]> {
  const { open, question, situation, state } = context;
  const slots = open ? slotsOf(situation.agent, open.flow) : (!state.customer && situation.agent.identify?.slots) || {};
  // What fits the list on screen belongs to that list, before any slot can take it.
  const picked = question?.about === "pick" ? readPick(reading, within, question) : undefined;
  const scope = scopeFor(context, slots, open);
  const { requests, others } = await fillSlots(reading, within, scope, { invitesChange });
  const [first = [], ...further] = requests;
  const proposals = [...first, ...others];
  if (!open) return proposals.some(isSubstantial) ? proposals : readChoice(reading, within, question);

  // "And also 3 chairs" adds a request, where "3 chairs" would correct this one.
  const replacesItem = first.some(
    (one) =>
      one.type === "set" &&
      slots[one.slot]?.catalog &&
      !isSame(open.slots[one.slot] ?? null, "readings" in one.value ? one.value.readings[0] : null) &&
      one.slot in open.slots,
  );
  const isAnother = replacesItem && reading.has("another", within) && !reading.has("correction") && !picked;
  const runs = (isAnother ? requests : further).map((group) => another(open.flow, reading.quote(within), group));
  if (isAnother) return runs;

  const chosen = proposals.length === 0 && !picked ? readChoice(reading, within, question) : [];
  const revises = question?.about === "consent" || question?.about === "change";
  return [...proposals, ...runs, ...chosen, ...(picked?.(reading) ?? proposeWishes(reading, within, { revises }))];
}
