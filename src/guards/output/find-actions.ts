import type { Found } from "../../values/found.ts";
import type { ActionKind, Thing } from "../../values/languages/sections/guard.ts";
import type { Span } from "../../values/span.ts";
import { within } from "../text/mapped-text.ts";
import { lazy } from "../text/patterns.ts";
import { is, type Role, type Token } from "../text/tokens.ts";
import { definite, survey, type Topic } from "./clause-survey.ts";
import { type Completion, completionAt, type Voice } from "./completion.ts";
import type { ReadClause, Reading, ReadSentence } from "./reading.ts";

export interface ActionClaim extends Span {
  /** The word that claims it, folded. */
  word: string;
  /** Empty if the words leave that open: "It's done." */
  kinds: ActionKind[];
  things: Thing[];
  voice: Voice;
  /** The dates, times and codes that it is said of. */
  about: Found[];
}

const STARTS_ANOTHER_THOUGHT: Role[] = [
  "copula",
  "have",
  "hedge",
  "question",
  "condition",
  "conjunction",
  "coordinator",
  "courtesy",
];
const MAX_FRAGMENTS = 3;

/** The values of a clause and of the verbless clauses after it: "Booked for Friday, 3 pm." */
function valuesAbout(clauses: readonly ReadClause[], index: number, { values }: Reading): Found[] {
  const span = { start: clauses[index]?.start ?? 0, end: clauses[index]?.end ?? 0 };
  for (const { tokens, end } of clauses.slice(index + 1, index + 1 + MAX_FRAGMENTS)) {
    if (tokens.some((token) => token.sense.done.length > 0 || is(token, ...STARTS_ANOTHER_THOUGHT))) break;
    span.end = end;
  }
  return within(values, span).filter(({ kind }) => kind === "date" || kind === "time" || kind === "code");
}

/** The words of a clause that say that something was done. Each word counts once. */
function completionsIn(
  clause: ReadClause,
  facts: ReturnType<typeof survey>,
  hasTime: () => boolean,
  { language }: Reading,
) {
  const found = new Map<string, Completion & { token: Token }>();
  const asserted = clause.placed
    .map((placed, index) => ({ placed, next: clause.tokens[index + 1] }))
    .filter(({ placed, next }) => placed.mood === "fact" && !is(next, "trailingHedge"));
  for (const { placed, next } of asserted) {
    const { token, before, subject, mood } = placed;
    const isMeeting = is(token, "meeting") && !clause.mark.includes("?") && hasTime();
    const completion = isMeeting
      ? { kinds: ["book" as const], voice: "loose" as const }
      : completionAt({ token, before, subject, mood, next, clause, survey: facts, grammar: language.guard.claims });
    if (completion && !found.has(token.text)) found.set(token.text, { ...completion, token });
  }
  // "Successfully" claims success whatever its verb.
  const token = asserted.find(({ placed }) => is(placed.token, "success"))?.placed.token;
  if (token && found.size === 0 && !facts.has("harmless", "trailingHedge"))
    return [{ token, kinds: ["any" as const], voice: "fresh" as const }];
  return [...found.values()];
}

function actionsIn({ clauses }: ReadSentence, reading: Reading): ActionClaim[] {
  // "The fee is refunded if you cancel" states a rule.
  const isRule = clauses.some(({ tokens }) => tokens.some((token) => is(token, "condition")));
  let topic: Topic = { things: [], events: [] };

  return clauses.flatMap((clause, index) => {
    const facts = survey(clause);
    topic = facts.topic ?? topic;
    const about = lazy(() => valuesAbout(clauses, index, reading));
    const isUnsure = isRule || (clause.mark.includes("?") && !facts.has("copula"));
    return completionsIn(clause, facts, () => about().some(({ kind }) => kind !== "code"), reading)
      .filter(({ voice }) => voice === "own" || voice === "fresh" || !isUnsure)
      .map(({ token: { start, end, text }, kinds, voice }) => ({
        start,
        end,
        word: text,
        kinds: kinds.includes("any") ? topic.events : definite(kinds),
        things: topic.things,
        voice,
        about: about(),
      }));
  });
}

/** The statements that something was done. Questions, offers, conditions and negations are none. */
export function findActions(reading: Reading): ActionClaim[] {
  return reading.sentences.flatMap((sentence) => actionsIn(sentence, reading));
}
