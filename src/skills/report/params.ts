import type { Speech } from "../../agent/speech.ts";
import { labelled, phraseFinder } from "../../values/phrase-finder.ts";
import { inSingular, singularsOf } from "../../values/singulars.ts";
import { type Span, spansWithin } from "../../values/span.ts";
import type { Word } from "../../values/words.ts";
import type { ReportOptions, ReportParam } from "./definition.ts";

export type Words = Omit<Speech, "locale">;
export type Params = Record<string, string>;

const MAX_COMPARED = 3;

/** Finds texts in the singular or the plural, as they stand in the code or in the customer's language. */
export function find<Meaning>(
  words: readonly Word[],
  named: (readonly [string, Meaning])[],
  { translate, language }: Words,
) {
  const spelt = (text: string) => singularsOf(text, language).join(" ");
  const phrases = named.flatMap(([text, meaning]) =>
    [text, translate(text)].map((one) => [spelt(one), meaning] as const),
  );
  return phraseFinder(phrases)(inSingular(words, language));
}

function namesOf(params: Record<string, ReportParam>) {
  return Object.entries(params).flatMap(([name, { values, role }]) => {
    const entries: (readonly [string, readonly string[]])[] = Array.isArray(values)
      ? values.map((value) => [value, [value]] as const)
      : Object.entries(values);
    return entries.flatMap(([value, texts]) => texts.map((text: string) => [text, { name, value, role }] as const));
  });
}

/**
 * The values that a question names. One of a pair that has no word before it follows its place. A parameter that is
 * named again begins another set, for a comparison: "from Munich or from Zurich".
 */
export function readParams(words: readonly Word[], { params = {} }: ReportOptions, speech: Words, earlier: Params) {
  const matches = find(words, namesOf(params), speech);
  const { cues, arithmetic } = speech.language.dialog;
  const { from, to, negation } = cues;
  const versus = [...cues.alternative, ...arithmetic.difference];
  const leads = find(words, [...labelled({ from, to, negation, versus })], speech);
  const cueOf = (match: Span) => {
    const before = words.findLast(({ end }) => end <= match.start);
    return leads.find(({ end }) => end === before?.end);
  };
  const isRival = (earlier: Span, later: Span) =>
    spansWithin(leads, { start: earlier.end, end: later.start }).some(({ meanings }) => meanings.includes("versus"));

  let given: Params = {};
  const sets = [given];
  const used: Span[] = [];
  let last: { match: Span; name: string } | undefined;
  for (const [at, match] of matches.entries()) {
    const cue = cueOf(match);
    if (cue?.meanings.includes("negation")) {
      // "Routes, not cities" only says it twice. "Not in January" is a condition that no report has.
      if (match.meanings.some(({ name }) => Object.hasOwn(given, name))) used.push(cue, match);
      continue;
    }
    const next = matches[at + 1];
    const leadsOn =
      next?.meanings.some(({ role }) => role) && !isRival(match, next) && cueOf(next)?.meanings[0] !== "from";
    const isCompared = last && isRival(last.match, match);
    const named = cue?.meanings.find((one) => one === "from" || one === "to");
    const role = named ?? (leadsOn && (isCompared || cueOf(next ?? match) || !last) ? "from" : undefined);
    const fitting = match.meanings.filter((one) => !role || (one.role ?? role) === role);
    const free = fitting.filter(({ name }) => !Object.hasOwn(given, name));
    const rival = isCompared ? fitting.find(({ name }) => name === last?.name) : undefined;
    const meant = rival ?? free.findLast(({ name }) => earlier[name]) ?? free.at(-1) ?? fitting.at(-1);
    if (!meant) continue;
    if ((given[meant.name] ?? meant.value) !== meant.value) {
      if (sets.length === MAX_COMPARED) continue;
      given = {};
      sets.push(given);
    }
    given[meant.name] = meant.value;
    last = { match, name: meant.name };
    used.push(match);
  }
  return { sets, used };
}
