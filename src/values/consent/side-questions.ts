import { type Item, is } from "./clauses.ts";
import { ACTIONS } from "./proposal.ts";
import { isHedge, isNeutral } from "./statements.ts";

/** How many words may come before a topic: "the restaurant's" address. */
const LONGEST_OWNER = 3;

/** Whether items begin with something to be told, such as "their phone number". */
function namesTopic(items: readonly Item[]): boolean {
  const words = items.filter((item) => !is(item, "courtesy", "conjunction", "article", "request"));
  const at = words.findIndex((item) => is(item, "topic"));
  const owner = words.slice(0, at);
  return at >= 0 && at <= LONGEST_OWNER && !owner.some((item) => is(item, "to", "approval", "own") || item.value);
}

function isInverted(items: readonly Item[], index: number, asks: boolean): boolean {
  if (!is(items[index], "auxiliary") || is(items[index - 1], "subject")) return false;
  const opens = index === 0 || is(items[index - 1], "yes", "conjunction");
  const next = items[index + 1];
  return is(next, "subject") || (opens && next !== undefined && (asks || next.senses.length === 0));
}

/** Where a question starts in a clause, or -1. "Yes what time" needs no comma. */
export function questionStart(items: readonly Item[], asks: boolean): number {
  const start = items.findIndex(
    (item, index) =>
      is(item, "questionWord", "inquiry") ||
      isInverted(items, index, asks) ||
      (is(item, "request") && namesTopic(items.slice(index + 1, index + 2 * LONGEST_OWNER + 2))),
  );
  if (start < 0) return asks && namesTopic(items) && !is(items[0], "yes") ? 0 : -1;
  let first = start;
  while (first > 0 && is(items[first - 1], "request", "conjunction", "courtesy", "preposition")) first--;
  return first;
}

/** Whether a part that is joined to a question asks too: "… and the price", but not "… and send two". */
export function continuesQuestion(items: readonly Item[]): boolean {
  return items.every(isNeutral) || namesTopic(items) || questionStart(items, true) === 0;
}

function partsOf(items: readonly Item[]): Item[][] {
  const parts: Item[][] = [[]];
  for (const item of items) {
    if (is(item, "conjunction")) parts.push([]);
    else parts.at(-1)?.push(item);
  }
  return parts.filter((part) => part.length > 0);
}

/** Whether a question asks only for information: it names no value, no other deal and no doubt about this one. */
export function asksForInformation(items: readonly Item[]): boolean {
  let inquires = false;
  for (const [index, item] of items.entries()) {
    inquires ||= is(item, "inquiry");
    if (inquires && is(item, "whether")) continue;
    const isCommand = is(item, ...ACTIONS) && is(items[index + 1], "object");
    const isProposal = is(item, "request") && !is(items[index - 1], "questionWord") && !isAnswerable(items, index);
    if (item.value || isHedge(item) || is(item, "wish", "negation", "no", "disapproval") || isCommand || isProposal) {
      return false;
    }
  }
  // "Is that right?" and "what?" ask about the deal itself.
  const hasSubject = items.some((item) => item.senses.length === 0 || is(item, "topic"));
  const isOpen = items.some((item) => is(item, "questionWord")) && items.length > 1;
  const doubts = !isOpen && is(items.at(-1), "approval", "yes");
  const isSingleWord = (part: readonly Item[]) => part.length === 1 && part[0]?.senses.length === 0;
  const [, ...joined] = partsOf(items);
  return (hasSubject || isOpen) && !doubts && joined.every((part) => continuesQuestion(part) || isSingleWord(part));
}

/** Whether a request is one to be told something: "can you tell me", "how long will you". */
function isAnswerable(items: readonly Item[], index: number): boolean {
  const rest = items.slice(index + 1, index + 2 * LONGEST_OWNER + 2);
  const opener = items.slice(Math.max(0, index - LONGEST_OWNER), index).find((item) => is(item, "questionWord"));
  return (
    opener !== undefined ||
    namesTopic(rest) ||
    is(
      rest.find((item) => !isNeutral(item)),
      "inquiry",
    )
  );
}
