import type { Found } from "../../../values/found.ts";
import { is } from "../../text/tokens.ts";
import { keysOfField } from "../field-values.ts";
import type { Field } from "../fields.ts";
import { keysOfClaim } from "../keys.ts";
import { nameReader } from "../names.ts";
import { isMoment } from "../read-values.ts";
import type { Reading } from "../reading.ts";
import { chainOf, type Records } from "./records.ts";
import { isContent, isVerb, type Statement, termsOfWords, type Word, withLead } from "./statements.ts";
import { PRICE } from "./terms.ts";

const MAX_RIVALS = 50;
const MAX_GAP = 4;
const MONEY_TAGS = ["money", "minorUnits", "differences"] as const;

/** The words that say what a figure is: "the fee is $5", "a $5 fee", "$5 a month", "the fee for bags is $5". */
function labelsOf(found: Found, { words, values, earlier: [previous] }: Statement): Word[] {
  const at = values.findIndex(({ start }) => start === found.start);
  const [from, to] = [values[at - 1]?.end ?? 0, values[at + 1]?.start ?? Number.POSITIVE_INFINITY];
  const heading = at === 0 && previous?.clause.mark.includes(":") && previous.values.length === 0 ? previous.words : [];
  const lead = [...heading, ...words.filter(({ end }) => end <= found.start)];
  // The word after the figure before is that figure's: "4 guests".
  const before = lead
    .filter(({ start }) => start >= from)
    .slice(values[at - 1]?.kind === "number" ? 1 : 0)
    .slice(-MAX_GAP);
  const [next, afterNext] = words.filter(({ start, end }) => start >= found.end && end <= to);
  const after = next && !isContent(next) && is(next.token, "determiner") ? afterNext : next;
  // A count or a measure goes by the words next to it, whatever the subject: "weighs 20 kg".
  if (found.kind === "number" && next && isContent(next)) return [...before.filter(isContent).slice(-1), next];

  const nearest = before.findLastIndex(isContent);
  const compound = nearest < 0 ? [] : before.slice(Math.max(0, nearest - 1), nearest + 1);
  const isPredicate = lead.slice(lead.findLastIndex(isContent) + 1).some(isVerb);
  const opening = lead.slice(lead.findIndex(isContent));
  const subject = isPredicate
    ? opening.slice(
        0,
        opening.findIndex((word) => !isContent(word)),
      )
    : [];
  return [...subject, ...compound, ...(after && !isMoment(found) ? [after] : [])].filter(isContent);
}

/** Whether a field could hold a value like this one. A text could hold any, so it counts for a code only if it looks like one. */
function isOfKind(field: Field, { kind }: Found, reading: Reading): boolean {
  if (kind === "code") return typeof field.value === "string" && /^(?=.*\d)(?=.*[A-Z])\S+$/.test(field.value);
  if (kind === "duration" && typeof field.value === "number") return keysOfField.duration(field, reading)?.length === 1;
  return keysOfField[kind](field, reading) !== undefined;
}

/** `aisle: 12` is no price, though no list has the word. */
function mayBeMoney(field: Field, { language }: Reading): boolean {
  return (
    !Number.isInteger(field.value) ||
    field.key === "" ||
    chainOf(field).some(({ key }) => MONEY_TAGS.some((tag) => nameReader(language)(key).tags.has(tag)))
  );
}

/** Whether the sentence gives the figure the name of another field, and says nothing that points to this one. */
export function isInWrongField(
  field: Field,
  found: Found,
  statement: Statement,
  records: Records,
  reading: Reading,
): boolean {
  const labels = labelsOf(found, statement);
  if (labels.length === 0) return false;
  const context = records.contextOf(field);
  const lead = withLead(statement).flatMap(({ words }) => words);
  // Anything may "cost" something. That word tells the field only if no unknown word could be this field's name.
  const isPlain = () =>
    [...lead.filter(({ end }) => end <= found.start), ...labels].every(
      ({ terms }) => terms.length === 0 || terms.includes(PRICE) || terms.some(records.knows),
    );
  const said = termsOfWords(lead);
  const isNamed = records.labelOf(field).some((term) => said.includes(term));
  const own = records.callOf(field)?.writes ? new Set(records.labelOf(field)) : context;
  // "Starting" names `effective` by its concept, though another key has its stem.
  const unmatched = isMoment(found)
    ? labels.filter(({ terms }) => !terms.some((term) => records.labelOf(field).includes(term)))
    : labels;
  const foreign = termsOfWords(unmatched).filter((term) =>
    term === PRICE ? found.kind === "money" && !own.has(term) && isPlain() : !context.has(term),
  );
  if (foreign.length === 0) return false;
  if (foreign.includes(PRICE) && !isNamed && !mayBeMoney(field, reading)) return true;

  const keys = keysOfClaim(found);
  const pointers = said.filter((term) => context.has(term));
  return records
    .labelled(foreign)
    .filter((rival) => isOfKind(rival, found, reading))
    .slice(0, MAX_RIVALS)
    .some(
      (rival) =>
        !keysOfField[found.kind](rival, reading)?.some((key) => keys.includes(key)) &&
        pointers.every((term) => records.contextOf(rival).has(term)),
    );
}
