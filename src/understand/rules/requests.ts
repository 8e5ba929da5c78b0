import { slotsOf } from "../../agent/agent.ts";
import type { Catalog } from "../../agent/catalog.ts";
import type { Proposal } from "../../agent/proposal.ts";
import { plainSlotsOf } from "../../agent/slots/paths.ts";
import type { Request } from "../../languages/sections/dialog.ts";
import { contains, lengthOf, overlaps, type Span } from "../../values/span.ts";
import { type Context, isAskedFor, scopeFor } from "../context.ts";
import { bookedDayOf, isPlanning } from "./journey-flows.ts";
import type { Reading } from "./reading.ts";
import { findSlotNames } from "./slot-names.ts";
import { findTriggers, isWordOf, type Trigger } from "./triggers.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { isBesideLength } from "./wishes.ts";

type RequestMatch = Span & { request: Request };

const MAX_REQUESTS = 16;
/** Any other request only counts when the message does nothing else: "thanks, I'd like a desk" needs no "you're welcome". */
const MAIN: readonly Request[] = ["person", "cancel", "restart", "automated", "otherCustomer"];
/** These hold beside a word or two that nothing explains: "anything later in the week?" */
const TOLERANT: readonly Request[] = ["person", "more", "earlier", "undecided"];
/** A greeting beside more unexplained words than these would hide that they were not understood. */
const SMALL_TALK = 2;

const showsList = ({ question }: Context) => question?.options.some(({ listed }) => listed) ?? false;

/** The slot for which the open question wants an item of a catalog, while it lists none. */
export function askedItem(context: Context): { slot: string; catalog: Catalog } | undefined {
  const scope = scopeFor(context, slotsOf(context.situation.agent, context.open?.flow), context.open);
  const asked = Object.entries(plainSlotsOf(scope.slots)).flatMap(([slot, { catalog }]) =>
    catalog && isAskedFor(scope, slot) ? [{ slot, catalog }] : [],
  );
  return showsList(context) ? undefined : asked[0];
}

/** Finds what the customer asks of any agent. */
export function findRequests(reading: Reading, context: Context): RequestMatch[] {
  const { plainWords, situation } = reading.parsed;
  const hasList = showsList(context);
  const { question, open } = context;
  // With the whole list on screen, "a later one" chooses from it. "A day later" moves a date.
  const isWhole =
    question?.about === "pick" && !question.hasMore && !open?.offset && !open?.picks[question.key]?.within;
  const compares = (match: Span) =>
    (isWhole ||
      reading.has(["earliest", "latest"], reading.clauseOf(match)) ||
      (question?.about !== "pick" && isBesideLength(reading, match))) &&
    reading.has(["later", "sooner", "latest", "earliest"], reading.clauseOf(match));
  const names = findSlotNames(reading, reading.whole, slotsOf(situation.agent, context.open?.flow));
  // Beside anything else, "more" is about a count.
  const isBare = (cue: Span) => reading.parsed.values.length === 0 && reading.fork([cue]).isExplained();
  const more = reading.cuesOf("increase").filter((cue) => question?.hasMore && isBare(cue));
  return [
    ...vocabularyOf(situation.language).findRequests(plainWords),
    ...more.map((cue) => ({ ...cue, meanings: ["more" as const] })),
  ]
    .flatMap(({ start, end, meanings }) => meanings.map((request) => ({ start, end, request })))
    .filter((match) => (match.request !== "more" && match.request !== "earlier") || (hasList && !compares(match)))
    .filter(({ request }) => request !== "options" || hasList || askedItem(context))
    .filter((match) => reading.isFree(match) && !names.some((name) => contains(name, match)))
    .slice(0, MAX_REQUESTS);
}

/** Whether giving up is all that a clause asks for: "cancel the booking", but not "drop it in New York". */
function isOnlyGivingUp(blank: Reading, match: Span, { open, situation }: Context): boolean {
  const words = blank.fork([match]).rest(blank.clauseOf(match));
  const others = words.filter((word) => !open || !isWordOf(situation, open.flow, word));
  // "Meh forget it"
  const isExclaimed =
    others.length === 1 && blank.quote(match).includes(" ") && words.every(({ end }) => end <= match.start);
  return others.length === 0 || isExclaimed;
}

const givesUp = ({ request }: RequestMatch) => request === "cancel" || request === "restart";

/**
 * Settles words that are both a flow's phrase and a request such as "cancel". `givenUp` are the clauses that drop the
 * open run, and `ambiguous` is another flow's phrase that might.
 */
export function sortRequests(reading: Reading, context: Context) {
  const { open, question } = context;
  // A bare "change my" or "move it" is likelier about the open flow, and "change my seat" about something else.
  const isAboutOther = (phrase: Trigger) => {
    const clause = reading.clauseOf(phrase);
    const words = reading.rest({ start: phrase.end, end: clause.end });
    const hasValue = reading.parsed.values.some((value) => overlaps(value, clause));
    return words.length > 0 && !hasValue && !words.some((word) => isWordOf(context.situation, phrase.flow, word, true));
  };
  const isBareChange = (phrase: Trigger) =>
    (open || isAboutOther(phrase)) &&
    phrase.force === "request" &&
    reading.has(["correction", "move"], phrase) &&
    reading.fork(reading.cuesOf("move")).isExplained(phrase);
  // "Both. When do I get the money back?" asks about the open request, and not for it.
  const isAsideOnOpen = (phrase: Trigger) => {
    const clause = reading.clauseOf(phrase);
    return phrase.flow === open?.flow && question?.about === "pick" && clause.isQuestion && clause.start > 0;
  };
  // While a journey is planned, "a later flight" is one of its own, unless it is "my" flight.
  const isForPlan = ({ flow }: Trigger) =>
    isPlanning(context) && bookedDayOf(context, flow) && !reading.has(["possessive", "existing"]);
  const phrases = findTriggers(reading, context)
    .filter((phrase) => !isAsideOnOpen(phrase) && !isForPlan(phrase))
    .map((phrase): Trigger => (isBareChange(phrase) ? { ...phrase, force: "vague" } : phrase));
  const found = findRequests(reading, context);
  // A bare "cancel" means the open run if there is one. Otherwise the longer phrase wins.
  const beats = (match: RequestMatch, trigger: Trigger) => {
    if (trigger.force !== "request" || !overlaps(trigger, match)) return true;
    if (match.request !== "cancel") return lengthOf(match) > lengthOf(trigger);
    return open && lengthOf(match) >= lengthOf(trigger) && reading.fork([match]).isExplained(reading.clauseOf(match));
  };
  const requests = found
    .filter((match) => !givesUp(match) || isOnlyGivingUp(reading, match, context))
    .filter((match) => phrases.every((trigger) => beats(match, trigger)));
  // "I don't want to order"
  const dropped = phrases.find(({ force, flow }) => force === "negated" && flow === open?.flow);
  const isBare = dropped && !reading.parsed.values.some((value) => overlaps(value, reading.clauseOf(dropped)));
  if (isBare) requests.push({ ...reading.clauseOf(dropped), request: "cancel" });

  const givenUp = requests.filter(givesUp).map((match) => reading.clauseOf(match));
  const triggers = phrases.filter((trigger) => ![...requests, ...givenUp].some((span) => overlaps(span, trigger)));
  const cancels = open && question?.about !== "suggestion" ? found.filter(({ request }) => request === "cancel") : [];
  const ambiguous = triggers.find((one) => one.flow !== open?.flow && cancels.some((word) => overlaps(word, one)));
  return { triggers, requests, givenUp, ambiguous };
}

/**
 * The requests that hold, once all else has been read. A word such as "stop" or "human" is a request only in a
 * clause that says nothing else: "stop by the showroom" is none.
 */
export function confirmRequests(reading: Reading, matches: readonly RequestMatch[], isBusy: boolean): Proposal[] {
  const held = matches.filter((match) => {
    const tolerated = !isBusy && TOLERANT.includes(match.request) ? 2 : 0;
    const isPhrase = reading.quote(match).includes(" ") && MAIN.includes(match.request);
    return reading.rest(reading.clauseOf(match)).length <= tolerated || match.request === "greeting" || isPhrase;
  });
  for (const match of matches) if (!held.includes(match)) reading.explain(match, false);

  const wanted = held.filter((match) => !reading.before("negation", match, 3));
  const isAlone = !isBusy && reading.isExplained() && !wanted.some(({ request }) => MAIN.includes(request));
  const isKept = ({ request }: RequestMatch) => {
    if (request === "more" || request === "earlier" || request === "undecided") return !isBusy;
    if (request === "skip") return !isBusy && reading.rest().length <= SMALL_TALK;
    if (request === "greeting") return isBusy || reading.rest().length <= SMALL_TALK;
    return isAlone || MAIN.includes(request);
  };
  const distinct = new Map(wanted.filter(isKept).map((match) => [match.request, match]));
  return [...distinct].map(([type, match]) => ({ type, quote: reading.quote(match) }));
}
