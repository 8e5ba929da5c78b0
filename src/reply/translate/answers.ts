import type { Ask } from "../../agent/question.ts";
import { type Fact, isSay, toSay } from "../../agent/say.ts";
import type { SayBuiltIn } from "../../agent/wording.ts";
import type { Language } from "../../languages/index.ts";
import { readConsent } from "../../values/consent.ts";
import { spellingOf } from "../../values/words.ts";

/** The labels that answer a question when typed, and those of its other buttons. */
export type AnswerLabels<Label> = Record<"yes" | "no" | "others", Label[]>;

/** What may follow a typed yes. They are translated with the labels, and never shown. */
export const COURTESIES = [
  "Please",
  "Thank you",
  "Thank you very much",
  "Perfect",
  "That's perfect",
  "I confirm",
  "Go ahead",
].map(toSay);

export function answerLabelsOf(ask: Ask | undefined, words: SayBuiltIn): AnswerLabels<Fact> | undefined {
  if (!ask?.options.some(({ answer }) => answer)) return undefined;
  const labelsOf = (wanted: "yes" | "no" | undefined) =>
    ask.options.filter(({ answer, label }) => answer === wanted && isSay(label)).map(({ label }) => label);
  return {
    yes: [words("yesButton"), ...labelsOf("yes")],
    no: [words("noButton"), ...labelsOf("no")],
    others: labelsOf(undefined),
  };
}

/** The labels that, as they would be shown, could make a customer say yes who means something else. */
export function clashesIn<Label>(
  { yes, no, others }: AnswerLabels<Label>,
  show: (label: Label) => string,
  language: Language,
): Label[] {
  const answerTo = (label: Label) => readConsent(show(label), { language }).answer;
  const isAmong = (labels: Label[]) => (label: Label) =>
    labels.some((other) => spellingOf(show(other)) === spellingOf(show(label)));
  const rest = [...no, ...others];
  return [
    ...yes.filter((label) => isAmong(rest)(label) || answerTo(label) === "no"),
    ...rest.filter((label) => isAmong(yes)(label) || (answerTo(label) ?? "no") !== "no"),
  ];
}
