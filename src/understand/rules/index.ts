import { slotsOf } from "../../agent/agent.ts";
import { isSubstantial } from "../../agent/commands.ts";
import type { Proposal, RunProposal } from "../../agent/proposal.ts";
import { slotAt } from "../../agent/slots/paths.ts";
import type { Span } from "../../values/span.ts";
import type { Context } from "../context.ts";
import { readCorrection } from "./corrections.ts";
import { readFollowUp } from "./follow-up.ts";
import { readFreeText, readNamedText } from "./free-text.ts";
import { type Interpretation, readAsAnswer, readAsRequest } from "./interpret.ts";
import { isFinal } from "./last-word.ts";
import { readLabel, readOrdinals } from "./options.ts";
import type { Reading } from "./reading.ts";
import { readRebooking } from "./rebooking.ts";
import { withReferencesNamed } from "./references.ts";
import { confirmRequests, sortRequests } from "./requests.ts";
import { followPhrases, readAsJourney, routeByEvidence } from "./route.ts";
import { journeyIn } from "./route-roles.ts";
import { findTriggers, type Trigger } from "./triggers.ts";

/** What the rules made of a message. */
export interface RuleReading extends Interpretation {
  /** They explain every word, and doubt nothing. Only then is no model asked. */
  isFinal: boolean;
}

/** In mid-flow, "cancel my order" may mean this request or an earlier one, and "can I cancel later?" means neither. */
function withAmbiguousCancel({ proposals, reading }: Interpretation, trigger: Span): Proposal[] {
  const start = proposals.find((proposal) => proposal.type === "start");
  const slots = slotsOf(reading.parsed.situation.agent, start?.flow);
  const isDetail = (one: RunProposal) => isSubstantial(one) && !(one.type === "set" && slots[one.slot]?.isInternal);
  if (!start || start.proposals.some(isDetail)) return proposals;
  const clause = reading.clauseOf(trigger);
  const others = proposals.filter((proposal) => proposal !== start);
  const isQuestion = clause.isQuestion && (!reading.isExplained(clause) || reading.has("condition", clause));
  if (isQuestion) reading.explain(trigger, false);
  return isQuestion ? others : [...others, { type: "unsure", quote: start.quote, starts: [start], orCancel: true }];
}

const setsValue = ({ type }: RunProposal) => type === "set" || type === "add";

/** "Yes, two for Friday" takes up a suggested flow, since only that one has a use for a day. */
async function readAsAccepting(blank: Reading, context: Context): Promise<Interpretation | undefined> {
  const { question, invitesChange } = context;
  const [offer] =
    (question?.about === "suggestion" && question.options.find(({ answer }) => answer === "yes")?.commands) || [];
  const hasDetail = blank.parsed.values.some(({ kind }) => kind !== "number" && kind !== "ordinal");
  if (invitesChange || offer?.type !== "start" || !hasDetail) return undefined;
  const triggers = findTriggers(blank);
  if (triggers.some(({ force, flow }) => force === "request" && flow !== offer.flow)) return undefined;
  const reading = blank.fork(triggers);
  const { starts } = await readAsRequest(reading, reading.whole, offer.flow, context, triggers);
  const own = slotsOf(context.situation.agent, context.open?.flow);
  const isForOffer = (one: RunProposal) => one.type === "set" && !slotAt(own, one.slot);
  if (!starts.some(({ proposals }) => proposals.some(isForOffer))) return undefined;
  return { proposals: starts, reading, because: [`details for a suggestion: ${offer.flow}`] };
}

/** The whole message as an answer, and whether that accounts for all of it. */
async function answerIn(blank: Reading, context: Context, triggers: readonly Trigger[]) {
  const reading = blank.fork();
  const proposals = await readAsAnswer(reading, reading.whole, context);
  const isAnswered = context.open && proposals.some(isSubstantial);
  // A phrase gives way to an answer that has a use for its words, as "cancel" does in "cancel the lamp".
  const isRequest = (trigger: Trigger) =>
    trigger.force === "request" ? !isAnswered || reading.isFree(trigger) : !context.open;
  // A reference that nobody has asked for asks about its record.
  const isLookUp = !context.open && withReferencesNamed(blank, blank.parsed.words) !== blank.parsed.words;
  return { proposals, reading, because: [], isWhole: reading.isExplained() && !triggers.some(isRequest) && !isLookUp };
}

async function route(blank: Reading, context: Context): Promise<Interpretation> {
  const { open, question, isSeen } = context;
  const chosen = question && isSeen ? readOrdinals(blank, question) : [];
  const { triggers, requests, givenUp, ambiguous } = sortRequests(blank, context);
  // "I don't need it" gives up the request, unless it answers the question or takes an entry off a list.
  const direct = givenUp.length > 0 ? await answerIn(blank, context, triggers) : undefined;
  if (direct?.isWhole && direct.proposals.some((one) => isSubstantial(one) && one.type !== "clear")) return direct;

  const followUp = chosen.length === 0 ? await readFollowUp(blank, triggers, context) : undefined;
  if (followUp) return followUp;

  blank.explain([...requests, ...givenUp]);
  const isCancelled = requests.some(({ request }) => request === "cancel");
  const current = isCancelled ? { ...context, open: undefined, question: undefined } : context;
  const answer = await answerIn(blank, current, triggers);
  const correction =
    (await readCorrection(blank, triggers, context)) ?? (await readRebooking(blank, triggers, current));
  let routed: Interpretation = answer;
  if (correction) routed = correction;
  else if (!answer.isWhole && triggers.some(({ force }) => force === "request"))
    routed = (await readAsJourney(blank, triggers, current)) ?? (await followPhrases(blank, triggers, current));
  else if (!answer.isWhole) routed = await routeByEvidence(blank, triggers, answer, current);
  const proposals = [...chosen, ...(ambiguous ? withAmbiguousCancel(routed, ambiguous) : routed.proposals)];

  const isBusy = proposals.some((proposal) => isSubstantial(proposal) && proposal.type !== "unsure");
  // With nothing open, the "stop it" of "I don't want SO-1042, stop it" belongs to that request.
  const applies = ({ request }: { request: string }) => request !== "cancel" || open || !isBusy;
  const asked = confirmRequests(routed.reading, requests.filter(applies), isBusy);
  // "Book a visit instead" gives up the open request.
  const start = proposals.find((proposal) => proposal.type === "start");
  if (current.open && start && start.flow !== open?.flow && !start.inherits && blank.has("instead"))
    asked.push({ type: "cancel", quote: start.quote });
  // "Never mind, book it anyway" gives nothing up.
  const isAskedAgain = isCancelled && start && start.flow === open?.flow && !start.proposals.some(setsValue);
  if (isAskedAgain) return { ...routed, proposals: [start] };
  const isSettled = chosen.length > 0 || asked.some(isSubstantial);
  const kept = proposals.filter((proposal) => !isSettled || proposal.type !== "unsure" || proposal.orCancel);
  // "Cancel it and book the same again" is about what has been done, of which the rules know too little.
  const isRepeat = start?.inherits && !open && context.state.finished?.some(({ flow }) => flow === start.flow);
  const isTentative = routed.isTentative || isRepeat || !requests.every(applies);
  // "Forget it, I'd like a chair" drops one run and then starts another.
  return { ...routed, proposals: [...asked, ...kept], isTentative };
}

/** "No, I mean my existing trip" gives up the one that is being planned, if it asks for something else. */
async function readAsAboutRecord(blank: Reading, context: Context): Promise<Interpretation | undefined> {
  const { open, situation } = context;
  if (!open || !blank.has("existing") || !journeyIn(slotsOf(situation.agent, open.flow))) return undefined;
  const routed = await route(blank.fork(blank.cuesOf("existing")), {
    ...context,
    open: undefined,
    question: undefined,
  });
  const start = routed.proposals.find((proposal) => proposal.type === "start");
  if (!start || start.flow === open.flow) return undefined;
  return { ...routed, proposals: [{ type: "cancel", quote: start.quote }, start] };
}

export async function readByRules(blank: Reading, context: Context): Promise<RuleReading> {
  const reading = blank.fork([blank.whole]);
  const label = context.question && context.isSeen ? readLabel(blank, context.question) : [];
  if (label.length > 0) return { proposals: label, reading, because: ["an option's label"], isFinal: true };
  const named = readNamedText(blank, context);
  if (named) return { proposals: [named], reading, because: ["free text"], isFinal: false };

  const ruled =
    (await readAsAccepting(blank, context)) ??
    (await readAsAboutRecord(blank, context)) ??
    (await route(blank.fork(), context));
  const free = readFreeText(blank, ruled, context);
  return free ? { ...free, reading, because: ["free text"] } : { ...ruled, isFinal: isFinal(ruled) };
}
