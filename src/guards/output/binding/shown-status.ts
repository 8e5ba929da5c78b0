import type { Span } from "../../../values/span.ts";
import type { Field } from "../fields.ts";
import { nameReader } from "../names.ts";
import type { Binding } from "./bind-figure.ts";
import { OVER, statusReader } from "./false-status.ts";
import { isName } from "./records.ts";
import { isContent, termsOfWords, type Word } from "./statements.ts";
import { fieldsOfSubject } from "./subjects.ts";
import { isConcept, vocabularyOf } from "./terms.ts";

/** `directDebit: "inactive"` or `progress: "sent to lab"`, but not `tariff: "Fixed Saver"`. */
function isShownByText(said: string, value: string, { reading: { language } }: Binding): boolean {
  const { on, off, isSmall } = vocabularyOf(language);
  const { inName, inWords } = statusReader(language);
  const { words, isDenied } = nameReader(language)(value);
  if (isDenied) return false;
  const text = words.join(" ");
  if (text === said || (words[0] === said && isSmall(words[1] ?? ""))) return true;
  if ([on, off].some((same) => same.has(said) && same.has(text))) return true;
  const held = inWords(words).find(({ from, to }) => to - from === words.length)?.status;
  if (!held) return false;
  return inName(said).includes(held) || (off.has(said) && (held === "suspended" || OVER.includes(held)));
}

/** "SSL is disabled" for `sslEnabled: false`, and "It is unlocked" for `locked: false`. */
function isShownByFlag(said: string, { key, value }: Field, others: readonly Word[], { reading }: Binding): boolean {
  const { on, off, termsOf } = vocabularyOf(reading.language);
  const { words, senses, isDenied } = nameReader(reading.language)(key);
  const isOff = (word: string, index: number) => off.has(word) || senses[index]?.done.includes("lock");
  const isOn = value !== words.some(isOff);
  const feature = words.filter((word, index) => !on.has(word) && !isOff(word, index)).flatMap(termsOf);
  const named = termsOfWords(others);
  return !isDenied && (isOn ? on : off).has(said) && feature.every((term) => isConcept(term) || named.includes(term));
}

/** The field that shows a statement's subject to be in the state that some of its words give, under any key. */
export function findShownStatus(span: Span, binding: Binding): Field | undefined {
  const { statement, records, reading } = binding;
  const nameOf = nameReader(reading.language);
  const predicate = statement.words.filter(({ start }) => start === span.start);
  const others = statement.words.filter((word) => !predicate.includes(word));
  const said = predicate.map(({ text }) => text).join(" ");
  const shows = (field: Field) =>
    isName(field.value)
      ? !nameOf(field.key).tags.has("labels") && isShownByText(said, field.value, binding)
      : typeof field.value === "boolean" && isShownByFlag(said, field, others, binding);
  // A slot that is "booked" in a list of times is someone else's.
  const isOwn = (field: Field) => !nameOf(records.callOf(field)?.action ?? "").tags.has("prospects");
  // In "waitlisted for Latin and booked for Logic", each half names its own record.
  const scope = others.some(isContent) ? { ...binding, statement: { ...statement, earlier: [] } } : binding;

  for (const key of new Set(records.leaves.filter(shows).map(({ key }) => key))) {
    const same = records.leaves.filter((field) => field.key === key && isOwn(field));
    const field = fieldsOfSubject(same, predicate, scope).find(shows);
    if (field) return field;
  }
  return undefined;
}
