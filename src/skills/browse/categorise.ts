import type { Attribute, Catalog } from "../../agent/catalog.ts";
import { type Filter, indexWords } from "../../agent/catalog-query.ts";
import type { Language } from "../../languages/index.ts";
import { singularsOf } from "../../values/singulars.ts";
import { wordsOf } from "../../values/words.ts";

const stemsOf = (texts: readonly string[], language: Language) => texts.flatMap((text) => singularsOf(text, language));

/** "E-bikes" are "ebikes" too. */
const spellingsOf = (name: string) => [...new Set([name, name.replace(/[- ]/g, "")])];

export const valuesOf = (attribute: Attribute | undefined) =>
  attribute && "values" in attribute ? attribute.values : {};

export const importedAs = (attribute: Attribute | undefined) =>
  attribute && "values" in attribute ? attribute.imported : undefined;

/** Splits words into the declared values that they name and the rest. Of two kinds the last counts: a desk lamp is a lamp. */
export function categorise(texts: readonly string[], { attributes = {}, kind }: Catalog, language: Language) {
  const words = stemsOf(texts, language);
  const named = Object.entries(attributes).flatMap(([field, attribute]) =>
    Object.entries(importedAs(attribute) === "in names" ? {} : valuesOf(attribute)).flatMap(([value, others]) =>
      [value, ...others].flatMap(spellingsOf).flatMap((name) => {
        const run = wordsOf(name).map((word) => indexWords([word.text]));
        const start = words.findLastIndex((_, at) =>
          run.every((forms, next) => forms.includes(words[at + next] ?? "")),
        );
        return start < 0 || run.length === 0 ? [] : [{ field, value, start, end: start + run.length }];
      }),
    ),
  );
  const values: typeof named = [];
  for (const match of named.sort((a, b) => b.end - a.end || a.start - b.start)) {
    const isShared = values.some(
      ({ field, start, end }) => field === match.field && start === match.start && end === match.end,
    );
    const isTaken = values.some(({ field, start }) => start < match.end || (field === kind && match.field === kind));
    if (isShared || !isTaken) values.push(match);
  }
  // A word that several values share, as "bike" may be, rules out all the others.
  const filters = [...Map.groupBy(values, ({ field, start }) => `${field} ${start}`).values()].flatMap(
    (group): Filter[] => {
      const [{ field = "", value = "" } = {}] = group;
      const others = Object.keys(valuesOf(attributes[field])).filter(
        (other) => !group.some(({ value }) => value === other),
      );
      return group.every((match) => match.value === value)
        ? [{ field, op: "=", value }]
        : others.map((value) => ({ field, op: "!=", value }));
    },
  );
  return { values, filters, words: words.filter((_, at) => !values.some(({ start, end }) => start <= at && at < end)) };
}

/** Whether a word names a colour, in a catalog that declares which colours it has. */
export function isColour(word: string, { attributes = {} }: Catalog, language: Language): boolean {
  const colours = stemsOf(language.browsing.colours, language);
  const declared = Object.values(attributes).flatMap((attribute) => Object.entries(valuesOf(attribute)).flat(2));
  return colours.includes(word) && declared.some((name) => colours.includes(stemsOf([name], language).join(" ")));
}

/** The attribute with values that a word names: "colours". */
export function attributeNamed(word: string, { attributes = {} }: Catalog, language: Language): string | undefined {
  const isNamed = (name = "") => stemsOf([name], language).join(" ") === language.dialog.singular(word);
  return Object.entries(attributes).find(([field, it]) => "values" in it && (isNamed(field) || isNamed(it.label)))?.[0];
}
