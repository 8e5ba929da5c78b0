import type { Span } from "../../../values/span.ts";
import type { Field } from "../fields.ts";
import { nameReader } from "../names.ts";
import type { Binding } from "./bind-figure.ts";
import { isDenied, wordsFor } from "./false-attribute.ts";
import { isOutdated } from "./false-status.ts";
import { isContent, isVerb, type Word } from "./statements.ts";
import { fieldsOfSubject } from "./subjects.ts";
import { vocabularyOf } from "./terms.ts";

/**
 * Whether a statement says nothing but the flag and whose it is. No list holds every way to say "false" ("lacks",
 * "is missing", "is only for members"), so any other word leaves the statement to the judge.
 */
function isPlain(flag: readonly Word[], fields: readonly Field[], { statement, records, reading }: Binding): boolean {
  // "Roaming: off" and "0 seats available" give the flag's value themselves.
  if (statement.clause.mark.includes(":") || statement.values.some(({ kind }) => kind === "number")) return false;
  // "As for breakfast" only names it.
  if (!statement.words.some((word) => !flag.includes(word) && (isVerb(word) || isContent(word)))) return false;
  const { on, off, without } = vocabularyOf(reading.language);
  const denied = flag.find(({ mood }) => mood === "denied");
  const namesRecord = ({ terms }: Word) =>
    fields.some((field) =>
      terms.some(
        (term) =>
          records.contextOf(field).has(term) || records.itemsAround(field).some((item) => item.names().has(term)),
      ),
    );
  // "Flood damage is covered" spells `floodCover` with a word put in.
  const isPutIn = (word: Word) => flag.length > 1 && statement.words[statement.words.indexOf(word) - 1] === flag[0];
  return statement.words.every((word) => {
    if (flag.includes(word) || on.has(word.token.text)) return true;
    if (off.has(word.token.text) || off.has(word.text)) return false;
    if (!isContent(word)) return true;
    // In "vaccinated with no chip" and "no chip but vaccinated", the negation is about something else.
    if (word.mood === "denied" && (!denied || word.start < denied.start)) return false;
    return namesRecord(word) || isPutIn(word) || without.has(word.text);
  });
}

/** "Flood damage is covered", against `floodCover: false`. */
export function findFalseFlag(binding: Binding): Span | undefined {
  const { statement, records, reading } = binding;
  const { survey } = statement.clause;
  if (survey.has("speaker", "harmless") && !survey.has("copula", "have")) return undefined;
  const flags = records.leaves.filter(({ value }) => typeof value === "boolean");
  for (const [key, same] of Map.groupBy(flags, ({ key }) => key)) {
    const words = wordsFor(key, binding);
    const { tags } = nameReader(reading.language)(key);
    if (!words || tags.has("absent") || words.some(({ mood }) => mood === "open")) continue;
    const isAffirmed = !survey.has("negation") && (tags.has("free") || !words.some((word) => isDenied(word, binding)));
    if (isAffirmed && words.some(({ mood }) => mood !== "fact")) continue;
    const fields = fieldsOfSubject(same, words, binding);
    if (words.some(({ token }) => fields.some((field) => isOutdated(field, token, binding)))) continue;
    const isContradicted = fields.length > 0 && fields.every(({ value }) => value !== isAffirmed);
    if (isContradicted && isPlain(words, fields, binding)) return words.at(-1);
  }
  return undefined;
}
