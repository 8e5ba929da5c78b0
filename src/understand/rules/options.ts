import type { Proposal } from "../../agent/proposal.ts";
import type { Question } from "../../agent/question.ts";
import { render } from "../../agent/render.ts";
import { findAnswer } from "../../values/read/find-answer.ts";
import { spellOutFolded } from "../../values/read/phrases.ts";
import { contains, type Span } from "../../values/span.ts";
import { spellingOf } from "../../values/words.ts";
import { facetsOf } from "../choose/match-labels.ts";
import type { Reading } from "./reading.ts";
import { matchOptions } from "./wishes.ts";

// Choices among the open question's options: by label, by place, or by some of their words.

const placesOf = ({ options }: Question, fits: (option: Question["options"][number]) => unknown) =>
  options.flatMap((option, index) => (fits(option) ? [index] : []));
const choose = ({ parsed }: Reading, options: number[]): Proposal[] => [
  { type: "choose", quote: parsed.text, options },
];

/** Whether a message is a button's label and no more, bar a "please". */
export function isLabel(reading: Reading, label: string): boolean {
  const { text, situation } = reading.parsed;
  const { courtesy, thanks } = situation.language.consent.replies;
  const [typed, wanted] = [spellingOf(text), spellingOf(label)];
  if (!wanted || !typed.includes(wanted) || (text.includes("?") && !label.includes("?"))) return false;
  const around = typed.replace(wanted, "").trim();
  return around === "" || spellOutFolded(`${courtesy}, ${thanks}`, situation.language).includes(around);
}

/** Words and plain punctuation. A question mark, in any script, a quotation mark or an emoji may turn a yes round. */
export const isPlain = (text: string): boolean =>
  /^(?:[\p{L}\p{M}\p{Join_Control}\s.,!¡。、！，।۔،։-]|(?<=[\p{L}\p{M}])['’])+$/u.test(text);

/** Typing an option's label is pressing its button. A yes must bear no sign that its label lacks. */
export function readLabel(reading: Reading, question: Question): Proposal[] {
  const { text, situation } = reading.parsed;
  const places = placesOf(question, ({ label, answer }) => {
    const shown = render(label, situation).text;
    return isLabel(reading, shown) && (answer !== "yes" || isPlain(text) || text.trim() === shown);
  });
  return places.length === 1 ? choose(reading, places) : [];
}

/** A number that is no place in a list of times is an hour. */
const atHour = (question: Question, hour: number) =>
  placesOf(
    question,
    ({ label, listed }) => listed && facetsOf({ name: label }).time?.includes(`${hour}:00`.padStart(5, "0")),
  );

/** "The second one", "1 and 3", "the first two", "all but the first". These mean the list as it was shown. */
export function readOrdinals(reading: Reading, question: Question): Proposal[] {
  const listed = placesOf(question, ({ listed }) => listed);
  if (listed.length === 0) return [];
  const { text, values, situation } = reading.parsed;
  const many = question.about === "pick" && question.many;
  const isException = many && reading.has("all") && reading.has("negation") && !question.hasMore;

  // A number is a place only in a message of nothing else: not in "I am 2" or "make it 2".
  const numbers = values.filter((value) => value.kind === "number");
  const contacts = values.filter(({ kind }) => kind === "email" || kind === "phone");
  const areBare = reading.fork([...numbers, ...contacts]).isExplained() && !reading.has(["statement", "pronoun"]);
  const ordinals = values.filter((value) => value.kind === "ordinal");
  const named = findAnswer("ordinal", text, situation).filter(
    (one) => areBare || !numbers.some((n) => contains(n, one)),
  );
  const bare = areBare && !reading.has("correction") ? numbers : [];
  const places = [isException ? ordinals : [], named, bare].find(({ length }) => length > 0) ?? [];

  const hasOtherRole = (place: Span) =>
    reading.before("negation", place, 3) ||
    // "The 144 one"
    numbers.some((number) => reading.isJustBefore(number, place)) ||
    reading.after(["lowest", "highest"], place) ||
    reading.has("statement", reading.clauseOf(place)) ||
    // "First, how much is the chair?"
    (!reading.before("determiner", place) && reading.after("question", place));
  const sizeOf = (place: Span) => numbers.find((number) => ordinals.length > 0 && reading.isJustBefore(place, number));
  const groups = places.map((found) => {
    if (areBare && ordinals.length === 0 && found.readings[0] > listed.length)
      return atHour(question, found.readings[0]);
    const [[place], size] = [found.readings, sizeOf(found)?.readings[0] ?? 1];
    return place === -1 ? listed.slice(-size) : listed.slice((place - 1) * size, place * size);
  });
  const chosen = groups.flat();
  const isValid = chosen.length > 0 && groups.every(({ length }) => length > 0) && (many || chosen.length === 1);
  if (!isValid || (!isException && places.some(hasOtherRole))) return [];
  reading.explain([...places, ...places.flatMap((place) => sizeOf(place) ?? [])]);
  return choose(reading, isException ? listed.filter((index) => !chosen.includes(index)) : chosen);
}

/** The one option that the words name, where no slot or pick stands behind the list. */
export function readChoice(reading: Reading, within: Span, question: Question | undefined): Proposal[] {
  if (!question) return [];
  // "Change the date", where there are two or it was picked from a list, asks what should change.
  const kinds = Object.values(reading.parsed.situation.language.dialog.slotNames).flat();
  const namesKind = !reading.isExplained(within) && reading.rest(within).every(({ text }) => kinds.includes(text));
  const { spans, best } =
    namesKind && question.about === "consent" && reading.has("correction")
      ? { spans: [within], best: placesOf(question, ({ answer }) => answer === "no") }
      : matchOptions(reading, within, question);
  if (best.length !== 1) return [];
  reading.explain(spans);
  return choose(reading, best);
}
