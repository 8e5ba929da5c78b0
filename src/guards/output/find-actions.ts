import type { Found } from "../../values/found.ts";
import type { ActionKind, Thing } from "../../values/languages/sections/guard.ts";
import type { Span } from "../../values/span.ts";
import { within } from "../text/mapped-text.ts";
import { is, type Kind, type Role, type Token, UNKNOWN } from "../text/tokens.ts";
import type { Placed } from "./mood.ts";
import type { ReadClause, Reading, ReadSentence } from "./reading.ts";

export interface ActionClaim extends Span {
  /** The word that claims it, folded. */
  word: string;
  /** What the verb says was done. Empty if it leaves that open: "It's done." */
  kinds: ActionKind[];
  things: Thing[];
  /** "I've cancelled it" takes a write; "It has been cancelled" a write or a status; "It's booked" also a record. */
  voice: "own" | "fresh" | "standing";
  /** The dates, times and codes that it is said of. */
  about: Found[];
}

const definite = (kinds: readonly Kind[]) => kinds.filter((kind) => kind !== "any");
const isNoun = (token: Token | undefined) => token !== undefined && token.sense.things.length > 0;
const unique = <Item>(items: Item[]) => [...new Set(items)];

/** What holds for a whole clause, worked out once so that time stays linear in a clause of any length. */
function survey({ tokens, placed }: ReadClause) {
  const roles = new Set(tokens.flatMap(({ sense }) => sense.roles));
  const has = (...wanted: Role[]) => wanted.some((role) => roles.has(role));
  return {
    has,
    things: unique(tokens.flatMap(({ sense }) => sense.things)),
    events: unique(tokens.flatMap(({ sense }) => definite(sense.nouns))),
    speakerHas: placed.some(
      ({ token, before }) => is(token, "have") && (is(token, "speaker") || is(before, "speaker")),
    ),
  };
}

type Survey = ReturnType<typeof survey>;

/** Tells "your table is booked" from "your booked table" and from "the table you booked". */
function isPredicate({ before }: Placed, next: Token | undefined, clause: ReadClause, { has }: Survey): boolean {
  if (is(before, "determiner") && !is(before, "particle")) return false;
  if (is(before, "speaker")) return true;
  if (is(before, "copula")) return !isNoun(next) && !(has("existential") && next?.sense === UNKNOWN);
  if (is(before, "have")) return !has("customer") || has("speaker", "success") || !saidOfCustomer(before, clause);
  if (is(before, "customer")) return has("speaker") && has("have");
  if (is(before, "particle") && !has("have") && next) return false;
  // No auxiliary stands right before it: "Table booked!", "I have your table booked", but not "Updated total:".
  if (has("copula", "harmless", "existential", "hedge")) return false;
  if (next?.sense === UNKNOWN && !/^\d/.test(next.text)) return false;
  return !(isNoun(next) && clause.mark.includes(":"));
}

function saidOfCustomer(have: Token | undefined, { tokens: [first, second] }: ReadClause): boolean {
  return is(have, "customer") || (is(first, "customer") && second === have);
}

/** What a word says was done, or nothing if it says no such thing. */
function kindsClaimed({ token, before }: Placed, achieved: boolean, { has }: Survey, { language }: Reading) {
  const { done, verbs } = token.sense;
  if (done.length > 0) return done;
  if (achieved && verbs.length > 0) return verbs;
  // A verb that no list has: "I've expedited it", "It has been expedited."
  const { participle, participleLast } = language.guard.claims;
  const isPerfect = participleLast
    ? (has("speaker") && has("have")) || (has("copula") && has("fresh"))
    : (is(before, "speaker", "have") && has("speaker") && has("have")) || (is(before, "fresh") && has("customer"));
  return isPerfect && token.sense === UNKNOWN && participle.test(token.text) ? (["any"] as const) : undefined;
}

function voiceOf(
  { before }: Placed,
  achieved: boolean,
  { has, speakerHas }: Survey,
  last: boolean,
): ActionClaim["voice"] {
  if (achieved || is(before, "speaker") || (speakerHas && (last || !is(before, "copula")))) return "own";
  return has("fresh") ? "fresh" : "standing";
}

/** The values of a clause and of the verbless clauses after it: "Booked for Friday, 3 pm." */
function valuesAbout(clauses: readonly ReadClause[], index: number, { values }: Reading): Found[] {
  const [clause, ...following] = clauses.slice(index, index + 4);
  const verbAt = following.findIndex(
    ({ tokens }) => !tokens.every((token) => token.sense.done.length === 0 && !is(token, ...OWN_VERB)),
  );
  const last = following.slice(0, verbAt < 0 ? undefined : verbAt).at(-1) ?? clause;
  const found = within(values, { start: clause?.start ?? 0, end: last?.end ?? 0 });
  return found.filter(({ kind }) => kind === "date" || kind === "time" || kind === "code");
}

const OWN_VERB: Role[] = ["copula", "have", "hedge", "question", "condition", "conjunction", "coordinator", "courtesy"];

function actionsIn({ clauses }: ReadSentence, reading: Reading): ActionClaim[] {
  const { participleLast } = reading.language.guard.claims;
  // "The fee is refunded if you cancel" states a rule.
  const isRule = clauses.some(({ tokens }) => tokens.some((token) => is(token, "condition")));
  let subject: Pick<Survey, "things" | "events"> = { things: [], events: [] };

  return clauses.flatMap((clause, clauseIndex) => {
    const facts = survey(clause);
    const { has } = facts;
    if (facts.things.length + facts.events.length > 0) subject = facts;
    const claims = new Map<string, ActionClaim>();
    let about: Found[] | undefined;
    const aboutClause = () => (about ??= valuesAbout(clauses, clauseIndex, reading));
    const claim = ({ start, end, text }: Token, said: readonly Kind[], voice: ActionClaim["voice"]) => {
      const kinds = said.includes("any") ? subject.events : definite(said);
      if (claims.has(text)) return;
      claims.set(text, { start, end, word: text, kinds, things: subject.things, voice, about: aboutClause() });
    };

    let achieved = false;
    for (const [index, placed] of clause.placed.entries()) {
      const { token, mood, before } = placed;
      const next = clause.tokens[index + 1];
      achieved ||= is(token, "achieved") && has("speaker");
      if (mood !== "fact" || is(next, "trailingHedge")) continue;
      if (is(token, "meeting") && !clause.mark.includes("?") && aboutClause().some(({ kind }) => kind !== "code")) {
        claim(token, ["book"], "standing");
      }

      const said = kindsClaimed(placed, achieved, facts, reading);
      if (!said || (is(token, "success") && has("harmless"))) continue;
      const isVerb = achieved && token.sense.verbs.length > 0;
      if (!isVerb && !participleLast && !isPredicate(placed, next, clause, facts)) continue;
      const voice = voiceOf(placed, isVerb, facts, participleLast);
      if (voice === "standing" && (isRule || (clause.mark.includes("?") && !is(before, "copula")))) continue;
      if (voice === "standing" && is(token, "ambiguous") && !has("customer") && (next || !isBare(placed))) continue;
      claim(token, said, voice);
    }

    // "Successfully" claims success whatever its verb.
    const success = clause.placed.find(({ token, mood }) => mood === "fact" && is(token, "success"));
    if (success && claims.size === 0 && !has("harmless", "trailingHedge")) claim(success.token, ["any"], "fresh");
    return [...claims.values()];
  });
}

/** "Alarm set." and "It's set." claim something. "The shop is closed." does not. */
function isBare({ token, before }: Placed): boolean {
  return token.sense.done.includes("any") || !is(before, "copula");
}

/** The statements that something was done. Questions, offers, conditions and negations are none. */
export function findActions(reading: Reading): ActionClaim[] {
  return reading.sentences.flatMap((sentence) => actionsIn(sentence, reading));
}
