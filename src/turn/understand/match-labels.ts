import type { Hint } from "../../agent/commands.ts";
import { type Fact, type PlainFact, plainFactsOf } from "../../agent/say.ts";
import { isDay, isDayAndTime, isTime } from "../../values/calendar.ts";
import { decimalsOf } from "../../values/format.ts";
import type { Found, ValueKind } from "../../values/found.ts";
import { isMoney } from "../../values/money.ts";
import { isTypoOf } from "../../values/similar.ts";
import { wordsOf } from "../../values/words.ts";
import { render } from "../compose/render.ts";
import type { Speech } from "../situation.ts";

export interface LabelMatch {
  /** The labels that fit best. None means that the customer asked for a value that no label has. */
  best: number[];
  /** When the words name several labels, each beyond doubt: those. */
  each: number[] | undefined;
  wanted: Fact[];
  namesOnlyDay: boolean;
  unused: Pick<Hint, "words" | "values">;
}

type Facets = Partial<Record<ValueKind, (string | number)[]>>;

function facetsOf(facts: readonly PlainFact[]): Facets {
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

/** Which labels a customer's words and values point at. Undefined if they bear on none. */
export function matchLabels(labels: readonly Fact[], hint: Hint, speech: Speech): LabelMatch | undefined {
  const { dayParts, singular } = speech.language.dialog;
  const facets = labels.map((label) => facetsOf(plainFactsOf(label)));
  const offers = (kind: ValueKind) => facets.some((facet) => facet[kind]?.length);

  const values = hint.values.filter(({ kind }) => offers(kind));
  const parts = offers("time") ? hint.words.filter((word) => Object.hasOwn(dayParts, word)) : [];
  const isInPart = (time: string | number) =>
    parts.some((part) => `${time}` >= (dayParts[part]?.[0] ?? "") && `${time}` < (dayParts[part]?.[1] ?? ""));
  // Several values of one kind are alternatives: "Monday or Tuesday".
  const wanted = [...Map.groupBy(values, ({ kind }) => kind)].map(
    ([kind, found]) => [kind, found.flatMap<string | number>(readingsOf)] as const,
  );
  const fitting = facets.flatMap((facet, index) =>
    wanted.every(([kind, readings]) => facet[kind]?.some((value) => readings.includes(value))) &&
    (parts.length === 0 || facet.time?.some(isInPart))
      ? [index]
      : [],
  );

  const spoken = hint.words.filter((word) => !parts.includes(word));
  const labelWords = new Map(
    (spoken.length > 0 ? fitting : []).map((index) => [
      index,
      wordsOf(render(labels[index] ?? "", speech).text).map(({ text }) => singular(text)),
    ]),
  );
  const bearers = spoken
    .map((word) => ({
      word,
      labels: fitting.filter((i) => labelWords.get(i)?.some((w) => isTypoOf(singular(word), w))),
    }))
    .filter(({ labels }) => labels.length > 0);
  if (values.length + parts.length + bearers.length === 0) return undefined;

  const scoreOf = (index: number) => bearers.filter(({ labels }) => labels.includes(index)).length;
  const top = Math.max(...fitting.map(scoreOf));
  const best = fitting.filter((index) => scoreOf(index) === top);
  const singled = new Set([...bearers.map(({ labels }) => labels), best].filter(({ length }) => length === 1).flat());
  const isAllSingled = singled.size > 0 && bearers.every(({ labels }) => labels.some((index) => singled.has(index)));
  return {
    best,
    each: isAllSingled ? [...singled].sort((a, b) => a - b) : undefined,
    wanted: [...wanted.flatMap(([, readings]) => readings), ...parts],
    namesOnlyDay: bearers.length + parts.length === 0 && values.every(({ kind }) => kind === "date"),
    unused: {
      words: spoken.filter((word) => !bearers.some((bearer) => bearer.word === word)),
      values: hint.values.filter((value) => !values.includes(value)),
    },
  };
}
