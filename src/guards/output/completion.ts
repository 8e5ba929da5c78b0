import type { ClaimWords } from "../../values/languages/sections/guard.ts";
import { is, type Kind, type Role, type Token, UNKNOWN } from "../text/tokens.ts";
import { isNoun, type Survey } from "./clause-survey.ts";
import type { Placed } from "./mood.ts";
import type { ReadClause } from "./reading.ts";

/**
 * How much a statement says, from most to least: "I've cancelled it" ("own"), "It has been cancelled" ("fresh"),
 * "It is booked" ("standing"), "You have a table" ("loose").
 */
export type Voice = "own" | "fresh" | "standing" | "loose";

export type Completion = { kinds: readonly Kind[]; voice: Voice };

/** A word of a clause that is meant as a fact. */
export interface Spot extends Placed {
  next?: Token;
  nextIsValue: boolean;
  clause: ReadClause;
  survey: Survey;
  grammar: ClaimWords;
  /** Whether the clause names a date or a time. */
  namesTime(): boolean;
}

const SMALL_WORDS: Role[] = ["particle", "determiner", "adverb", "customer", "speaker", "today", "condition"];

/** Whether the next word could be a noun that this one describes. */
function mayDescribeNext({ next, nextIsValue }: Spot): boolean {
  return next !== undefined && !nextIsValue && !is(next, ...SMALL_WORDS) && next.sense.done.length === 0;
}

/** "Returns are refunded to your card" tells how things are done. */
function isHabit({ before, next, clause, survey, nextIsValue }: Spot): boolean {
  const [opener] = clause.tokens;
  const isBarePlural =
    is(before, "plural") && opener !== before && !is(opener, ...SMALL_WORDS, "conjunction", "coordinator");
  return isBarePlural && next !== undefined && !nextIsValue && !survey.topic?.things.includes("booking");
}

/** Tells "your table is booked" from "your booked table" and from "the table you booked". */
function isPredicate(spot: Spot): boolean {
  const { token, before, subject, next, clause, grammar } = spot;
  const { has, speakerHas } = spot.survey;
  if (grammar.participleLast) return true;
  if (is(before, "determiner") && !is(before, "particle")) return false;
  if (is(before, "speaker") || token.text.includes(" ")) return true;
  if (is(before, "copula")) return !isNoun(next) && !(has("existential") && mayDescribeNext(spot));
  if (is(before, "have")) return !is(subject, "customer") || has("success");
  if (is(before, "customer")) return speakerHas;
  if (is(before, "particle") && !has("have") && next) return false;
  // No auxiliary is next to it: "Table booked!" and "I have your table booked", but not "Updated total:".
  if (has("copula", "harmless", "existential", "hedge")) return false;
  if (!mayDescribeNext(spot)) return true;
  return isNoun(next) && (!before || is(before, "coordinator")) && !clause.mark.includes(":");
}

function voiceOf({ before, survey: { has, speakerHas }, grammar }: Spot): Voice {
  const isOwn = grammar.participleLast
    ? speakerHas || (has("speaker") && has("have"))
    : is(before, "speaker", "have") && speakerHas;
  if (isOwn || is(before, "speaker")) return "own";
  return has("fresh") ? "fresh" : "standing";
}

/** A verb that the pack lists. */
function listed(spot: Spot): Completion | undefined {
  const { token, before, next, survey } = spot;
  const kinds = token.sense.done;
  if (kinds.length === 0 || !isPredicate(spot) || (is(token, "success") && survey.has("harmless"))) return undefined;
  const voice = voiceOf(spot);
  if (voice === "standing" && isHabit(spot)) return undefined;
  if (voice !== "standing" || !is(token, "ambiguous")) return { kinds, voice };
  // "Your visit is scheduled" and "Alarm set" claim something. "The game is scheduled for Friday" does not.
  if (survey.has("customer"))
    return { kinds, voice: is(before, "copula", "have") || spot.grammar.participleLast ? voice : "loose" };
  if (spot.grammar.participleLast) return spot.clause.tokens.length <= 3 ? { kinds, voice } : undefined;
  const isBare =
    !next &&
    (!is(before, "copula") || kinds.includes("any") || survey.topic || !spot.subject || is(spot.subject, "particle"));
  return isBare ? { kinds, voice } : undefined;
}

/** A verb that no list has: "I've expedited it", "Your order has been expedited." */
function unlisted(spot: Spot): Completion | undefined {
  const { token, before, survey, grammar } = spot;
  if (token.sense !== UNKNOWN || !grammar.participle.test(token.text)) return undefined;
  const voice = voiceOf(spot);
  const isVerb = grammar.participleLast ? !spot.next : is(before, "speaker", "have", "fresh");
  const concernsCustomer = voice === "own" || (voice === "fresh" && survey.has("customer") && survey.has("copula"));
  return isVerb && concernsCustomer ? { kinds: ["any"], voice } : undefined;
}

/** "I was able to book it." */
function achieved({ token, survey }: Spot): Completion | undefined {
  const holds =
    token.sense.verbs.length > 0 && survey.has("achieved") && survey.has("speaker") && !survey.has("harmless");
  return holds && !isNoun(token) ? { kinds: token.sense.verbs, voice: "own" } : undefined;
}

/** "You have a table", "I got you two seats." */
function possessed({ token, next, survey, clause }: Spot): Completion | undefined {
  const isHeld = survey.topic?.things.includes("booking") && is(token, "possession") && !clause.mark.includes("?");
  return isHeld && next && !survey.has("negation") ? { kinds: ["any"], voice: "loose" } : undefined;
}

/** "See you on Friday", "Your appointment is at 3." */
function meeting({ token, before, next, clause, namesTime }: Spot): Completion | undefined {
  const isSaid = is(token, "meeting") && (!isNoun(token) || (is(before, "customer") && is(next, "copula")));
  return isSaid && !clause.mark.includes("?") && namesTime() ? { kinds: ["book"], voice: "loose" } : undefined;
}

/** What a word says was done, if it says so. */
export function completionAt(spot: Spot): Completion | undefined {
  return listed(spot) ?? unlisted(spot) ?? achieved(spot) ?? possessed(spot) ?? meeting(spot);
}
