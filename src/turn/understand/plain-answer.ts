import type { Command } from "../../agent/commands.ts";
import { readConsent } from "../../values/consent.ts";
import type { Span } from "../../values/span.ts";
import { render } from "../compose/render.ts";
import { readAnswerToOffer } from "./extras.ts";
import { type Context, isSubstantial } from "./interpreter.ts";
import type { Reading } from "./reading.ts";

export interface PlainAnswer {
  answer: "yes" | "no" | undefined;
  /** It sounds like a yes, but changes, conditions or doubts the deal. */
  hedged: boolean;
  /** Its first clause alone would be a yes. */
  opensWithYes: boolean;
  spans: Span[];
  isWhole?: boolean;
}

export const NO_ANSWER: PlainAnswer = { answer: undefined, hedged: false, opensWithYes: false, spans: [] };

/** Reads a yes or a no, and accounts for the words of a yes. Beside a no, "cancel" is a request of its own. */
export function readPlainAnswer(reading: Reading, { question }: Context): PlainAnswer {
  const { text, situation } = reading.parsed;
  const { language } = situation;
  const asked = question && render(question.prompt, situation).text;
  const asksYesNo = question?.about === "slots" && question.options.some(({ answer }) => answer === "yes");
  const toOffer = asksYesNo ? readAnswerToOffer(reading, asked ?? "") : undefined;
  if (toOffer) {
    // Accounted for, "I don't need it" no longer drops the whole request.
    for (const span of toOffer.spans) reading.explain(span);
    return { ...NO_ANSWER, ...toOffer };
  }

  const { answer: read, spans, isWhole, isConditional } = readConsent(text, { language, question: asked });
  const agrees = read === "yes" || read === "agreement";
  const isConsent = question?.about === "consent";
  if (agrees) for (const span of spans) reading.explain(span);
  const counts = isConsent ? read === "yes" || (isWhole && !question.isAside) : reading.rest().length === 0;
  const answer = agrees ? (counts && !isConditional ? "yes" : undefined) : read;
  return { answer, hedged: agrees && !answer, spans, opensWithYes: agrees && !isConditional, isWhole };
}

/** "Change the date", where there are two. */
function asksForSomeChange(reading: Reading): boolean {
  const names = Object.values(reading.parsed.situation.language.dialog.slotNames).flat();
  const rest = reading.rest();
  return reading.has("correction") && rest.length > 0 && rest.every(({ text }) => names.includes(text));
}

/** Adds what a yes or a no means, given what the rest of the message turned out to be. */
export function withPlainAnswer(
  commands: Command[],
  { plain, reading }: { plain: PlainAnswer; reading: Reading },
  context: Context,
  isExplainedByModel: boolean,
): Command[] {
  const { question, isSeen } = context;
  const isBusy = commands.some(isSubstantial);
  const isExplained = question?.about === "consent" ? isExplainedByModel : reading.rest().length === 0;

  if (question?.about === "consent") {
    if (plain.answer === "yes") {
      const type = plain.isWhole || isExplained ? "agree" : "unconfirmed";
      return [...commands.filter((command) => command.type !== "hint"), { type }];
    }
    if (plain.hedged && !plain.answer && commands.length === 0)
      return [{ type: reading.rest().length === 0 ? "onlyNoted" : "unconfirmed" }];
    if (!isBusy && asksForSomeChange(reading)) return [{ type: "decline" }];
  }

  // Where nothing is being agreed to, "yes, three of them" is a yes with a value.
  const answer = question?.about === "suggestion" && plain.opensWithYes && isExplained ? "yes" : plain.answer;
  const option = question?.options.find((option) => option.answer && option.answer === answer);
  // "No, make it 3" is the change and no more.
  if (option && !(answer === "no" && isBusy))
    return [...(isSeen ? option.commands : [{ type: "repeat" as const }]), ...commands];
  return isBusy ? commands : (strayAnswer(reading, context) ?? commands);
}

/** A yes or a no that no question asked for. It must be the whole message: "no idea" is neither. */
function strayAnswer(reading: Reading, context: Context): Command[] | undefined {
  const rest = reading.fork();
  const { answer } = readPlainAnswer(rest, context);
  return answer && rest.rest().length === 0 ? [{ type: answer === "yes" ? "strayYes" : "strayNo" }] : undefined;
}
