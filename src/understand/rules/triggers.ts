import type { Agent } from "../../agent/agent.ts";
import { wordingsOf } from "../../agent/phrases.ts";
import type { Situation } from "../../agent/turn/situation.ts";
import { memoize } from "../../values/memoize.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import { isSlipOf } from "../../values/similar.ts";
import { overlaps, type Span, spansWithin } from "../../values/span.ts";
import { foldedWordsOf, type Word, wordsOf } from "../../values/words.ts";
import type { Context } from "../context.ts";
import { type Example, loadScorer, type Scorer, trainScorer } from "../scorer/index.ts";
import type { GappedPhrase } from "./gapped-phrases.ts";
import { findGapped } from "./gapped-phrases.ts";
import type { Reading } from "./reading.ts";
import { withPronounsNamed, withReferencesNamed } from "./references.ts";
import { vocabularyOf } from "./vocabulary.ts";

/**
 * One of a flow's phrases in a message. Only a "request" starts the flow by itself: "I need" is vague, "my order"
 * mentions a thing, and "I don't want to order" is negated.
 */
export type Trigger = Span & { flow: string; force: "request" | "vague" | "mention" | "negated" };

interface Router {
  findPhrases: ReturnType<typeof phraseFinder<string>>;
  /** By their first words. */
  gapped: ReadonlyMap<string, GappedPhrase[]>;
  /** Spells a word as a phrase does, if it is a slip of the fingers away from one. */
  respell(word: string): string;
  scorer: Pick<Scorer, "score">;
  /** What the scorer learns from. */
  lessons: readonly Example[];
}

const MAX_TRIGGERS = 16;
/** Training grows with flows × examples, and a Worker must start within a second. A larger agent trains at first use. */
const MAX_START_UP_TRAINING = 10_000;

const wordsIn = memoize(foldedWordsOf);
const routers = new WeakMap<Agent, Router>();

/** Built on first use. A Worker calls this at start-up, with the scorers that its build has trained. */
export function routerOf(agent: Agent, packs?: ArrayBuffer): Router {
  const router = routers.get(agent) ?? buildRouter(agent, packs);
  routers.set(agent, router);
  return router;
}

function buildRouter({ flows, offered, languages }: Agent, packs?: ArrayBuffer): Router {
  const all = (field: "phrases" | "examples" | "never") =>
    [...flows].flatMap(([flow, entry]) => (entry.flow.match?.[field] ?? []).map((text) => ({ text, flow })));
  // A flow's description is the label of its button, so typing it asks for the flow.
  const labels = offered.flatMap((flow) => {
    const text = flows.get(flow)?.flow.description ?? "";
    const translations = Object.values(languages).flatMap(({ templates }) => templates?.[text] ?? []);
    return [text, ...translations].map((text) => ({ text, flow }));
  });
  const wordings = all("phrases").flatMap(({ text, flow }) => wordingsOf(text).map((parts) => ({ flow, parts })));
  const solid = wordings.flatMap(({ flow, parts: [text, more] }) => (text && !more ? [{ text, flow }] : []));
  const findPhrases = phraseFinder([...solid, ...labels].map(({ text, flow }) => [text, flow] as const));
  const gapped = Map.groupBy(
    wordings.flatMap(({ flow, parts }) => (parts.length > 1 ? [{ flow, parts: parts.map(wordsIn) }] : [])),
    ({ parts }) => parts[0]?.[0] ?? "",
  );
  const examples = all("examples");
  const known = new Set(examples.map(({ text }) => text.toLowerCase()));
  // What must not start one flow may well be a request for another, and is then no negative example.
  const controls = all("never")
    .filter(({ text }) => !known.has(text.toLowerCase()))
    .filter(({ text, flow }) => findPhrases(wordsOf(text)).every(({ meanings }) => meanings.includes(flow)))
    .map(({ text }) => ({ text, flow: null }));
  const vocabulary = (texts: { text: string }[]) => new Set(texts.flatMap(({ text }) => wordsIn(text)));
  const keywords = Map.groupBy(vocabulary(all("phrases")), ([initial]) => initial);
  const spelt = vocabulary([...all("phrases"), ...examples, ...all("never")]);
  const respell = (word: string) =>
    spelt.has(word) ? word : (keywords.get(word[0])?.find((keyword) => isSlipOf(word, keyword)) ?? word);
  const lessons = [...examples, ...controls];
  let trained = packs && loadScorer(lessons, packs);
  if (flows.size * lessons.length <= MAX_START_UP_TRAINING) trained ??= trainScorer(lessons);
  function score(text: string) {
    trained ??= trainScorer(lessons);
    return trained.score(text);
  }
  return { findPhrases, gapped, respell, scorer: { score }, lessons };
}

/** "I don't want to order", and "no table" with nothing after it. */
function isNegated(reading: Reading, phrase: Span): boolean {
  const isLast = reading.isExplained({ start: phrase.end, end: reading.clauseOf(phrase).end });
  return Boolean(reading.before("negation", phrase, 3) ?? (isLast && reading.before("without", phrase)));
}

/** "Can I return an item?" and "what if an item is damaged?" are about the rules, and about no record of the customer's. */
function asksWhatIsAllowed(reading: Reading, phrase: Span): boolean {
  if (reading.before("condition", phrase, 3) && reading.before("article", phrase, 1)) return true;
  if (!reading.before("permission", phrase)) return false;
  // "Can I return it in a store?" asks about the terms that it adds.
  const hasTerms = reading.has(["condition", "article"], { start: phrase.end, end: reading.clauseOf(phrase).end });
  return Boolean(reading.after("article", phrase) ?? (hasTerms && reading.after("pronoun", phrase)));
}

function forceOf(reading: Reading, phrase: Span, flow: string): Trigger["force"] {
  const { plainWords, values, situation } = reading.parsed;
  const words = spansWithin(plainWords, phrase);
  // "Order SO-1042" names an order, unless the flow has a use for the code. "The ferry instead" asks for one.
  const isNumbered = values.some(({ kind, start }) => kind === "code" && start > phrase.end && start <= phrase.end + 2);
  const takesCode = Object.values(situation.agent.flows.get(flow)?.slots ?? {}).some(({ kind }) => kind === "code");
  const clause = reading.clauseOf(phrase);
  const isOfRecords = situation.agent.flows.get(flow)?.flow.identified;
  const isPreferred = reading.has("instead", clause) && reading.rest(clause).length === 1;
  const isNamed =
    reading.before(clause.isQuestion && isOfRecords ? ["determiner", "article"] : "determiner", phrase) && !isPreferred;
  if (words.length === 1 && (isNamed || (isNumbered && !takesCode))) return "mention";
  if (isOfRecords && asksWhatIsAllowed(reading, phrase)) return "mention";
  if (isNegated(reading, phrase)) return "negated";
  return words.every(({ text }) => vocabularyOf(situation.language).filler.has(text)) ? "vague" : "request";
}

/** What memory knows of some words comes before what the flows' phrases make of them. */
export function findTriggers(reading: Reading, context?: Context): Trigger[] {
  const { recalled, plainWords, contentWords, situation } = reading.parsed;
  const taught = recalled.flatMap(({ start, end, meaning }): Trigger[] => {
    const span = { start, end };
    if (meaning.kind !== "flow" || !situation.agent.flows.has(meaning.flow) || !reading.isFree(span)) return [];
    return [{ ...span, flow: meaning.flow, force: isNegated(reading, span) ? "negated" : "request" }];
  });
  const { findPhrases, gapped, respell } = routerOf(situation.agent);
  const content = new Set(contentWords);
  const respelt = plainWords.map((word) => (content.has(word) ? { ...word, text: respell(word.text) } : word));
  const words = withReferencesNamed(reading, context ? withPronounsNamed(reading, respelt, context) : respelt);
  // A reference ends a phrase, and begins none.
  const isWritten = ({ start }: Span) => !words.some((word) => word.start === start && word.end === start);
  const isUntaught = (match: Span) => !recalled.some((span) => overlaps(span, match));
  const solid = findPhrases(words).filter((match) => reading.isFree(match) && isUntaught(match) && isWritten(match));
  const spread = findGapped(reading, words, gapped, solid)
    .filter(({ parts }) => parts.every(isUntaught))
    .slice(0, MAX_TRIGGERS)
    .flatMap(({ flow, parts }) => {
      const [verb] = parts;
      const isOfRules = verb && situation.agent.flows.get(flow)?.flow.identified && asksWhatIsAllowed(reading, verb);
      const force = verb && isNegated(reading, verb) ? "negated" : isOfRules ? "mention" : "request";
      return parts.filter(isWritten).map((part): Trigger => ({ ...part, flow, force }));
    });
  const written = solid
    .filter((match) => !spread.some((part) => overlaps(part, match)))
    .slice(0, MAX_TRIGGERS)
    .flatMap(({ meanings, ...span }) =>
      meanings.map((flow) => ({ ...span, flow, force: forceOf(reading, span, flow) })),
    );
  return [...taught, ...spread, ...written].sort((a, b) => a.start - b.start);
}

/** Whether a word is one by which a flow's description or its phrases speak of it: "booking", for "Book a table". */
export function isWordOf({ agent, translate, language }: Situation, name: string, word: Word, orExamples = false) {
  const { description = "", match: { phrases = [], examples = [] } = {} } = agent.flows.get(name)?.flow ?? {};
  const known = wordsIn([description, translate(description), ...phrases, ...(orExamples ? examples : [])].join(" "));
  const { singular } = language.dialog;
  const isFormOf = (own: string) => own.length > 3 && word.text.startsWith(own) && word.text.length - own.length <= 4;
  return known.some((own) => isFormOf(own) || singular(own) === singular(word.text));
}
