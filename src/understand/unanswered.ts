import { isSubstantial } from "../agent/commands.ts";
import { questionWordsOf, topicWordsOf } from "../values/question-words.ts";
import { contains, overlaps, type Span, spansWithin } from "../values/span.ts";
import type { Interpretation } from "./rules/interpret.ts";
import { findTriggers, isWordOf } from "./rules/triggers.ts";

/**
 * Whether words that no skill has answered ask to know something, so that no flow should take them.
 * "Do you have a student discount?" does, though "do you have" starts an order. "Can I get a lamp for my son?" does not.
 */
export function wantsAnswer(
  span: Span,
  { proposals, reading, because }: Interpretation,
  { isOpen, hasNear }: Record<"isOpen" | "hasNear", boolean>,
): boolean {
  const { situation, words, values, clauses } = reading.parsed;
  const { language, agent } = situation;
  if (agent.skills.length === 0) return false;
  const acts = proposals.filter(isSubstantial);
  if (acts.some((act) => act.type !== "start" && (act.type !== "unsure" || act.orCancel))) return false;

  if (isOpen && acts.length === 0) return false;
  // "My desk has a crack down the middle" asks nothing outright, but a page that is near beats a guess at a flow.
  if (!clauses.some((clause) => clause.isQuestion && overlaps(clause, span)))
    return (
      hasNear &&
      acts.every((act) => act.type === "unsure" && !act.starts.some(({ proposals }) => proposals.some(isSubstantial)))
    );

  const asked = spansWithin(words, span);
  const { topicWords, aspects } = topicWordsOf(asked, language);
  const starts = acts.flatMap((act) => (act.type === "start" ? [act] : []));
  const isFamiliar = (word: (typeof words)[number]) => starts.some(({ flow }) => isWordOf(situation, flow, word, true));
  const rest = reading.rest(span).filter((word) => topicWords.includes(word));
  const unknown = rest.filter((word) => !isFamiliar(word));
  const isRequest = questionWordsOf(language)
    .findRequests(asked)
    // The "can I" of "how many times can I exchange?" requests nothing.
    .some(({ start }) => aspects.length === 0 || start === asked[0]?.start);
  if (acts.length === 0) return true;
  // "Is pick-up free?" has only a flow's phrase for its topic, but asks for a price.
  const asksAspect =
    aspects.length > 0 &&
    !reading.rest(span).every(isFamiliar) &&
    !starts.some(({ proposals }) => proposals.some(isSubstantial));
  if (
    (unknown.length === 0 && !asksAspect) ||
    (isRequest && because.some((reason) => reason.startsWith("a correction")))
  )
    return false;
  const isDated = values.some((value) => overlaps(value, span) && (value.kind === "date" || value.kind === "time"));
  // "Could you sort me out with a lamp?" is better met with a guess than with no answer.
  const guesses = acts.flatMap((act) => (act.type === "unsure" ? act.starts : []));
  const isTold = guesses.some(({ proposals }) => proposals.some(({ type }) => type === "set" || type === "add"));
  const isOwn = reading.has("possessive", span) || values.some(({ kind }) => kind === "code");
  if (starts.length === 0)
    return !((isRequest && isDated) || (isTold && (isRequest || because.includes("about a record"))));

  const hasValue = isDated || values.some((value) => overlaps(value, span) && !reading.isFree(value));
  const triggers = findTriggers(reading.fork([reading.whole], false)).filter(({ flow }) =>
    starts.some((start) => start.flow === flow),
  );
  const { light } = questionWordsOf(language);
  // "How much" and "do you have" say nothing of what is wanted, where "book", "order" and "where is my" do.
  const isNamed = triggers.some(
    (trigger) =>
      !contains(span, trigger) ||
      reading.has("possessive", trigger) ||
      spansWithin(words, trigger).some(
        (word) => topicWords.includes(word) || (trigger.force === "request" && light.has(word.text)),
      ),
  );
  const hasItem = starts.some((start) => start.proposals.some(isSubstantial));
  // At least half of its other words are in the flow's examples.
  const isLikeExamples =
    rest.length > unknown.length * 2 || (rest.length === unknown.length * 2 && (isOwn || isRequest));
  return !(hasValue || (isNamed && (isRequest || isOwn)) || (isRequest && hasItem) || isLikeExamples);
}
