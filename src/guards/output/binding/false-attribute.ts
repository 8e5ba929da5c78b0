import type { Span } from "../../../values/span.ts";
import { is } from "../../text/tokens.ts";
import { nameReader } from "../names.ts";
import { calendarWordsOf } from "../read-values.ts";
import type { Binding } from "./bind-figure.ts";
import { isName } from "./records.ts";
import { isContent, termsOfWords, type Word } from "./statements.ts";
import { isConcept, vocabularyOf } from "./terms.ts";

const SHORTEST_PART = 3;

const stemsIn = (text: string, { reading }: Binding) =>
  vocabularyOf(reading.language)
    .termsIn(text)
    .filter((term) => !isConcept(term));

/** The words of a statement that spell out a key or a value, if all of it is there. */
export function wordsFor(text: string, binding: Binding): Word[] | undefined {
  const words = stemsIn(text, binding).map((stem) => binding.statement.words.find(({ terms }) => terms.includes(stem)));
  return words.length > 0 && words.every((word) => word !== undefined)
    ? words.sort((a, b) => a.start - b.start)
    : undefined;
}

export function isDenied(word: Word, { statement: { words }, reading }: Binding): boolean {
  const next = words[words.indexOf(word) + 1];
  return word.mood === "denied" || (next !== undefined && vocabularyOf(reading.language).without.has(next.text));
}

/** "The satay contains milk", when that is the risotto's, and "The satay is nut-free", when it lists peanuts. */
export function findFalseAttribute(binding: Binding): Span | undefined {
  const { statement, records } = binding;
  const [opening] = statement.words.find(isContent)?.terms ?? [];
  if (!opening) return undefined;
  const { termsIn } = vocabularyOf(binding.reading.language);
  if (!records.titles().some(({ title }) => termsIn(title).includes(opening))) return undefined;
  const titles = new Set(records.titles().map(({ title }) => title));
  const named = records.titles().flatMap(({ item, title }) => {
    const words = wordsFor(title, binding);
    return words ? [{ item, words }] : [];
  });
  const [subject] = named;
  if (!subject || statement.words.find(isContent) !== subject.words[0]) return undefined;
  if (named.some(({ words }) => words[0] !== subject.words[0])) return undefined;
  const rest = statement.words.filter((word) => isContent(word) && !subject.words.includes(word));

  const listed = subject.item.leaves.flatMap(({ step, value, parent }) =>
    typeof step === "number" && isName(value) && parent?.parent === subject.item.field ? [stemsIn(value, binding)] : [],
  );
  const isListed = ({ terms: [stem = ""] }: Word) =>
    stem.length >= SHORTEST_PART && listed.some(([only, ...more]) => more.length === 0 && only?.endsWith(stem));
  const denied = rest.find((word) => isDenied(word, binding) && isListed(word));
  if (denied) return denied;

  const isOwn = ({ terms }: Word) => named.some(({ item }) => terms.some((term) => item.terms().has(term)));
  const keys = new Set(subject.item.leaves.map(({ key }) => key));
  for (const other of subject.item.siblings) {
    for (const { key, value } of other.leaves) {
      const words = isName(value) && keys.has(key) && !titles.has(value) ? wordsFor(value, binding) : undefined;
      const isStated = (word: Word) =>
        word.mood === "fact" && !isDenied(word, binding) && word.token.sense.done.length === 0;
      // Any further word that the evidence lacks could give the value another role: "goes well with oak".
      const unknown = words && rest.filter(({ terms }) => !terms.some(records.knows));
      if (words?.every(isStated) && !words.some(isOwn) && (unknown?.length ?? 0) <= 1) return words[0];
    }
  }
  return undefined;
}

/** "Daniel Kim is the adjuster", when the adjuster is someone else and the evidence knows no Daniel Kim. */
export function findFalseName({ statement, records, reading }: Binding): Span | undefined {
  const { words, earlier } = statement;
  const isUnknownName = (word: Word | undefined) =>
    word !== undefined &&
    word.mood !== "denied" &&
    isContent(word) &&
    !word.terms.some(records.knows) &&
    !is(word.token, "idiom") &&
    !calendarWordsOf(reading.language).months.has(word.text) &&
    /^\p{Lu}(?:\p{Ll}\p{L}*|\p{Lu}{2,})$/u.test(reading.text.slice(word.start, word.end));
  const capitalTellsNothing = (index: number) =>
    reading.language.guard.facts.capitalNouns || (index === 0 && earlier.length === 0);
  if (!words.some(({ start }, index) => index > 0 && /\p{Lu}/u.test(reading.text.charAt(start)))) return undefined;
  const name = words.find(
    (word, index) => isUnknownName(word) && (!capitalTellsNothing(index) || isUnknownName(words[index + 1])),
  );
  if (!name) return undefined;
  const said = termsOfWords(words.filter((word) => !isUnknownName(word) || word.terms.some(isConcept)));
  const { termsIn } = vocabularyOf(reading.language);
  const rivals = records
    .labelled(said)
    .filter(({ key }) => !nameReader(reading.language)(key).tags.has("identifiers"))
    .flatMap(({ value }) => (isName(value) && /^\p{Lu}(?:\p{Ll}\D+|\p{Lu}{2,3})$/u.test(value) ? [value] : []));
  const isMentioned = (value: string) =>
    termsIn(value).some((term) => !isConcept(term) && term.length > 2 && said.includes(term));
  return rivals.length > 0 && !rivals.some(isMentioned) ? name : undefined;
}
