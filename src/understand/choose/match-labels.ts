import type { Candidate } from "../../agent/candidate.ts";
import { render } from "../../agent/render.ts";
import { type Fact, plainFactsOf } from "../../agent/say.ts";
import type { Speech } from "../../agent/speech.ts";
import type { Query } from "../../agent/wish.ts";
import { isDay, isDayAndTime, isTime } from "../../values/calendar.ts";
import { isDayPart } from "../../values/day-parts.ts";
import { majorUnitsOf } from "../../values/format.ts";
import type { Found, ValueKind } from "../../values/found.ts";
import { isMoney } from "../../values/money.ts";
import { isTypoOf } from "../../values/similar.ts";
import { singularsOf } from "../../values/singulars.ts";
import { spellingOf } from "../../values/words.ts";

export interface LabelMatch {
  /** The labels that fit best. None means that the customer asked for a value that no label has. */
  best: number[];
  /** When the words name several labels, each beyond doubt: those. */
  each: number[] | undefined;
  wanted: Fact[];
  namesOnlyDay: boolean;
  /** The words that aliases bear, and those of them that no name does. */
  aliased: string[];
  onlyAliased: string[];
  /** The best bear every word that any label bears. */
  isWhole: boolean;
  unused: Said;
}

type Label = Omit<Candidate, "id">;
type Said = Pick<Query, "words" | "values" | "said">;
type Facets = Partial<Record<ValueKind, (string | number)[]>>;

export const shownOf = ({ name, facts = {} }: Label): Fact[] => [
  name,
  ...Object.values(facts).flatMap((fact) => fact ?? []),
];

/** The values in a label and its facts, by kind. */
export function facetsOf(label: Label): Facets {
  const facts = plainFactsOf(shownOf(label));
  const strings = facts.filter((fact) => typeof fact === "string");
  const texts = strings.flatMap((text) => (isDayAndTime(text) ? text.split("T") : [text]));
  return {
    date: texts.filter(isDay),
    time: texts.filter(isTime),
    code: texts.filter((text) => /^(?=.*\d)(?=.*[a-z])\S+$/i.test(text)).map((text) => text.toUpperCase()),
    money: facts.filter(isMoney).map(majorUnitsOf),
  };
}

const readingsOf = (found: Found): readonly (string | number)[] =>
  found.kind === "money" ? found.readings.map(({ amount }) => amount) : found.readings;

/** The shortest ending that names a code: "the one ending in 0002". */
const SHORTEST_ENDING = 3;

/** Whether a label's value is one that was named, or lies within a limit such as "under $40" or "after Friday". */
function meets(own: string | number, value: Query["values"][number]): boolean {
  return readingsOf(value).some((reading) => {
    const { side } = value;
    if (side && own !== reading) return own < reading === (side === "below" || side === "before");
    if (side === "before" || side === "after") return false;
    const isEnding = value.kind === "code" && `${reading}`.length >= SHORTEST_ENDING && `${own}`.endsWith(`${reading}`);
    return own === reading || isEnding;
  });
}

/** The labels that have the values, and lie in the parts of the day, that a query names. */
function fitByValues(labels: readonly Label[], query: Said, { language }: Speech) {
  const { dayParts } = language.dialog;
  const facets = labels.map(facetsOf);
  const offers = (kind: ValueKind) => facets.some((facet) => facet[kind]?.length);
  const values = query.values.filter(({ kind }) => offers(kind));
  const parts = offers("time") ? query.words.filter((word) => isDayPart(word, language)) : [];

  // Several values of one kind are alternatives: "Monday or Tuesday".
  const wanted = [...Map.groupBy(values, ({ kind, side }) => `${kind} ${side}`).values()];
  const isInPart = (time: string | number) =>
    parts.some((part) => `${time}` >= (dayParts[part]?.[0] ?? "") && `${time}` < (dayParts[part]?.[1] ?? ""));
  const fits = (facet: Facets) =>
    wanted.every((group) => group.some((value) => facet[value.kind]?.some((own) => meets(own, value)))) &&
    (parts.length === 0 || facet.time?.some(isInPart));

  const fitting = facets.flatMap((facet, index) => (fits(facet) ? [index] : []));
  const named = values.flatMap<Fact>(readingsOf);
  const moment = named.toSorted((a, b) => Number(isDay(b)) - Number(isDay(a))).join("T");
  return { fitting, values, parts, wanted: isDayAndTime(moment) ? [moment] : [...named, ...parts] };
}

/** For each word, the labels that bear it: in their names, or failing that in their aliases. */
function bearersOf(words: readonly string[], labels: readonly Label[], among: readonly number[], speech: Speech) {
  if (words.length === 0) return [];
  const { singular } = speech.language.dialog;
  const stemsOf = (text: string) => singularsOf(text, speech.language);
  const stems = among.map((index) => {
    const label = labels[index] ?? { name: "" };
    // The 3 of "3 people" is no part of a time or a price.
    const isPlain = (fact: Fact) => !isMoney(fact) && !isDay(fact) && !isTime(fact) && !isDayAndTime(fact);
    const { text } = render(shownOf(label), speech);
    // Nor does the 2 of "2 × Chair" name it.
    const isCount = (fact: Fact) => typeof fact === "number" && text.includes(`${fact} ×`);
    const written = stemsOf(
      plainFactsOf(shownOf(label))
        .filter((fact) => isPlain(fact) && !isCount(fact))
        .join(" "),
    );
    const name = [...written, ...stemsOf(text).filter((stem) => !/^\d+$/.test(stem))];
    return { index, name, aliases: [...(label.aliases ?? []), ...Object.keys(label.facts ?? {})].flatMap(stemsOf) };
  });
  return words.flatMap((word) => {
    const bearing = (field: "name" | "aliases") =>
      stems.filter((label) => label[field].some((stem) => isTypoOf(singular(word), stem))).map(({ index }) => index);
    const [byName, byAlias] = [bearing("name"), bearing("aliases")];
    const found = byName.length > 0 ? byName : byAlias;
    return found.length > 0 ? [{ word, labels: found, isAliased: byAlias.length > 0, isNamed: byName.length > 0 }] : [];
  });
}

/** "The one to Rome" is "Graz to Rome", and "the one from Rome" is "Rome to Graz". */
function byDirection(tied: number[], labels: readonly Label[], words: string[], { said = "" }: Said, speech: Speech) {
  const { from, to } = speech.language.dialog.cues;
  const follows = (text: string, cues: readonly string[], word: string) =>
    cues.some((cue) => ` ${text} `.includes(` ${cue} ${word} `));
  const directed = words.filter((word) => follows(said, [...from, ...to], word));
  if (tied.length < 2 || directed.length === 0) return tied;
  const fitting = tied.filter((index) => {
    const label = spellingOf(render(labels[index]?.name ?? "", speech).text);
    return directed.every((word) => follows(label, to, word) === follows(said, to, word));
  });
  return fitting.length > 0 ? fitting : tied;
}

/** Which labels a customer's words and values point at. Undefined if they bear on none. */
export function matchLabels(labels: readonly Label[], query: Said, speech: Speech): LabelMatch | undefined {
  const { fitting, values, parts, wanted } = fitByValues(labels, query, speech);
  const spoken = query.words.filter((word) => !parts.includes(word));
  const bearers = bearersOf(spoken, labels, fitting, speech);
  if (values.length + parts.length + bearers.length === 0) return undefined;

  const scoreOf = (index: number) => bearers.filter(({ labels }) => labels.includes(index)).length;
  const top = Math.max(...fitting.map(scoreOf));
  const tied = fitting.filter((index) => scoreOf(index) === top);
  const best = byDirection(
    tied,
    labels,
    bearers.map(({ word }) => word),
    query,
    speech,
  );
  // Each code names its own, where two days are alternatives.
  const areCodes = values.length === best.length && values.every(({ kind }) => kind === "code");
  const groups = [...bearers.map(({ labels }) => labels), best];
  const singled = new Set(areCodes ? best : groups.filter(({ length }) => length === 1).flat());
  const isAllSingled = singled.size > 0 && bearers.every(({ labels }) => labels.some((index) => singled.has(index)));
  const isUnused = (word: string) => !bearers.some((bearer) => bearer.word === word);
  const unusedValues = query.values.filter((value) => !values.includes(value) && isUnused(`${value.readings[0]}`));
  return {
    best,
    each: isAllSingled ? [...singled].sort((a, b) => a - b) : undefined,
    wanted,
    aliased: bearers.filter(({ isAliased }) => isAliased).map(({ word }) => word),
    onlyAliased: bearers.filter(({ isNamed }) => !isNamed).map(({ word }) => word),
    isWhole: top === bearers.length,
    namesOnlyDay: bearers.length + parts.length === 0 && values.every(({ kind }) => kind === "date"),
    unused: { words: spoken.filter(isUnused), values: unusedValues },
  };
}
