import { slotsOf } from "../../agent/agent.ts";
import { isSubstantial } from "../../agent/commands.ts";
import type { Proposal } from "../../agent/proposal.ts";
import { slotAt } from "../../agent/slots/paths.ts";
import type { Cue } from "../../values/languages/sections/dialog.ts";
import type { Span } from "../../values/span.ts";
import { overlaps } from "../../values/span.ts";
import type { Context } from "../context.ts";
import { readFreeText, readNamedText } from "./free-text.ts";
import type { Interpretation } from "./interpret.ts";
import { readAsAnswer } from "./interpret.ts";
import { readLabel, readOrdinals } from "./options.ts";
import type { Reading } from "./reading.ts";
import type { RequestMatch } from "./requests.ts";
import { confirmRequests, findRequests, isOnlyGivingUp } from "./requests.ts";
import { followPhrases, isDoubt, routeByEvidence } from "./route.ts";
import type { Trigger } from "./triggers.ts";
import { findTriggers } from "./triggers.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** What the rules made of a message. */
export interface RuleReading extends Interpretation {
  /** They explain every word, and doubt nothing. Only then is no model asked. */
  isFinal: boolean;
}

/** These can turn a message round in ways that only a model follows. */
const TWISTS: readonly Cue[] = ["negation", "condition", "bound", "alternative", "statement"];

function isFinal({ proposals, reading }: Interpretation): boolean {
  const all = proposals.flatMap((proposal) => (proposal.type === "start" ? proposal.proposals : [proposal]));
  const isTwisted = TWISTS.some((cue) => reading.cuesOf(cue).some((span) => reading.isFree(span)));
  const isOpen = all.some((proposal) => isDoubt(proposal) || ["unsure", "leftOut"].includes(proposal.type));
  return proposals.length > 0 && reading.rest().length === 0 && !isTwisted && !isOpen;
}

/** Settles words that are both a flow's phrase and a request such as "cancel". */
function sortOut(reading: Reading, context: Context) {
  const { open, question } = context;
  const all = findTriggers(reading);
  const found = findRequests(reading, context).filter(
    (match) => (match.request !== "cancel" && match.request !== "restart") || isOnlyGivingUp(reading, match, context),
  );
  const length = ({ start, end }: Span) => end - start;
  // A bare "cancel" means the open run if there is one. Otherwise the longer phrase wins.
  const beats = (match: RequestMatch, trigger: Trigger) =>
    trigger.force !== "request" ||
    (match.request === "cancel"
      ? open && length(match) >= length(trigger) && reading.fork([match]).rest(reading.clauseOf(match)).length === 0
      : length(match) > length(trigger));
  const requests = found.filter((match) => all.every((trigger) => !overlaps(trigger, match) || beats(match, trigger)));
  const givenUp = requests
    .filter(({ request }) => request === "cancel" || request === "restart")
    .map((match) => reading.clauseOf(match));
  const triggers = all.filter((trigger) => ![...requests, ...givenUp].some((span) => overlaps(span, trigger)));

  const dropped = triggers.find(({ force, flow }) => force === "negated" && flow === open?.flow);
  if (dropped && reading.parsed.values.length === 0) requests.push({ ...reading.clauseOf(dropped), request: "cancel" });
  const cancelWords = vocabularyOf(context.situation.language)
    .findRequests(reading.parsed.plainWords)
    .filter(({ meanings }) => meanings.includes("cancel"));
  const isUnderway = open !== undefined && question?.about !== "suggestion";
  const ambiguous = triggers.find(
    (trigger) => isUnderway && trigger.flow !== open.flow && cancelWords.some((word) => overlaps(word, trigger)),
  );
  return { triggers, requests, givenUp, ambiguous };
}

/** In mid-flow, "cancel my order" may mean this request or an earlier one, and "can I cancel later?" means neither. */
function withAmbiguousCancel(routed: Interpretation, trigger: Span): Interpretation {
  const { proposals, reading } = routed;
  const start = proposals.find((proposal) => proposal.type === "start");
  if (!start || start.proposals.some(isSubstantial)) return routed;
  const clause = reading.clauseOf(trigger);
  const others = proposals.filter((proposal) => proposal !== start);
  const isQuestion = clause.isQuestion && (reading.rest(clause).length > 0 || reading.has("condition", clause));
  if (isQuestion) reading.explain(trigger, false);
  const asked: Proposal[] = isQuestion ? [] : [{ type: "unsure", quote: start.quote, starts: [start], orCancel: true }];
  return { ...routed, proposals: [...others, ...asked] };
}

async function route(blank: Reading, context: Context, invitesChange: boolean): Promise<Interpretation> {
  const { open, question, isSeen } = context;
  const chosen = question && isSeen ? readOrdinals(blank, question) : [];
  const { triggers, requests, givenUp, ambiguous } = sortOut(blank, context);
  const answerIn = async (given: Reading, current: Context): Promise<Interpretation & { isWhole: boolean }> => {
    const reading = given.fork();
    const proposals = await readAsAnswer(reading, reading.whole, current, invitesChange);
    const isAnswered = current.open && proposals.some(isSubstantial);
    // A phrase gives way to an answer that has a use for its words, as "cancel" does in "cancel the lamp".
    const isRequest = (trigger: Trigger) =>
      trigger.force === "request" ? !isAnswered || reading.isFree(trigger) : !current.open;
    return { proposals, reading, because: [], isWhole: reading.rest().length === 0 && !triggers.some(isRequest) };
  };

  // Likewise "I don't need it" gives up the request, unless it answers the question.
  const direct = givenUp.length > 0 ? await answerIn(blank, context) : undefined;
  if (direct?.isWhole && direct.proposals.some(isSubstantial)) return direct;
  for (const span of [...requests, ...givenUp]) blank.explain(span);
  const current = requests.some(({ request }) => request === "cancel")
    ? { ...context, open: undefined, question: undefined }
    : context;
  const { isWhole, ...answer } = await answerIn(blank, current);
  const hasPhrase = triggers.some(({ force }) => force === "request");
  let routed: Interpretation = answer;
  if (!isWhole)
    routed = await (hasPhrase
      ? followPhrases(blank, triggers, current)
      : routeByEvidence(blank, triggers, answer, current));
  if (ambiguous) routed = withAmbiguousCancel(routed, ambiguous);

  const isBusy =
    chosen.length > 0 || routed.proposals.some((proposal) => isSubstantial(proposal) && proposal.type !== "unsure");
  const asked = confirmRequests(routed.reading, requests, isBusy);
  const start = routed.proposals.find((proposal) => proposal.type === "start");
  // "Book a visit instead" gives up the open request.
  if (open && start && start.flow !== open.flow && !start.inherits && blank.has("instead") && current.open)
    asked.push({ type: "cancel", quote: start.quote });
  const isGuess = (proposal: Proposal) =>
    proposal.type === "unsure" && !proposal.orCancel && (chosen.length > 0 || asked.some(isSubstantial));
  // "Forget it, I'd like a chair" drops one run and then starts another.
  return { ...routed, proposals: [...asked, ...chosen, ...routed.proposals.filter((proposal) => !isGuess(proposal))] };
}

/** `invitesChange`: the customer has turned down a summary, so naming a slot asks to change it. */
export async function readByRules(blank: Reading, context: Context, invitesChange: boolean): Promise<RuleReading> {
  const explained = blank.fork([blank.whole]);
  const label = context.question && context.isSeen && readLabel(blank, context.question);
  if (label) return { proposals: [label], reading: explained, because: ["an option's label"], isFinal: true };
  const named = readNamedText(blank, context);
  if (named) return { proposals: [named], reading: explained, because: ["free text"], isFinal: false };

  const ruled = await route(blank.fork(), context, invitesChange);
  const free = readFreeText(blank, ruled, context);
  if (!free) return { ...ruled, isFinal: isFinal(ruled) };
  // A skill works from a request and has its own model, where free text may hold more than its slot.
  const isRequest =
    free.type === "set" && slotAt(slotsOf(context.situation.agent, context.open?.flow), free.slot)?.kind === "request";
  return { proposals: [free], reading: explained, because: ["free text"], isFinal: isRequest };
}
