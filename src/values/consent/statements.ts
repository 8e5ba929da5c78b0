import { type Item, is, isContent } from "./clauses.ts";
import { ACTIONS, type Proposal, UNDOING, useOf } from "./proposal.ts";
import type { Sense } from "./vocabulary.ts";

/**
 * What a stretch of a reply does. An `echo`, such as "please", is a yes unless the reply refuses.
 * A `contrast` is the "but" before a question.
 * A `hedge` is a known change or doubt, and what is `unknown` may hide one.
 */
export type Stance = "yes" | "echo" | "no" | "neutral" | "question" | "contrast" | "hedge" | "unknown";

/** `covered` holds the items that are accounted for. */
export type Verdict = { stances: Stance[]; covered: readonly Item[] };

const NEUTRAL: Sense[] = [
  "courtesy",
  "filler",
  "wanting",
  "article",
  "conjunction",
  "yesAlone",
  "pointer",
  "with",
  "from",
  "to",
];

const REFUSING: Sense[] = ["no", "disapproval", "negation"];
const AGREEING: Sense[] = ["yes", "approval", "assent"];

export const isNeutral = (item: Item): boolean => is(item, ...NEUTRAL);

export const isHedge = (item: Item): boolean => is(item, "hedge", ...UNDOING);

/** The "can you" of "can you book it?" */
export function isPoliteOpener(items: readonly Item[], index: number): boolean {
  return (
    is(items[index], "request") && items.slice(index + 1, index + 4).some((item) => is(item, "assent", ...ACTIONS))
  );
}

/** In "that's the right train" and "that's the film I wanted", any noun stands for the deal, and approves it. */
export function withPointing(items: readonly Item[]): Item[] {
  const wantedAt = items.findLastIndex((item) => is(item, "wanting"));
  return items.map((item, index) => {
    const isNoun = (isContent(item) && !item.value) || is(item, "topic", "choosable");
    const isPraised = is(items[index - 2], "pointer") && is(items[index - 1], "approval");
    const isNamed = is(item, "part", "choosable") && index === items.length - 1;
    const isWanted = is(items[index - 1], "pointer") && (wantedAt > index || isNamed);
    if (!isNoun || !(isPraised || isWanted)) return item;
    return { ...item, senses: isWanted ? ["approval", "keeping"] : ["approval"] };
  });
}

/** "A good desk" describes what is wanted. "It's a good song" and "it's the right date" praise a part of the deal. */
function isAttribute(items: readonly Item[], index: number): boolean {
  const [lead, article, noun] = [items[index - 2], items[index - 1], items[index + 1]];
  const isPraise = is(lead, "filler") && !is(lead, "preposition") && is(noun, "part", "choosable", "filler");
  return is(article, "article") && !is(article, "object") && (isContent(noun) || is(noun, "topic")) && !isPraise;
}

/** Whether a clause uses a word of approval to ask for something: "I need it to work", "a nice desk". */
function demands(items: readonly Item[]): boolean {
  let wants = false;
  return items.some((item, index) => {
    const next = items[index + 1];
    // An article with no noun stands for something that the question may not name: "ja, einen".
    if (next === undefined && is(item, "singular")) return true;
    if (is(item, "approval")) return wants || isAttribute(items, index) || is(items[index - 1], "assent");
    wants = is(item, "wanting") || (is(item, "assent") && is(next, "to")) || (wants && !is(item, "conjunction"));
    return false;
  });
}

/** "I want the flight" and "the date is fine" do not agree to cancel, where "I want to cancel" does. */
function speaksForKeeping(items: readonly Item[]): boolean {
  const has = (...senses: Sense[]) => items.some((item) => is(item, ...senses));
  const wants = items.slice(0, -1).some((item) => is(item, "wanting"));
  const praises = has("approval") && !has("firm") && (has("choosable", "own") || items.some(isContent));
  return has("keeping") || ((wants || praises) && !has(...UNDOING));
}

/** "100%" agrees, unless the deal has a percentage. */
function isWholehearted({ value }: Item, proposal: Proposal): boolean {
  return value?.kind === "percent" && value.readings[0] === 100 && !proposal.hasValueOf("percent");
}

/** "No onions" refuses onions, and not the deal. */
function excludesNext(items: readonly Item[], index: number): boolean {
  const next = items[index + 1];
  return is(items[index], "without") && isContent(next) && !next?.value && /^\p{L}/u.test(next?.text ?? "");
}

function isUnderstood(items: readonly Item[], index: number, proposal: Proposal): boolean {
  const item = items[index];
  if (!item) return false;
  // "Make it, please" ends where "make it blue" goes on.
  const isLast = index === items.length - 1 || (index === items.length - 2 && is(items.at(-1), "courtesy"));
  if (is(item, "hedge")) return is(item, "yesAlone") && isLast;
  if (isWholehearted(item, proposal)) return true;
  if (is(item, ...ACTIONS)) return proposal.isCommandedBy(item);
  if (excludesNext(items, index)) return proposal.isRepeatedBy(items, index + 1);
  return (
    is(item, ...AGREEING, ...REFUSING) ||
    isPoliteOpener(items, index) ||
    isNeutral(item) ||
    proposal.isRepeatedBy(items, index)
  );
}

function stancesOfWhole(items: readonly Item[]): Stance[] {
  const has = (...senses: Sense[]) => items.some((item) => is(item, ...senses));
  const negations = items.filter((item) => is(item, "negation")).length;
  if (negations > 0) {
    // "Not wrong" and "not Friday" are neither a yes nor a plain no.
    const isPlain = negations === 1 && !has("disapproval") && !items.some(isContent);
    const first = items.findIndex((item) => is(item, "negation"));
    const agreesFirst = items.slice(0, first).some((item) => is(item, "yes"));
    return isPlain && !agreesFirst ? ["no"] : ["hedge"];
  }
  const stances: Stance[] = [];
  if (has("no", "disapproval")) stances.push("no");
  const isEcho = has("yesAlone") && items.every((item) => is(item, "yesAlone"));
  if (has(...AGREEING, ...ACTIONS)) stances.push("yes");
  return stances.length > 0 ? stances : [isEcho ? "echo" : "neutral"];
}

/** In a clause that is not understood, only words that mean the same anywhere are accounted for. */
function judgePartly(items: readonly Item[], proposal: Proposal): Verdict {
  const hedgeAt = items.findIndex(isHedge);
  const lead = items.slice(0, Math.max(0, hedgeAt));
  // "Sounds good but …" opens with a whole agreement, where "a good table" does not.
  const opens = !is(items[hedgeAt], ...UNDOING) && lead.every((item) => is(item, ...AGREEING) || isNeutral(item));
  const agrees = opens && lead.some((item) => is(item, ...AGREEING));
  const firstContent = items.findIndex((item) => !is(item, "yes", "no", "courtesy", "filler", "hedge"));
  const isOpening = (index: number) => firstContent < 0 || index < firstContent;
  const refusals = new Set(
    items.filter((item, index) => is(item, "no") && isOpening(index) && !excludesNext(items, index)),
  );
  const covered = items.filter(
    (item, index) => (agrees && index < hedgeAt) || is(item, "yes", "courtesy") || refusals.has(item),
  );

  const hasNewValue = items.some((item, index) => item.value && !proposal.isRepeatedBy(items, index));
  const stances: Stance[] = [hedgeAt >= 0 || hasNewValue ? "hedge" : "unknown"];
  if (refusals.size > 0) stances.push("no");
  if (agrees || items.some((item, index) => isOpening(index) && is(item, "yes"))) stances.push("yes");
  return { stances, covered };
}

export function judgeStatement(items: readonly Item[], proposal: Proposal): Verdict {
  // "The date is right" approves a part of the deal. In "the date is wrong", the turn needs to see which.
  const approves = items.some((item) => is(item, "approval")) && !items.some((item) => is(item, ...REFUSING));
  const isApproved = (index: number) =>
    approves && is(items[index], "choosable", "part") && useOf(items, index).relation !== "to";
  const isWhole = items.every((_, index) => isApproved(index) || isUnderstood(items, index, proposal));
  if (!isWhole || (proposal.withdraws && speaksForKeeping(items)) || demands(items))
    return judgePartly(items, proposal);

  const stances = stancesOfWhole(items.filter((_, index) => !excludesNext(items, index)));
  return { stances, covered: stances.includes("hedge") ? items.filter((item) => is(item, "yes", "courtesy")) : items };
}
