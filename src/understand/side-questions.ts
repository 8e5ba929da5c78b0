import type { Command } from "../agent/commands.ts";
import { isSubstantial, MAX_QUESTIONS } from "../agent/commands.ts";
import type { Passage } from "../agent/skill.ts";
import { overlaps, type Span } from "../values/span.ts";
import { type Browse, browseCommands } from "./browsing.ts";
import type { Context } from "./context.ts";
import type { Consult } from "./questions.ts";
import { answerQuestion, questionsIn } from "./questions.ts";
import type { RuleReading } from "./rules/index.ts";
import type { Reading } from "./rules/reading.ts";
import { wantsAnswer } from "./unanswered.ts";
import { leftOut } from "./verify/coverage.ts";

/** A message that is read without a model. */
export interface SideQuestionContext {
  blank: Reading;
  context: Context;
  seq: number;
  consult: Consult;
  browse: Browse;
  /** Reads it again, without the spans that are `taken`. */
  byRules(taken: readonly Span[]): Promise<RuleReading>;
  conclude(ruled: RuleReading, besides: Command[]): Promise<Command[]>;
}

/** What no flow accounts for may be questions for a skill, one after another. `besides` has dealt with those `taken`. */
export async function withSideQuestions(
  sideContext: SideQuestionContext,
  ruled: RuleReading,
  taken: readonly Span[],
  besides: Command[],
): Promise<Command[]> {
  const { blank, context, seq, consult, browse, byRules, conclude } = sideContext;
  const { proposals, reading, because } = ruled;
  // Once a question is answered, "my room is small" beside it is no reason to guess at a request.
  const isGuess = proposals.every((proposal) => proposal.type === "unsure" && !proposal.orCancel);
  const settled = isGuess && besides.some(({ type }) => type === "answered") ? { ...ruled, proposals: [] } : ruled;
  const { open } = context;
  const contested = proposals.some(({ type }) => type === "start");
  const isLost = !proposals.some((proposal) => isSubstantial(proposal) && proposal.type !== "unsure");
  const isGuessed = contested && !because.some((reason) => reason.startsWith("phrase"));
  const questions = questionsIn(blank).filter(
    (span) => reading.rest(span).length > 0 && !taken.some((other) => overlaps(other, span)),
  );
  const [span] = [...questions, ...(taken.length === 0 && ((isLost && !open) || isGuessed) ? [reading.whole] : [])];
  // Whoever asks for a person is not put off with a page.
  if (!span || proposals.some(({ type }) => type === "person")) return conclude(settled, besides);
  if (taken.length === MAX_QUESTIONS) {
    const quote = questions.map((question) => reading.quote(question)).join(", ");
    return conclude(await byRules([...taken, ...questions]), [...besides, leftOut(quote)]);
  }
  const goOn = async (...commands: Command[]) =>
    withSideQuestions(sideContext, await byRules([...taken, span]), [...taken, span], [...besides, ...commands]);

  const near: Passage[] = [];
  const answered = await answerQuestion(
    { span, blank, ruled: reading, contested, seq, suggest: (passages) => near.push(...passages) },
    context,
    consult,
  );
  if (answered) return goOn(answered);
  const asked = { span, ruled, seq, isUnanswered: true };
  // "How much is a coat?" holds an order's value, and asks for no order.
  const instead = ruled.isTentative && (await browseCommands(asked, context, browse));
  if (instead) return goOn(...instead);
  const isWanted = wantsAnswer(span, ruled, { isOpen: open !== undefined, hasNear: near.length > 0 });
  const isAbout = (type: string) => proposals.some((proposal) => proposal.type === type);
  const isUnanswered =
    open && questions.length > 0 && !contested && !isAbout("unsure") && context.question?.about !== "pick";
  if (!isWanted && (!isUnanswered || (isAbout("wish") && Object.keys(open.picks).length > 0)))
    return conclude(ruled, besides);
  // A catalog's own facts come last, so that an author's flows and topics keep their questions.
  const browsed = await browseCommands(asked, context, browse);
  if (browsed) return goOn(...browsed);
  const unanswered: Command = { type: "noAnswer", near };
  return isWanted ? goOn(unanswered) : conclude(ruled, [...besides, unanswered]);
}
