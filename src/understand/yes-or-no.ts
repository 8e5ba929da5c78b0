import type { Command } from "../agent/commands.ts";
import { isSubstantial } from "../agent/commands.ts";
import type { Proposal } from "../agent/proposal.ts";
import { render } from "../agent/render.ts";
import type { ConsentReading } from "../values/consent.ts";
import { readConsent } from "../values/consent.ts";
import { joinPhrases, phraseFinder } from "../values/phrase-finder.ts";
import { contains } from "../values/span.ts";
import { foldedWordsOf, spellingOf, wordsOf } from "../values/words.ts";
import type { Context } from "./context.ts";
import { isAskedToWithdraw } from "./person-request.ts";
import { isPlain } from "./rules/options.ts";
import type { Reading } from "./rules/reading.ts";

/** Beside a yes, these leave it standing. What changes the run is for the apply stage to notice. */
const HARMLESS: readonly Command["type"][] = [
  "set",
  "wish",
  "answered",
  "question",
  "remark",
  "thanks",
  "greeting",
  "goodbye",
  "identify",
];

function isHarmless(command: Command, { open }: Context): boolean {
  if (command.type === "cancel") return command.run !== undefined && command.run !== open?.id;
  if (command.type === "start") return !command.commands.some(({ type }) => type === "leftOut");
  return HARMLESS.includes(command.type);
}

const optionFor = ({ question }: Context, answer: "yes" | "no") =>
  question?.options.find((option) => option.answer === answer);

/**
 * In a language without a pack, the label of a button is the one way to type a yes. Translated courtesies may follow it,
 * and as the customer has not seen those translations, a model must also find nothing in them.
 */
function readTranslatedLabel(text: string, { question }: Context): ConsentReading | undefined {
  if (!question?.answers || !isPlain(text)) return undefined;
  const { yes, no, courtesies = [] } = question.answers;
  const refusing = new Set(no.flatMap(foldedWordsOf));
  const harmless = courtesies.filter((phrase) => !foldedWordsOf(phrase).some((word) => refusing.has(word)));
  const findCourtesies = phraseFinder(harmless.map((phrase) => [phrase, true]));
  const words = wordsOf(text);

  function read(answer: "yes" | "no", label: string): ConsentReading[] {
    const rest = words.slice(wordsOf(label).length);
    const end = rest[0]?.start ?? text.length;
    const isCourteous = joinPhrases(rest, findCourtesies).every(({ meanings }) => meanings.length > 0);
    if (spellingOf(label) !== spellingOf(text.slice(0, end)) || !isCourteous) return [];
    return [{ answer, spans: [{ start: 0, end }], isWhole: rest.length === 0, isConditional: false }];
  }
  return [...no.flatMap((label) => read("no", label)), ...yes.flatMap((label) => read("yes", label))][0];
}

export function readYesOrNo(text: string, context: Context): ConsentReading {
  const { question, situation } = context;
  const asked = question?.options.some(({ answer }) => answer) ? render(question.prompt, situation).text : undefined;
  return readTranslatedLabel(text, context) ?? readConsent(text, { language: situation.language, question: asked });
}

function press(answer: "yes" | "no", context: Context): Command[] {
  const option = optionFor(context, answer);
  if (!option) return [{ type: answer === "yes" ? "strayYes" : "strayNo" }];
  // A yes to a summary that was not seen is turned down where consent is granted.
  return context.isSeen || context.question?.about === "consent" ? option.commands : [{ type: "repeat" }];
}

/** What a message means that is only a yes or a no. */
export function commandsForWhole({ answer, isWhole }: ConsentReading, context: Context): Command[] | undefined {
  const { question, situation } = context;
  if (!answer || !isWhole) return undefined;
  // Praise may be meant for whatever else was said, or be another language's word: "fine" is Italian for "end".
  const isInDoubt = question?.isAside || situation.customerLocale !== situation.locale;
  if (answer === "agreement" && question?.about === "consent" && isInDoubt) return [{ type: "onlyNoted" }];
  return press(answer === "no" ? "no" : "yes", context);
}

/** Whether a model has explained every word beside a yes, and found nothing in them that bears on it. */
export function isExplainedAway(
  reply: ConsentReading,
  proposals: readonly Proposal[],
  before: Reading,
  after: Reading,
): boolean {
  const hasWords = before.parsed.words.some((word) => !reply.spans.some((span) => contains(span, word)));
  const isCovered = after.fork(reply.spans).rest().length === 0;
  return (
    hasWords &&
    isCovered &&
    proposals.length > 0 &&
    !proposals.some((one) => one.type === "veto" || (one.type === "question" && !one.isAside))
  );
}

/**
 * Whether a message corrects the summary with a value that it lacks: "yes, but make it 7". It may be about another
 * request instead, but only if the message's own words say so, and not just a model.
 */
export function correctsSummary(message: Reading, ruled: readonly Proposal[], context: Context): boolean {
  const { question, open, situation } = context;
  const namesAnother = ruled.some((proposal) => proposal.type === "start" && proposal.flow !== open?.flow);
  if (!question || namesAnother || message.has("another") || message.has("afterwards")) return false;
  const summary = render(question.prompt, situation).text;
  const shown = new Set(foldedWordsOf(summary));
  return message.parsed.values.some(
    (value) =>
      message.has("correction", message.clauseOf(value)) &&
      wordsOf(message.quote(value)).some(({ text }) => !shown.has(text)),
  );
}

/** Adds what a yes or a no means, given what the rest of the message came to. */
export function withYesOrNo(
  commands: Command[],
  reply: ConsentReading,
  context: Context,
  isExplained: boolean,
): Command[] {
  const { answer, isConditional } = reply;
  const isBusy = commands.some((command) => isSubstantial(command) && !["remark", "thanks"].includes(command.type));
  const option = answer && optionFor(context, answer === "no" ? "no" : "yes");
  // "No, make it 3" is the change and no more. A guess at another request does not outweigh the no.
  const isGuess = commands.every(
    (one) => one.type === "unsure" && !one.starts.some(({ commands }) => commands.some(isSubstantial)),
  );
  if (option && answer === "no")
    return isBusy && !isGuess
      ? commands
      : [...press("no", context), ...commands.filter(({ type }) => type === "wish" || type === "leftOut")];

  if (context.question?.about !== "consent") {
    const isAnswered = commands.some(
      ({ type }) =>
        ["start", "pick", "cancel", "decline", "add", "remove"].includes(type) ||
        (type === "person" && isAskedToWithdraw(context)),
    );
    const asked = context.question?.about === "slots" ? context.question.slots : [];
    const answers = !isAnswered && !commands.some((command) => "slot" in command && asked.includes(command.slot));
    // "Yes, that's the day" settles a doubt, and a summary is still to come.
    const isClear =
      isExplained || (answer === "yes" && asked.length > 0 && commands.every(({ type }) => type === "wish"));
    return option && answers && isClear && !isConditional
      ? [...press("yes", context), ...commands.filter(({ type }) => type !== "remark" && type !== "thanks")]
      : commands;
  }
  const others = commands.filter(({ type }) => type !== "remark" && type !== "thanks");
  if (answer === "yes") {
    const stands = isExplained && !isConditional && commands.every((command) => isHarmless(command, context));
    return [...others, { type: stands ? "agree" : "unconfirmed" }];
  }
  // It may be a yes in words that no list holds.
  const asksAgain = (one: Command) =>
    one.type === "start" && one.flow === context.open?.flow && !one.another && one.commands.length === 0;
  if (commands.length > 0 && commands.every(asksAgain)) return [{ type: "onlyNoted" }];
  const mayAgree = !isBusy && (answer === "agreement" || commands.some(({ type }) => type === "remark"));
  return mayAgree ? [...others, { type: "onlyNoted" }] : commands;
}
