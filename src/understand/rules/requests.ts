import { slotsOf } from "../../agent/agent.ts";
import type { Catalog } from "../../agent/catalog.ts";
import type { Proposal } from "../../agent/proposal.ts";
import { plainSlotsOf } from "../../agent/slots/paths.ts";
import type { Request } from "../../values/languages/sections/dialog.ts";
import type { Span } from "../../values/span.ts";
import { contains } from "../../values/span.ts";
import type { Context } from "../context.ts";
import { isAskedFor, scopeFor } from "../context.ts";
import type { Reading } from "./reading.ts";
import { findSlotNames } from "./slot-names.ts";
import { isWordOf } from "./triggers.ts";
import { vocabularyOf } from "./vocabulary.ts";

export type RequestMatch = Span & { request: Request };

const MAX_REQUESTS = 16;
/** These only count when the message does nothing else: "hi, I'd like a desk" needs no answer to its "hi". */
const ASIDES: readonly Request[] = [
  "help",
  "repeat",
  "thanks",
  "goodbye",
  "fine",
  "more",
  "earlier",
  "options",
  "skip",
  "maybeCancel",
];
/** These hold beside a word or two that nothing explains: "anything later in the week?" */
const TOLERANT: readonly Request[] = ["person", "more", "earlier"];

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
  const names = findSlotNames(reading, reading.whole, slotsOf(situation.agent, context.open?.flow));
  return vocabularyOf(situation.language)
    .findRequests(plainWords)
    .flatMap(({ start, end, meanings }) => meanings.map((request) => ({ start, end, request })))
    .filter(({ request }) => hasList || (request !== "more" && request !== "earlier"))
    .filter(({ request }) => request !== "options" || hasList || askedItem(context))
    .filter((match) => reading.isFree(match) && !names.some((name) => contains(name, match)))
    .slice(0, MAX_REQUESTS);
}

/** Whether giving up is all that a clause asks for: "cancel the booking", but not "drop it in New York". */
export function isOnlyGivingUp(blank: Reading, match: Span, { open, situation }: Context): boolean {
  const words = blank.fork([match]).rest(blank.clauseOf(match));
  const others = words.filter((word) => !open || !isWordOf(situation, open.flow, word));
  // "Ugh forget it"
  return (
    others.length === 0 ||
    (others.length === 1 && blank.quote(match).includes(" ") && words.every(({ end }) => end <= match.start))
  );
}

/**
 * The requests that hold, once all else has been read. A word such as "stop" or "human" is a request only in a
 * clause that says nothing else: "stop by the showroom" is none.
 */
export function confirmRequests(reading: Reading, matches: readonly RequestMatch[], isBusy: boolean): Proposal[] {
  const held = matches.filter((match) => {
    const tolerated = !isBusy && TOLERANT.includes(match.request) ? 2 : 0;
    const isPhrase = reading.quote(match).includes(" ") && !ASIDES.includes(match.request);
    return reading.rest(reading.clauseOf(match)).length <= tolerated || match.request === "greeting" || isPhrase;
  });
  for (const match of matches) if (!held.includes(match)) reading.explain(match, false);

  const wanted = held.filter((match) => !reading.before("negation", match, 3));
  const hasMain = isBusy || wanted.some(({ request }) => !ASIDES.includes(request) && request !== "greeting");
  const isKept = ({ request }: RequestMatch) =>
    request === "more" || request === "earlier"
      ? !isBusy
      : !ASIDES.includes(request) || !(hasMain || reading.rest().length > 0);
  const distinct = new Map(wanted.filter(isKept).map((match) => [match.request, match]));
  return [...distinct].map(([type, match]) => ({ type, quote: reading.quote(match) }));
}
