import type { Field } from "../fields.ts";
import { isMoment } from "../read-values.ts";
import type { Binding } from "./bind-figure.ts";
import { wordsFor } from "./false-attribute.ts";
import type { Item } from "./records.ts";
import { isContent, type Statement, type Word } from "./statements.ts";
import { holds, namesIn } from "./wrong-item.ts";

/** Whether a statement only asks, supposes, or tells what once was or could be. */
export const isUnasserted = (statement: Statement): boolean =>
  [statement, ...statement.earlier].some(
    ({ contrasts, clause }) => contrasts || clause.asks || clause.survey.has("condition"),
  );

/**
 * Of some fields, those on the record that a statement is about: the ones that most of its other words point to.
 * "It" may be any of them. A subject that points to none is something else.
 */
export function fieldsOfSubject(fields: readonly Field[], predicate: readonly Word[], binding: Binding): Field[] {
  const { statement, records, reading } = binding;
  const words = statement.words.filter((word) => !predicate.includes(word));
  const subject = words.filter((word) => isContent(word) && word.end <= (predicate[0]?.start ?? 0));
  const hasSubject = subject.length > 0 || statement.values.some(({ kind }) => kind === "code");
  const names = namesIn([{ ...statement, words }, ...(hasSubject ? [] : statement.earlier)], reading);
  const scored = fields.map((field) => {
    const items = records.itemsAround(field);
    const pointsHere = (name: string) =>
      records.contextOf(field).has(name) || items.some((item) => item.names().has(name));
    const moments = statement.values.filter(
      (found) => isMoment(found) && items.some((item) => holds(item, found, reading)),
    );
    return { field, score: names.filter(pointsHere).length + moments.length };
  });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  // "You're on the waitlist for Latin" names its record after the verb.
  const isOfOther =
    hasSubject ||
    namesIn([{ ...statement, words }], reading).some((name) =>
      records.titles().some(({ item }) => item.names().has(name)),
    );
  return best === 0 && isOfOther ? [] : scored.filter(({ score }) => score === best).map(({ field }) => field);
}

/** Tells whether a field is surely on another item than a statement's, which it names by its whole title, its id or its time. */
export function otherItemFinder(binding: Binding): (field: Field) => boolean {
  const { statement, records, reading } = binding;
  const ids = namesIn([{ ...statement, words: [] }], reading);
  const times = statement.values.filter(({ kind }) => kind === "time");
  const named = new Set(
    records
      .titles()
      .filter(
        ({ item, title }) =>
          ids.some((id) => item.names().has(id)) ||
          times.some((time) => holds(item, time, reading)) ||
          wordsFor(title, binding),
      )
      .map(({ item }) => item),
  );
  const lists = new Set([...named].map(({ siblings }) => siblings));
  const isOther = (item: Item) => !named.has(item) && lists.has(item.siblings);
  return (field) => records.itemsAround(field).some(isOther);
}
