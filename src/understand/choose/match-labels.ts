import { render } from "../../agent/render.ts";
import { type Fact, plainFactsOf } from "../../agent/say.ts";
import type { Candidate } from "../../agent/steps.ts";
import type { Speech } from "../../agent/turn/situation.ts";
import type { Query } from "../../agent/wish.ts";
import { isDay, isDayAndTime, isTime } from "../../values/calendar.ts";
import { decimalsOf } from "../../values/format.ts";
import type { Found, ValueKind } from "../../values/found.ts";
import { isMoney } from "../../values/money.ts";
import { isTypoOf } from "../../values/similar.ts";
import { wordsOf } from "../../values/words.ts";

export interface LabelMatch {
  /** The labels that fit best. None means that the customer asked for a value that no label has. */
  best: number[];
  /** When the words name several labels, each beyond doubt: those. */
  each: number[] | undefined;
  wanted: Fact[];
  namesOnlyDay: boolean;
  /** The words that only aliases bear. */
  aliased: string[];
  /** The best bear every word that any label bears. */
  isWhole: boolean;
  unused: Pick<Query, "words" | "values">;
}

type Facets = Partial<Record<ValueKind, (string | number)[]>>;

const shownOf = ({ name, facts = {} }: Label): Fact[] => [name, ...Object.values(facts).flatMap((fact) => fact ?? [])];

/** The values in a label and its facts, by kind. */
export function facetsOf(label: Label): Facets {
  const facts = plainFactsOf(shownOf(label));
  const texts = facts.flatMap((fact) =>
    typeof fact !== "string" ? [] : isDayAndTime(fact) ? fact.split("T") : [fact],
  );
  return {
    date: texts.filter(isDay),
    time: texts.filter(isTime),
    code: texts.filter((text) => /^(?=.*\d)(?=.*[a-z])\S+$/i.test(text)).map((text) => text.toUpperCase()),
    money: facts.filter(isMoney).map(({ minor, currency }) => minor / 10 ** decimalsOf(currency)),
  };
}

const readingsOf = (found: Found) =>
  found.kind === "money" ? found.readings.map(({ amount }) => amount) : found.readings;

type Label = Omit<Candidate, "id">;

/** The shortest ending that names a code: "the one ending in 0002". */
const SHORTEST_ENDING = 3;

/** The labels that have the values, and lie in the parts of the day, that a query names. */
function fitByValues(labels: readonly Label[], query: Pick<Query, "words" | "values">, { language }: Speech) {
  const { dayParts } = language.dialog;
  const facets = labels.map(facetsOf);
  const offers = (kind: ValueKind) => facets.some((facet) => facet[kind]?.length);
  const values = query.values.filter(({ kind }) => offers(kind));
  const parts = offers("time") ? query.words.filter((word) => Object.hasOwn(dayParts, word)) : [];

  // Several values of one kind are alternatives: "Monday or Tuesday".
  const wanted = [...Map.groupBy(values, ({ kind }) => kind)].map(([kind, found]) => ({
    kind,
    readings: found.flatMap<string | number>(readingsOf),
  }));
  const isMeant = (kind: ValueKind, own: string | number, reading: string | number) =>
    own === reading || (kind === "code" && `${reading}`.length >= SHORTEST_ENDING && `${own}`.endsWith(`${reading}`));
  const isInPart = (time: string | number) =>
    parts.some((part) => `${time}` >= (dayParts[part]?.[0] ?? "") && `${time}` < (dayParts[part]?.[1] ?? ""));
  const fits = (facet: Facets) =>
    wanted.every(({ kind, readings }) =>
      facet[kind]?.some((own) => readings.some((reading) => isMeant(kind, own, reading))),
    ) &&
    (parts.length === 0 || facet.time?.some(isInPart));

  const fitting = facets.flatMap((facet, index) => (fits(facet) ? [index] : []));
  return { fitting, values, parts, wanted: [...wanted.flatMap(({ readings }) => readings), ...parts] };
}

/** For each word, the labels that bear it: in their names, or failing that in their aliases. */
function bearersOf(words: readonly string[], labels: readonly Label[], among: readonly number[], speech: Speech) {
  if (words.length === 0) return [];
  const { singular } = speech.language.dialog;
  const stemsOf = (text: string) => wordsOf(text).map((word) => singular(word.text));
  const stems = among.map((index) => {
    const label = labels[index] ?? { name: "" };
    // The 3 of "3 people" is no part of a time or a price.
    const written = stemsOf(
      plainFactsOf(shownOf(label))
        .filter((fact) => !isMoney(fact) && !isDay(fact) && !isTime(fact) && !isDayAndTime(fact))
        .join(" "),
    );
    const name = [...written, ...stemsOf(render(shownOf(label), speech).text).filter((stem) => !/^\d+$/.test(stem))];
    return { index, name, aliases: [...(label.aliases ?? []), ...Object.keys(label.facts ?? {})].flatMap(stemsOf) };
  });
  return words.flatMap((word) => {
    const bearing = (field: "name" | "aliases") =>
      stems.filter((label) => label[field].some((stem) => isTypoOf(singular(word), stem))).map(({ index }) => index);
    const byName = bearing("name");
    const found = byName.length > 0 ? byName : bearing("aliases");
    return found.length > 0 ? [{ word, labels: found, isAliased: byName.length === 0 }] : [];
  });
}

/** Which labels a customer's words and values point at. Undefined if they bear on none. */
export function matchLabels(
  labels: readonly Label[],
  query: Pick<Query, "words" | "values">,
  speech: Speech,
): LabelMatch | undefined {
  const { fitting, values, parts, wanted } = fitByValues(labels, query, speech);
  const spoken = query.words.filter((word) => !parts.includes(word));
  const bearers = bearersOf(spoken, labels, fitting, speech);
  if (values.length + parts.length + bearers.length === 0) return undefined;

  const scores = new Map(fitting.map((index) => [index, 0]));
  for (const index of bearers.flatMap(({ labels }) => labels)) scores.set(index, (scores.get(index) ?? 0) + 1);
  const top = Math.max(...scores.values());
  const best = fitting.filter((index) => scores.get(index) === top);
  const singled = new Set([...bearers.map(({ labels }) => labels), best].filter(({ length }) => length === 1).flat());
  const isAllSingled = singled.size > 0 && bearers.every(({ labels }) => labels.some((index) => singled.has(index)));
  return {
    best,
    each: isAllSingled ? [...singled].sort((a, b) => a - b) : undefined,
    wanted,
    aliased: bearers.filter(({ isAliased }) => isAliased).map(({ word }) => word),
    isWhole: top === bearers.length,
    namesOnlyDay: bearers.length + parts.length === 0 && values.every(({ kind }) => kind === "date"),
    unused: {
      words: spoken.filter((word) => !bearers.some((bearer) => bearer.word === word)),
      values: query.values.filter(
        (value) => !values.includes(value) && !bearers.some(({ word }) => word === `${value.readings[0]}`),
      ),
    },
  };
}
