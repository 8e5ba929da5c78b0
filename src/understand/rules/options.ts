import type { Proposal } from "../../agent/proposal.ts";
import { render } from "../../agent/render.ts";
import type { Question } from "../../agent/state.ts";
import type { Found } from "../../values/found.ts";
import { findAnswer } from "../../values/read/find-answer.ts";
import { spellOutFolded } from "../../values/read/phrases.ts";
import type { Span } from "../../values/span.ts";
import { contains } from "../../values/span.ts";
import { spellingOf } from "../../values/words.ts";
import type { Reading } from "./reading.ts";

/** Whether a message is a button's label and no more, bar a "please". */
export function isLabel(reading: Reading, label: string): boolean {
  const { words, situation } = reading.parsed;
  const { courtesy, thanks } = situation.language.consent.replies;
  const [typed, wanted] = [words.map(({ text }) => text).join(" "), spellingOf(label)];
  if (!wanted || !typed.includes(wanted) || (reading.parsed.text.includes("?") && !label.includes("?"))) return false;
  const around = typed.replace(wanted, "").trim();
  return around === "" || spellOutFolded(`${courtesy}, ${thanks}`, situation.language).includes(around);
}

/** Typing an option's label is pressing its button. A yes is left to the consent reader. */
export function readLabel(reading: Reading, { options }: Question): Proposal | undefined {
  const { text, situation } = reading.parsed;
  const [only, other] = options.flatMap(({ label }, index) =>
    isLabel(reading, render(label, situation).text) ? [index] : [],
  );
  return only !== undefined && other === undefined ? { type: "choose", quote: text, options: [only] } : undefined;
}

/** "The second one", "1 and 3", "all but the first". These mean the list as it was shown. */
export function readOrdinals(reading: Reading, question: Question): Proposal[] {
  const listed = question.options.flatMap(({ listed }, index) => (listed ? [index] : []));
  if (listed.length === 0) return [];
  const { text, values, situation } = reading.parsed;
  const many = question.about === "pick" && question.many;

  const numbers = values.filter((value) => value.kind === "number");
  const isOnlyNumbers =
    reading.rest().every((word) => numbers.some((number) => contains(number, word))) && !reading.has("statement");
  const named = findAnswer("ordinal", text, situation).filter(
    (found) => (isOnlyNumbers && !reading.has("pronoun")) || !numbers.some((number) => contains(number, found)),
  );
  const areBare = named.length === 0 && isOnlyNumbers && !reading.has("correction") && !reading.has("pronoun");
  const isException = many && reading.has("all") && reading.has("negation") && !question.hasMore;
  const ordinals = values.filter((value) => value.kind === "ordinal");
  const places: Found<"number" | "ordinal">[] =
    isException && ordinals.length > 0 ? ordinals : areBare ? numbers : named;

  const chosen = places.flatMap(({ readings: [place] }) => (place === -1 ? listed.at(-1) : listed[place - 1]) ?? []);
  // In "at first I wanted the red one", the place is beside unknown words.
  const isMeant = (place: Span) => {
    const clause = reading.clauseOf(place);
    return isException || !(reading.before("negation", place, 3) || reading.has("statement", clause));
  };
  if (chosen.length === 0 || chosen.length < places.length || (chosen.length > 1 && !many) || !places.every(isMeant))
    return [];
  for (const place of places) reading.explain(place);
  return [
    { type: "choose", quote: text, options: isException ? listed.filter((index) => !chosen.includes(index)) : chosen },
  ];
}
