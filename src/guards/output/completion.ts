import type { ClaimWords } from "../../values/languages/sections/guard.ts";
import { is, type Kind, type Token, UNKNOWN } from "../text/tokens.ts";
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
  clause: ReadClause;
  survey: Survey;
  grammar: ClaimWords;
}

const isUnlisted = (token: Token | undefined) => token?.sense === UNKNOWN && !/^\d/.test(token.text);

/** Tells "your table is booked" from "your booked table" and from "the table you booked". */
function isPredicate({ token, before, subject, next, clause, survey: { has, speakerHas }, grammar }: Spot): boolean {
  if (grammar.participleLast) return true;
  if (is(before, "determiner") && !is(before, "particle")) return false;
  if (is(before, "speaker") || token.text.includes(" ")) return true;
  if (is(before, "copula")) return !isNoun(next) && !(has("existential") && isUnlisted(next));
  if (is(before, "have")) return !is(subject, "customer") || has("success");
  if (is(before, "customer")) return speakerHas;
  if (is(before, "particle") && !has("have") && next) return false;
  // No auxiliary is next to it: "Table booked!" and "I have your table booked", but not "Updated total:".
  if (has("copula", "harmless", "existential", "hedge") || isUnlisted(next)) return false;
  return !isNoun(next) || (!before && !clause.mark.includes(":")) || (speakerHas && is(before, "coordinator"));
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
  if (voice !== "standing" || !is(token, "ambiguous")) return { kinds, voice };
  // "Your visit is scheduled" and "Alarm set" claim something. "The game is scheduled for Friday" does not.
  if (survey.has("customer"))
    return { kinds, voice: is(before, "copula") || spot.grammar.participleLast ? voice : "loose" };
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

/** What a word says was done, if it says so. */
export function completionAt(spot: Spot): Completion | undefined {
  return listed(spot) ?? unlisted(spot) ?? achieved(spot) ?? possessed(spot);
}
