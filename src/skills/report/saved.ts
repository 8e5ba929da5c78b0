import type { Speech } from "../../agent/speech.ts";
import { fold, foldedWordsOf } from "../../values/words.ts";
import type { ReportOptions, SavedReport } from "./definition.ts";

export const namesOf = ({ title, phrases = [] }: SavedReport): string[] => [title, ...phrases];

/** The words of some texts that say something, in the singular. "From Graz" is another term than the Graz of "to Graz". */
function termsOf(texts: readonly string[], { language: { dialog } }: Omit<Speech, "locale">): Set<string> {
  const { filler, viewing, cues, requests, singular } = dialog;
  const idle = new Set([...filler, ...viewing, ...cues.question, ...cues.determiner, ...requests.greeting]);
  const origins = new Set(cues.from.map(fold));
  const words = foldedWordsOf(texts.join(" "));
  const termOf = (word: string, index: number) => `${origins.has(words[index - 1] ?? "") ? "<" : ""}${singular(word)}`;
  return new Set(words.flatMap((word, index) => (idle.has(word) ? [] : termOf(word, index))));
}

const isWithin = (some: Set<string>, all: Set<string>) => [...some].every((term) => all.has(term));

/** Words that ask for any report. */
export const generalTexts = (speech: Omit<Speech, "locale">, { description }: ReportOptions) => [
  description,
  speech.translate(description),
  speech.words("reportTitle").template,
];

/**
 * The saved report that a request names. One word more, such as another city, makes it another question, which that
 * report would answer wrongly.
 */
export function findSaved(
  request: string,
  speech: Omit<Speech, "locale">,
  options: ReportOptions,
): SavedReport | undefined {
  const { saved = [] } = options;
  const asked = termsOf([request], speech);
  const fits = (name: string) =>
    isWithin(termsOf([name], speech), asked) &&
    isWithin(asked, termsOf([name, ...generalTexts(speech, options)], speech));
  return (
    saved.find(({ title }) => title === request) ??
    saved.find((report) => [...namesOf(report), speech.translate(report.title)].some(fits))
  );
}

/** "A report, please" does not say which. */
export function isVague(request: string, speech: Omit<Speech, "locale">, options: ReportOptions): boolean {
  const isGeneral = isWithin(termsOf([request], speech), termsOf(generalTexts(speech, options), speech));
  return isGeneral && !findSaved(request, speech, options);
}
