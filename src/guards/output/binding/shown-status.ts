import { keysOfField } from "../field-values.ts";
import type { Field } from "../fields.ts";
import type { ActionClaim } from "../find-actions.ts";
import { keysOfClaim } from "../keys.ts";
import { isAffirmed, nameReader, thingsIn } from "../names.ts";
import type { Binding } from "./bind-figure.ts";
import { OVER, statusReader } from "./false-status.ts";
import { isContent, termsOfWords, type Word } from "./statements.ts";
import { otherItemFinder } from "./subjects.ts";
import { isConcept, vocabularyOf } from "./terms.ts";
import { DEALS, findSubject, isIncomparable, isNamed, isPast, PART_OF_TEXT } from "./unknown-status.ts";

const LONGEST_TEXT = 200;

/** Whether a key or a part of a text could mean what was said: it has that word, or one of its kind or status. */
function resembles({ word, kinds }: ActionClaim, text: string, { reading: { language } }: Binding): boolean {
  const { on, off, termsIn } = vocabularyOf(language);
  const { inName } = statusReader(language);
  const { words, senses, isDenied } = nameReader(language)(text);
  if (isDenied) return false;
  const stems = termsIn(word).filter((term) => !isConcept(term));
  if (
    (isPast(text, language) || inName(text).length > 0) &&
    stems.length > 0 &&
    stems.every((stem) => termsIn(text).includes(stem))
  )
    return true;
  // A place on the waitlist is no booking.
  if (inName(text).includes("pending") !== inName(word).includes("pending")) return false;
  if (senses.some(({ done }) => kinds.some((kind) => done.includes(kind)))) return true;
  if (kinds.includes("book") && inName(text).includes("approved")) return true;
  if ([on, off].some((same) => same.has(word) && same.has(words.join(" ")))) return true;
  return inName(text).some(
    (held) => inName(word).includes(held) || (off.has(word) && (held === "suspended" || OVER.includes(held))),
  );
}

/** `progress: "sent to lab"` or `approvedOn: "…"`, but not `tariff: "Fixed Saver"`. */
function isShownByWords(claim: ActionClaim, { key, value }: Field, binding: Binding): boolean {
  const nameOf = nameReader(binding.reading.language);
  if (nameOf(key).tags.has("labels") || nameOf(key).tags.has("bookkeeping")) return false;
  if (typeof value !== "number" && isAffirmed(value, nameOf) && resembles(claim, key, binding)) return true;
  if (typeof value !== "string" || value.length > LONGEST_TEXT) return false;
  const isProperName = /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+$/u.test(value) && !nameOf(key).tags.has("status");
  return !isProperName && value.split(PART_OF_TEXT).some((part) => resembles(claim, part, binding));
}

/** `charge: 6.5` for "You were charged $6.50". */
function isShownByAmount({ word }: ActionClaim, field: Field, { statement, reading }: Binding): boolean {
  const { termsIn } = vocabularyOf(reading.language);
  const [stem] = termsIn(word).filter((term) => !isConcept(term));
  if (!stem || termsIn(field.key).some((term) => !isConcept(term) && term !== stem)) return false;
  const held = termsIn(field.key).includes(stem) ? keysOfField.money(field, reading) : undefined;
  return statement.values.some((found) => keysOfClaim(found).some((key) => held?.includes(key)));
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

/** A field that plausibly shows the state that a claim reports, under any key. Whether it truly does is left to the judge. */
export function findShownStatus(claim: ActionClaim, fields: readonly Field[], binding: Binding): Field | undefined {
  const { statement, records, reading } = binding;
  const others = statement.words.filter(({ start }) => start !== claim.start);
  const nameOf = nameReader(reading.language);
  const { termsIn } = vocabularyOf(reading.language);
  const isOther = otherItemFinder(binding);
  // A slot that is "booked" in a list of times is someone else's.
  const isOwn = (field: Field) => !nameOf(records.callOf(field)?.action ?? "").tags.has("prospects") && !isOther(field);
  const hasSubject = others.some((word) => isContent(word) && word.end <= claim.start);
  const named = termsOfWords(others);
  const isLiteral = ({ key, value }: Field) =>
    nameOf(key).tags.has("status") || [key, String(value)].some((text) => nameOf(text).words.includes(claim.word));
  // A "visit" may be any of the repairs, where the tool names nothing else that the pack knows.
  const isListed = (field: Field) =>
    nameOf(field.key).tags.has("status") && thingsIn(nameOf(records.callOf(field)?.action ?? "")).length === 0;
  const isAboutIt = (field: Field) =>
    !hasSubject ||
    isNamed(field, others, binding) ||
    termsIn(records.callOf(field)?.action ?? "").some((term) => named.includes(term)) ||
    (isLiteral(field) &&
      (!claim.things.some((thing) => DEALS.includes(thing) || thing === "plan") ||
        isListed(field) ||
        named.some((term) => records.contextOf(field).has(term))));
  const shows = (field: Field) =>
    (isShownByWords(claim, field, binding) && isAboutIt(field)) ||
    isShownByAmount(claim, field, binding) ||
    (typeof field.value === "boolean" && isShownByFlag(claim.word, field, others, binding));
  return (
    fields.find((field) => shows(field) && isOwn(field)) ??
    fields.find((field) => isIncomparable(claim, field, others, binding) && isOwn(field)) ??
    findSubject(claim, fields.filter(isOwn), binding)
  );
}
