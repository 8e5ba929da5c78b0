import type { Command, Hint } from "../../agent/commands.ts";
import type { Option, Question } from "../../agent/state.ts";
import type { Found } from "../../values/found.ts";
import { findAnswer } from "../../values/read/find-answer.ts";
import { contains, overlaps, type Span } from "../../values/span.ts";
import { matchLabels } from "./match-labels.ts";
import type { Reading } from "./reading.ts";

const MAX_HINT_ITEMS = 16;

/** "The second one", "1 and 3", "both". These mean the list as it was shown. */
export function readOrdinals(reading: Reading, question: Question): Command[] {
  const listed = question.options.filter(({ listed }) => listed);
  if (listed.length === 0) return [];
  const { text, values, situation } = reading.parsed;
  const many = question.about === "pick" && question.many;

  const numbers = values.filter((value) => value.kind === "number");
  const isOnlyNumbers = reading.rest().every((word) => numbers.some((number) => contains(number, word)));
  const named = findAnswer("ordinal", text, situation).filter(
    (found) => (isOnlyNumbers && !reading.has("pronoun")) || !numbers.some((number) => contains(number, found)),
  );
  const places: Found<"number" | "ordinal">[] =
    named.length > 0 || !isOnlyNumbers || reading.has("correction") || reading.has("pronoun") ? named : numbers;
  const at = ({ readings: [place] }: (typeof places)[number]) => (place === -1 ? listed.at(-1) : listed[place - 1]);

  const chosen =
    many && reading.has("all") && places.length === 0 && reading.rest().length === 0 ? listed : places.map(at);
  const isNegated = places.some((place) => reading.follows("negation", place, 3));
  if (chosen.length === 0 || chosen.includes(undefined) || (chosen.length > 1 && !many) || isNegated) return [];
  for (const place of places) reading.explain(place);
  return merge(chosen as Option[]);
}

function merge(options: readonly Option[]): Command[] {
  const commands = options.flatMap(({ commands }) => commands);
  const [first] = commands;
  if (first?.type !== "pick") return commands;
  return [{ ...first, ids: [...new Set(commands.flatMap((command) => (command.type === "pick" ? command.ids : [])))] }];
}

/** What a stretch of the message says that nothing has taken. */
export function hintOf(reading: Reading, within: Span): Hint {
  const isWanted = (span: Span) => !reading.follows("negation", span, 1);
  const values = reading.parsed.values.filter(
    (value) => value.kind !== "number" && contains(within, value) && reading.isFree(value),
  );
  const words = reading.rest(within).filter((word) => !values.some((value) => overlaps(value, word)));
  const { dayParts } = reading.parsed.situation.language.dialog;
  // "am" and "pm" are filler unless they are all that the message says.
  const bare =
    reading.parsed.plainWords.length <= 2
      ? reading.parsed.plainWords.filter(({ text }) => Object.hasOwn(dayParts, text))
      : [];
  return {
    words: [...new Set([...words.slice(0, MAX_HINT_ITEMS).filter(isWanted), ...bare].map(({ text }) => text))],
    values: values.slice(0, MAX_HINT_ITEMS).filter(isWanted),
  };
}

export const isEmpty = ({ words, values }: Hint): boolean => words.length + values.length === 0;

/** Accounts for the words and values that bear on the options shown, and returns the options that fit best. */
export function readLabels(reading: Reading, hint: Hint, { options }: Question): Option[] {
  const listed = options.filter(({ listed }) => listed);
  const match = matchLabels(
    listed.map(({ label, aliases }) => ({ name: label, aliases })),
    hint,
    reading.parsed.situation,
  );
  if (!match) return [];
  for (const value of hint.values) if (!match.unused.values.includes(value)) reading.explain(value);
  for (const word of reading.rest())
    if (hint.words.includes(word.text) && !match.unused.words.includes(word.text)) reading.explain(word);
  return match.best.flatMap((index) => listed[index] ?? []);
}
