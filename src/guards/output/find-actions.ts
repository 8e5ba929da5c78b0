import type { Found } from "../../values/found.ts";
import type { ActionKind, Thing } from "../../values/languages/sections/guard.ts";
import type { Span } from "../../values/span.ts";
import { mentions } from "../text/clauses.ts";
import { within } from "../text/mapped-text.ts";
import { lazy } from "../text/patterns.ts";
import { is, type Kind, type Role, type Sense, type Token } from "../text/tokens.ts";
import { definite, type Survey, survey, type Topic } from "./clause-survey.ts";
import { type Completion, completionAt, isVague, type Voice } from "./completion.ts";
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
  /** Its dates and times stand in a list under it. */
  hasDetails: boolean;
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
const MAX_DETAILS = 10;

const isMoment = ({ kind }: Found) => kind === "date" || kind === "time";

/** The values of a clause and of the verbless clauses after it: "Booked for Friday, 3 pm." */
function valuesAbout(clauses: readonly ReadClause[], index: number, { values }: Reading): Found[] {
  const span = { start: clauses[index]?.start ?? 0, end: clauses[index]?.end ?? 0 };
  for (const { tokens, end } of clauses.slice(index + 1, index + 1 + MAX_FRAGMENTS)) {
    if (tokens.some((token) => token.sense.done.length > 0 || is(token, ...STARTS_ANOTHER_THOUGHT))) break;
    span.end = end;
  }
  return within(values, span).filter((found) => isMoment(found) || found.kind === "code");
}

/** The dates and times in the list under a sentence: "Date: January 8". */
function detailsAfter(index: number, { sentences, values }: Reading): Found[] {
  const details: Found[] = [];
  for (const sentence of sentences.slice(index + 1, index + 1 + MAX_DETAILS)) {
    const isLabelled = sentence.clauses[0]?.mark.includes(":") && sentence.clauses.length <= MAX_DETAILS;
    if (isLabelled) details.push(...within(values, sentence).filter(isMoment).slice(0, MAX_DETAILS));
  }
  return details;
}

/** The noun settles what a verb leaves open: "The refund is complete", "I've transferred you to a colleague." */
function narrowed(kinds: readonly Kind[], { events }: Topic): ActionKind[] {
  const both = events.filter((kind) => kinds.includes(kind));
  return kinds.includes("any") ? events : both.length > 0 ? both : definite(kinds);
}

type Said = Completion & { token: Token };

/** The words of a clause that say that something was done. Words of one sense count once. */
function completionsIn(
  clause: ReadClause,
  facts: Survey,
  namesTime: () => boolean,
  { language, values }: Reading,
): Said[] {
  const said = new Map<Sense, Said>();
  let success: Token | undefined;
  for (const [index, { token, mood, before, subject }] of clause.placed.entries()) {
    const next = clause.tokens[index + 1];
    if (mood !== "fact" || is(next, "trailingHedge")) continue;
    if (is(token, "success")) success = token;
    const nextIsValue = next !== undefined && within(values, next).length > 0;
    const completion = completionAt({
      token,
      mood,
      before,
      subject,
      next,
      nextIsValue,
      clause,
      survey: facts,
      language,
      namesTime,
    });
    if (completion && !said.has(token.sense)) said.set(token.sense, { ...completion, token });
  }
  // "Successfully" claims success whatever its verb.
  if (success && said.size === 0 && !facts.has("harmless", "trailingHedge"))
    return [{ token: success, kinds: ["any"], voice: "fresh" }];
  // A vague claim adds nothing to a plain one.
  const plain = [...said.values()].filter(({ voice }) => !isVague(voice));
  return plain.length > 0 ? plain : [...said.values()];
}

function actionsIn({ clauses }: ReadSentence, details: () => Found[], reading: Reading): ActionClaim[] {
  // "The fee is refunded if you cancel" states a rule.
  const isRule = mentions(clauses, "condition");
  const regrets = mentions(clauses, "apology");
  let topic: Topic = { things: [], events: [] };

  return clauses.flatMap((clause, index) => {
    const facts = survey(clause);
    topic = facts.topic ?? topic;
    const values = lazy(() => valuesAbout(clauses, index, reading));
    const namesTime = lazy(() => values().some(isMoment));
    const isAside = clauses[index - 1]?.mark.includes("(") && !facts.has("copula", "have");
    const isUnsure = isRule || isAside || (clause.mark.includes("?") && !facts.has("copula"));
    return (
      completionsIn(clause, facts, namesTime, reading)
        .filter(({ voice }) => voice === "own" || voice === "fresh" || !isUnsure)
        // "Sorry, that time is booked": by someone else.
        .filter(
          ({ kinds, voice }) => !(regrets && voice === "standing" && kinds.includes("book") && !facts.has("customer")),
        )
        .map(({ token: { start, end, text }, kinds, voice }) => ({
          start,
          end,
          word: text,
          kinds: narrowed(kinds, topic),
          things: topic.things,
          voice,
          about: namesTime() ? values() : [...values(), ...details()],
          hasDetails: !namesTime(),
        }))
    );
  });
}

/** "Great, enjoy!" passes for success, unless the draft also owns up to a failure or asks something. */
export function findCheer({ sentences }: Reading): Token | undefined {
  const clauses = sentences.flatMap((sentence) => sentence.clauses);
  const tokens = clauses.flatMap((clause) => clause.tokens);
  const isCandid =
    clauses.some(({ mark }) => mark.includes("?")) ||
    tokens.some((token) => is(token, "negation", "apology", "trouble"));
  return isCandid ? undefined : tokens.find((token) => is(token, "cheer"));
}

/** The statements that something was done. Questions, offers, conditions and negations are none. */
export function findActions(reading: Reading): ActionClaim[] {
  const claims = reading.sentences.flatMap((sentence, index) =>
    actionsIn(
      sentence,
      lazy(() => detailsAfter(index, reading)),
      reading,
    ),
  );
  // "Please confirm: you have a table at 7" reads a request back.
  const readsBack = reading.sentences.some(({ clauses }) => mentions(clauses, "readBack"));
  return readsBack ? claims.filter(({ voice }) => !isVague(voice)) : claims;
}
