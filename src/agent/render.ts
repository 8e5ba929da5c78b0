import { isDay, isDayAndTime, isTime } from "../values/calendar.ts";
import { formatDay, formatMoney, formatNumber, formatTime } from "../values/format.ts";
import { memoize } from "../values/memoize.ts";
import type { Span } from "../values/span.ts";
import { type Fact, isList, isSay, type Mark, PLACEHOLDER, type PlainFact, type Say } from "./say.ts";
import type { Speech } from "./speech.ts";

export interface Rendered {
  text: string;
  /** Where each figure stands, and the placeholder that it filled. */
  figures: (Span & { fact: string; value: PlainFact })[];
  /** Where the pieces of a summary stand, each before those inside it. */
  marks: (Span & { mark: Mark })[];
}

/** Text and placeholders, by turns. */
const piecesOf = memoize((template) => template.split(PLACEHOLDER));

const listFormat = memoize((locale) => new Intl.ListFormat(locale));

/** Amounts, numbers, dates, codes and addresses need a source. A plain name does not. */
export const isFigure = (value: PlainFact): boolean => typeof value !== "string" || /[\d@]/.test(value);

function format(value: PlainFact, speech: Speech): string {
  const { locale, words } = speech;
  if (typeof value === "number") return formatNumber(value, locale);
  if (typeof value !== "string") return formatMoney(value, locale);
  if (isDay(value)) return formatDay(value, locale);
  if (isTime(value)) return formatTime(value, locale);
  if (!isDayAndTime(value)) return speech.nameOf?.(value) ?? value;
  return render(words("dayAndTime", { day: value.slice(0, 10), time: value.slice(11) }), speech).text;
}

/** Fills a fact in one pass, so braces inside a value stay text. `wording` stands in for a Say's own template. */
export function render(whole: Fact, speech: Speech, wording?: string): Rendered {
  const rendered: Rendered = { text: "", figures: [], marks: [] };

  function addSay({ template, facts, mark }: Say, text = speech.translate(template)): void {
    const marked = mark && { mark, start: rendered.text.length, end: 0 };
    if (marked) rendered.marks.push(marked);
    for (const [index, piece] of piecesOf(text).entries()) {
      if (index % 2 === 0) rendered.text += piece;
      else add(facts[piece] ?? "", piece);
    }
    if (marked) marked.end = rendered.text.length;
  }

  function addList(items: readonly Fact[], name: string): void {
    for (const { type, value } of listFormat(speech.locale).formatToParts(items.map((_, index) => `${index}`))) {
      if (type === "literal") rendered.text += value;
      else add(items[Number(value)] ?? "", name);
    }
  }

  function add(fact: Fact, name: string): void {
    if (isSay(fact)) addSay(fact);
    else if (isList(fact)) addList(fact, name);
    else {
      const start = rendered.text.length;
      rendered.text += format(fact, speech);
      if (isFigure(fact)) rendered.figures.push({ start, end: rendered.text.length, fact: name, value: fact });
    }
  }

  if (isSay(whole)) addSay(whole, wording);
  else add(whole, "");
  return rendered;
}
