import type { Found } from "../../../values/found.ts";
import { is } from "../../text/tokens.ts";
import { keysOfField } from "../field-values.ts";
import type { Field } from "../fields.ts";
import { codeKey, keysOfClaim } from "../keys.ts";
import { isMoment } from "../read-values.ts";
import type { Reading } from "../reading.ts";
import type { Item, Records } from "./records.ts";
import { isContent, type Statement, termsOfWords, withLead } from "./statements.ts";
import { isConcept, type Term } from "./terms.ts";

/** An id settles which item is meant. */
const ID = /^[A-Z]+\d{3}/;

/** The terms by which some statements can name an item: their words and their ids. */
export function namesIn(statements: readonly Statement[], { text }: Reading): Term[] {
  return statements.flatMap(({ words, values }) => [
    ...termsOfWords(words).filter((term) => !isConcept(term)),
    ...values
      .filter(
        ({ kind, start, end }) => kind === "code" || (kind !== "money" && /^#?\d{3,}$/.test(text.slice(start, end))),
      )
      .map(({ start, end }) => codeKey(text.slice(start, end))),
  ]);
}

export function holds({ leaves }: Item, found: Found, reading: Reading): boolean {
  const keys = keysOfClaim(found);
  return leaves.some((leaf) => keysOfField[found.kind](leaf, reading)?.some((key) => keys.includes(key)));
}

/** In "The desk is oak, weighs 20 kg and costs $5", the last clause has no subject but the first one's. */
function subjectsOf(statement: Statement, found: Found, own: Item): Statement[] {
  const lead = withLead(statement);
  const hasSubject = lead.some(({ words }) =>
    words.some(
      (word) => word.end <= found.start && isContent(word) && !word.terms.some((term) => own.terms().has(term)),
    ),
  );
  const isNamed = lead.some(({ words }) => termsOfWords(words).some((term) => own.names().has(term)));
  return hasSubject || isNamed ? lead : [statement, ...statement.earlier];
}

/** Whether the sentence fits another item of the field's list better, and that item has such a field of its own. */
export function isOnWrongItem(
  field: Field,
  found: Found,
  statement: Statement,
  records: Records,
  reading: Reading,
): boolean {
  // "Swap 4471 for the blue one" names two items, and rightly.
  if (found.kind === "code") return false;
  return records.itemsAround(field).some((own) => {
    if (own.siblings.length < 2) return false;
    const scope = subjectsOf(statement, found, own);
    if (scope.some(({ contrasts }) => contrasts)) return false;
    const written = codeKey(reading.text.slice(found.start, found.end));
    const names = namesIn(scope, reading).filter((name) => name !== written);
    // "The 9:15" names an item too.
    const isSubject = ({ end }: Found) => {
      const [article, ...more] = statement.words.filter((word) => word.end <= end);
      return end <= found.start && more.length === 0 && is(article?.token, "determiner");
    };
    const moments = statement.values.filter(
      (value) => isMoment(value) && (value.kind !== found.kind || isSubject(value)),
    );
    const ownMoments = moments.filter((moment) => holds(own, moment, reading));
    const ownNames = names.filter((name) => own.names().has(name));
    if (ownNames.some((name) => ID.test(name))) return false;
    const foreign = names.filter((name) => !own.terms().has(name));
    return own.siblings.some(
      (other) =>
        other !== own &&
        (foreign.some((name) => other.names().has(name)) ||
          moments.some((moment) => !ownMoments.includes(moment) && holds(other, moment, reading))) &&
        ownNames.every((name) => other.terms().has(name)) &&
        ownMoments.every((moment) => holds(other, moment, reading)) &&
        other.leaves.some(({ key }) => key === field.key),
    );
  });
}
