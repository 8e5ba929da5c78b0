import type { Part } from "../../agent/part.ts";
import { type Fact, fill, type PlainFact, type Say } from "../../agent/say.ts";
import type { Situation } from "../../agent/turn/situation.ts";
import { decimalsOf } from "../../values/format.ts";
import type { Found } from "../../values/found.ts";
import { canonical } from "../../values/json.ts";
import { findValues } from "../../values/read/find-values.ts";
import { overlaps, type Span } from "../../values/span.ts";

/** Digits with their signs, and braces, which would pass for a placeholder. */
const FIGURE = /\p{Sc}?\p{N}+(?:[.,:/]\p{N}+)*(?:\s?[\p{Sc}%])?|\{\w*\}/gu;

/** A value that a translator must not touch. A number is written anew, as "1,200" means less in Spanish. */
function factOf(found: Found, written: string): PlainFact | undefined {
  if (["email", "link", "phone", "code"].includes(found.kind)) return written;
  if (found.readings.length > 1 || !/\d/.test(written)) return undefined;
  if (found.kind === "number" && /^\d+[.,][\d.,]+$/.test(written)) return found.readings[0];
  const { amount, currency } = found.kind === "money" ? found.readings[0] : {};
  // A bare "$" may be any country's dollar.
  if (amount === undefined || !currency || written.includes("$")) return undefined;
  return { minor: Math.round(amount * 10 ** decimalsOf(currency)), currency };
}

/** A passage as a template, with its figures as facts. */
function asTemplate(text: string, situation: Situation): Say {
  const values = findValues(text, situation).flatMap((found): (Span & { fact: Fact })[] => {
    const fact = factOf(found, text.slice(found.start, found.end));
    return fact === undefined ? [] : [{ start: found.start, end: found.end, fact }];
  });
  const digits = Array.from(text.matchAll(FIGURE), ({ 0: fact, index }) => ({
    start: index,
    end: index + fact.length,
    fact,
  })).filter((figure) => !values.some((value) => overlaps(value, figure)));
  const figures = [...values, ...digits].sort((a, b) => a.start - b.start);

  const nameOf = ({ fact }: { fact: Fact }, index: number) =>
    `${typeof fact === "object" || /\p{Sc}/u.test(`${fact}`) ? "amount" : "value"}${index + 1}`;
  const pieces = figures.map(
    (figure, index) => `${text.slice(figures[index - 1]?.end, figure.start)}{${nameOf(figure, index)}}`,
  );
  const facts = Object.fromEntries(figures.map((figure, index) => [nameOf(figure, index), figure.fact]));
  return fill(pieces.join("") + text.slice(figures.at(-1)?.end), facts);
}

/** The same part with the passage that it quotes as a template, so that it can be translated like one. */
export function withPassageAsTemplate<Quoting extends Part>(part: Quoting, situation: Situation): Quoting {
  const { say, cites, sources } = part;
  const [name] = Object.entries(say.facts).find(([, fact]) => fact === cites?.text) ?? [];
  if (!cites || !name) return part;
  const passage = asTemplate(cites.text, situation);
  const source = sources?.[canonical(cites.text)];
  const within = source ? Object.values(passage.facts).map((fact) => [canonical(fact), source]) : [];
  return {
    ...part,
    say: { ...say, facts: { ...say.facts, [name]: passage } },
    sources: { ...sources, ...Object.fromEntries(within) },
  };
}
