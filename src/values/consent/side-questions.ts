import { type Item, is, isContent } from "./clauses.ts";
import { ACTIONS, type Proposal } from "./proposal.ts";
import { isHedge, isNeutral } from "./statements.ts";

/** How far a word looks for another that belongs to it, so that time stays linear in a clause's length. */
const REACH = 8;
/** How many words may come before a topic: "the Italian restaurant's" address. */
const LONGEST_OWNER = 3;

const after = (items: readonly Item[], index: number) => items.slice(index + 1, index + 1 + REACH);

/** A topic and the words beside it, if items begin with something to be told: "their phone number". */
function topicOf(items: readonly Item[]): { beside: (Item | undefined)[]; topic: Item } | undefined {
  const words = items.filter((item) => !is(item, "courtesy", "article", "request") || is(item, "own"));
  // The last word of "the station name" is the one that is asked for.
  const at = words.findIndex((item, index) => is(item, "topic") && !is(words[index + 1], "topic"));
  const [owner, topic] = [words.slice(0, at), words[at]];
  const changes = (item: Item) => item.value || is(item, "to", "with", "conjunction", "approval", "assent", "own");
  return topic && at <= LONGEST_OWNER && !owner.some(changes)
    ? { topic, beside: [...owner, words[at + 1]] }
    : undefined;
}

const namesTopic = (items: readonly Item[]) =>
  topicOf(is(items[0], "conjunction") ? items.slice(1) : items) !== undefined;

/** "I need the fare" asks to be told, and "I need the student fare" asks for one. */
function requestsTopic(items: readonly Item[], index: number): boolean {
  const named = is(items[index], "request") ? topicOf(after(items, index)) : undefined;
  return named !== undefined && !(is(named.topic, "choosable") && named.beside.some(isContent));
}

/** "Address please" */
function isOnlyTopic(items: readonly Item[]): boolean {
  const isPlain = items.every((item) => is(item, "topic", "article", "courtesy", "conjunction"));
  return isPlain && items.some((item) => is(item, "topic") && !is(item, "filler"));
}

/** Whether a verb comes before its subject: "is it", but not "that is it". */
function isInverted(items: readonly Item[], index: number, asks: boolean): boolean {
  const [before, verb, next] = [items[index - 1], items[index], items[index + 1]];
  if (!is(verb, "auxiliary") || next === undefined || is(before, "subject", "topic") || isContent(before)) return false;
  const opens = before === undefined || is(before, "yes", "conjunction", "contrast", "courtesy");
  if (asks) return opens || is(next, "subject");
  const commands = is(verb, "imperative") && is(next, "object", "article");
  return is(next, "subject") && !commands && (opens || is(before, "approval"));
}

/** Where a question starts in a clause, or -1. "Yes what time" needs no comma. */
export function questionStart(items: readonly Item[], asks: boolean): number {
  let start = items.findIndex(
    (item, index) =>
      is(item, "questionWord", "inquiry") || isInverted(items, index, asks) || requestsTopic(items, index),
  );
  if (start < 0) return isOnlyTopic(items) || (asks && namesTopic(items) && !is(items[0], "yes")) ? 0 : -1;
  const leadsIn = (item: Item | undefined) =>
    item !== undefined && (isNeutral(item) || is(item, "request", "preposition", "contrast"));
  while (leadsIn(items[start - 1])) start--;
  // "The flight leaves from where?"
  if (asks && is(items[0], "article") && !is(items[0], "object", "singular") && isContent(items[1])) return 0;
  return start;
}

/** With no question mark, a question word may only compare or set a condition: "how I had it", "when it's in stock". */
export function readsAsQuestion(items: readonly Item[]): boolean {
  const opener = items.find((item) => is(item, "questionWord", "inquiry"));
  if (is(opener, "hedge")) return false;
  const isVerbFirst = (item: Item, index: number) => is(item, "auxiliary") && !is(items[index - 1], "subject");
  return items.some((item, index) => is(item, "inquiry", "topic") || isVerbFirst(item, index));
}

/** Whether a part that is joined to a question asks too: "… and the price", but not "… and send two". */
export function continuesQuestion(items: readonly Item[]): boolean {
  return items.every(isNeutral) || namesTopic(items) || is(items[0], "whether") || questionStart(items, true) === 0;
}

/**
 * The second of a pair: "is there a bar and live music", "how many beds and baths does it have".
 * With an object, it would be a command: "and wrap it".
 */
function isPaired(items: readonly Item[]): boolean {
  const verbAt = items.findIndex((item, index) => is(item, "auxiliary") && is(items[index + 1], "subject"));
  const pair = verbAt < 0 ? items : items.slice(0, verbAt);
  const longest = pair.every(isContent) ? 2 : 1;
  return pair.filter((item) => !isNeutral(item)).length <= longest && !pair.some((item) => is(item, "object", "with"));
}

function partsOf(items: readonly Item[]): Item[][] {
  const parts: Item[][] = [[]];
  for (const item of items) {
    if (is(item, "conjunction")) parts.push([]);
    else parts.at(-1)?.push(item);
  }
  return parts.filter((part) => part.length > 0);
}

/** Whether a request is one to be told something: "can you tell me", "where can I". */
function isAnswerable(items: readonly Item[], index: number): boolean {
  const rest = after(items, index);
  const isInside = items.slice(Math.max(0, index - REACH), index).some((item) => is(item, "questionWord", "inquiry"));
  const next = rest.find((item) => !isNeutral(item) && !is(item, "request"));
  return isInside || requestsTopic(items, index) || is(next, "inquiry", "questionWord");
}

/** Whether an item of a question proposes something, or objects. */
function proposes(items: readonly Item[], index: number, proposal: Proposal): boolean {
  const [item, next] = [items[index], items[index + 1]];
  if (item === undefined) return false;
  // "Is it a 5 star hotel?" counts something that the deal does not.
  const isNoun = isContent(next) || is(next, "topic");
  if (item.value) return item.value.kind !== "number" || !isNoun || proposal.names(next?.text ?? "");
  // The verb of "when will you ship it" is what the question is about.
  const isAskedAbout = is(items[index - 2], "questionWord") || is(items[index - 3], "questionWord");
  const isOwnVerb = isAskedAbout && is(items[index - 1], "subject", "auxiliary");
  if (is(item, ...ACTIONS) && is(next, "object") && !isOwnVerb) return true;
  // A verb such as "get" is a request only where it opens its part.
  const isRequest = is(item, "request") && (item.text.includes(" ") || index === 0);
  if (isRequest && !isAnswerable(items, index)) return true;
  // A statement can run on from a question: "what time is it I want the other".
  const isAsked = isAskedAbout || is(items[index - 2], "auxiliary", "whether");
  const states = is(item, "wanting") && is(items[index - 1], "subject") && !isAsked;
  if (states && !requestsTopic(items, index) && !is(next, "inquiry")) return true;
  return (isHedge(item) && !is(item, "questionWord")) || is(item, "wish", "negation", "no", "disapproval");
}

/** Whether a question asks only for information: it names no value, no other deal and no doubt about this one. */
export function asksForInformation(items: readonly Item[], proposal: Proposal): boolean {
  const inquiryAt = items.findIndex((item) => is(item, "inquiry"));
  const isEmbedded = (index: number) => inquiryAt >= 0 && index > inquiryAt && is(items[index], "whether");
  if (items.some((_, index) => !isEmbedded(index) && proposes(items, index, proposal))) return false;

  // "What?" and "is that right?" ask about the deal itself, and "would walnut work?" offers another.
  const isOpen = items.some((item) => is(item, "questionWord")) && items.length > 1;
  const hasSubject = items.some((item) => isContent(item) || is(item, "topic", "inquiry"));
  const last = items.findLast((item) => !isNeutral(item));
  const seeksApproval = is(last, "approval", "yes");
  const [, ...joined] = partsOf(items);
  return (
    (isOpen || (hasSubject && !seeksApproval)) && joined.every((part) => continuesQuestion(part) || isPaired(part))
  );
}
