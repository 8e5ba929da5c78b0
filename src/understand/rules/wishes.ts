import type { RunProposal } from "../../agent/proposal.ts";
import type { Question } from "../../agent/question.ts";
import { COMPARISONS, type Query } from "../../agent/wish.ts";
import { isDayPart } from "../../values/day-parts.ts";
import type { Found } from "../../values/found.ts";
import { findBounds } from "../../values/read/bounds.ts";
import { recurringIn } from "../../values/read/recurring.ts";
import { contains, type Span, spansWithin } from "../../values/span.ts";
import { matchLabels } from "../choose/match-labels.ts";
import { priceCueIn } from "./by-price.ts";
import { countsOf } from "./counts.ts";
import { isSuperlative } from "./dates.ts";
import { demandsIn } from "./demands.ts";
import type { Reading } from "./reading.ts";

/** The pick that a message answers, and the words that bear on its options. */
type AskedPick = { key: string; many?: boolean | undefined; matched: readonly Span[] };

const MAX_PARTS = 16;
const MAX_SAID = 40;
const SIDES = ["before", "after", "below", "above"] as const;

/** The words that are ruled out by a negation beside them, or before the words that they are listed with. */
function excludedIn(reading: Reading, words: readonly Span[]): Set<Span> {
  const excluded = new Set<Span>();
  for (const [index, word] of words.entries()) {
    const previous = words[index - 1] ?? word;
    const gap = reading.parsed.text.slice(previous.end, word.start);
    const isListed = reading.wordsBetween(previous, word) <= 2 && !/[,.;!]/.test(gap);
    const goesOn = excluded.has(previous) && isListed && !reading.before("contrast", word, 1);
    const cue = reading.before(["negation", "remove", "without"], word, reading.before("determiner", word) ? 1 : 0);
    const isDropped = reading.endsInNegation(word) || reading.after(["remove", "away"], word);
    if (goesOn || (cue && reading.isFree(cue)) || (isDropped && words.length === index + 1)) excluded.add(word);
  }
  return excluded;
}

/** A value with the unexplained words on either side of it, to name it by. */
function phraseOfLeftover(reading: Reading, value: Span, runs: readonly Span[]): Span {
  const clause = reading.clauseOf(value);
  const lead = spansWithin(reading.parsed.words, { ...clause, end: value.start });
  const start = lead.findLast((word) => !reading.isFree(word))?.end ?? clause.start;
  return { start, end: (runs.find((run) => reading.isJustBefore(value, run)) ?? value).end };
}

/** "Between $50 and $70", "$40 or less". */
function priceBounds({ parsed: { text, values, situation } }: Reading, within: Span) {
  const amounts = spansWithin(values, within).filter(({ kind }) => kind === "money");
  return findBounds(text, amounts, situation.language).flatMap((bound) =>
    bound.op === "about" ? [] : { ...bound, side: bound.op.startsWith("<") ? ("below" as const) : ("above" as const) },
  );
}

/** "A later one", but not "not later than noon". "Another" counts only where nothing else says which. */
function comparisonIn(reading: Reading, within: Span) {
  const values = spansWithin(reading.parsed.values, within);
  const superlative = values.find((value) => reading.isFree(value) && isSuperlative(reading, value));
  if (superlative) return { start: superlative.start, end: superlative.end, name: "earliest" as const };
  const hasValue = values.some((value) => !reading.isFree(value));
  return COMPARISONS.flatMap((name) => reading.cuesOf(name, within).map((cue) => ({ ...cue, name }))).find(
    (cue) => (cue.name === "other" ? !hasValue : reading.isFree(cue)) && !reading.before("negation", cue, 1),
  );
}

/** "And the lamp" adds to what is there. */
export const addsOn = (reading: Reading): boolean =>
  reading.cuesOf("joiner").some(({ start }) => start === 0) &&
  !reading.has("contrast") &&
  !reading.parsed.text.includes("?");

function recurringOf(reading: Reading, value: Found) {
  const [day, other] = value.readings;
  return value.kind === "date" && !other
    ? recurringIn(reading.quote(value), `${day}`, reading.parsed.situation)
    : undefined;
}

function queryOf(reading: Reading, within: Span): Query {
  const { values, dismissed, plainWords, situation } = reading.parsed;
  const [fallback] = reading.cuesOf("otherwise", within);
  const own = { start: within.start, end: fallback?.start ?? within.end };
  const free = spansWithin(values, own).filter((value) => reading.isFree(value) && !dismissed.includes(value));
  const operators = reading.cuesOf(["lowest", "highest", "remove", "away", "sameTime"], own);
  const bounds = priceBounds(reading, own);
  const comparison = comparisonIn(reading, own);
  if (comparison) operators.push(comparison);
  const unmatched = reading.fork([...values.filter(({ kind }) => kind !== "number"), ...operators, ...bounds]);
  const words = unmatched.rest(own).slice(0, MAX_PARTS);
  const [excluded, runs] = [excludedIn(reading, words), reading.unknownRuns(own)];
  // "am" and "pm" are filler unless they are all that the message says.
  const dayParts = plainWords.length <= 2 ? plainWords.filter(({ text }) => isDayPart(text, situation.language)) : [];

  return {
    words: [...new Set([...words.filter((word) => !excluded.has(word)), ...dayParts].map(({ text }) => text))],
    values: free
      .slice(0, MAX_PARTS)
      .filter((value) => !reading.before("negation", value, 1) && !isSuperlative(reading, value))
      .map((value) => ({
        ...value,
        side: bounds.find(({ amount }) => amount === value)?.side ?? SIDES.find((side) => reading.before(side, value)),
        recurring: recurringOf(reading, value),
        quote: reading.clauseOf(value).isQuestion ? undefined : reading.quote(phraseOfLeftover(reading, value, runs)),
      })),
    excluded: words.filter((word) => excluded.has(word)).map(({ text }) => text),
    scope:
      (["all", "only", "instead", "another"] as const).find((cue) => reading.has(cue, own)) ??
      (addsOn(reading) ? "another" : undefined),
    keepsTime: reading.has("sameTime", own) || undefined,
    price: priceCueIn(reading, own)?.side,
    counts: countsOf(reading, own, words),
    comparison: comparison?.name,
    demands: demandsIn(reading, own),
    said: spansWithin(reading.parsed.words, own)
      .slice(0, MAX_SAID)
      .map(({ text }) => text)
      .join(" "),
    otherwise: fallback && queryOf(reading, { start: fallback.end, end: within.end }),
  };
}

const saysNothing = ({ words, values, excluded = [], counts = [], scope, price, comparison }: Query) =>
  words.length + values.length + excluded.length + counts.length === 0 && !price && !comparison && scope !== "all";

/** Keeps what nothing has taken for the picks to come. "The white lamp for a black one" is two wishes. */
export function proposeWishes(reading: Reading, within: Span, traits: Partial<Query>, pick?: AskedPick): RunProposal[] {
  // The "to" of "move it to Friday" is as good as a "for".
  const leadsOn = (to: Span) =>
    reading.has(["move", "replace", "swap"], { ...within, end: to.start }) &&
    (reading.after(["article", "determiner"], to) ||
      reading.parsed.values.some((value) => reading.isJustBefore(to, value)));
  const cues = [...reading.cuesOf("to", within).filter(leadsOn), ...reading.cuesOf("replacement", within)];
  // An answer to a pick is one wish, unless it goes on to a replacement: "the lamp, I'd like it in black".
  const inAnother = reading.cuesOf("at", within).filter((cue) => reading.before("pronoun", cue));
  const cuts = pick
    ? [...inAnother, ...cues].filter((cue) => pick.many && pick.matched.some(({ end }) => end <= cue.start))
    : cues;
  const cut = traits.demands ? within.end : (cuts.at(-1)?.start ?? within.end);
  const thing = queryOf(reading, { ...within, end: cut });
  const replacement = { ...queryOf(reading, { ...within, start: cut }), isReplacement: true };
  return [thing, replacement]
    .filter((query) => !saysNothing(query))
    .map((query) => ({
      type: "wish",
      quote: reading.quote(within),
      wish: { key: query === thing ? pick?.key : undefined, query: { ...query, ...traits } },
    }));
}

/** "A day later" moves a date, and chooses nothing. */
export const isBesideLength = (reading: Reading, cue: Span) =>
  reading.parsed.values.some((value) => value.kind === "duration" && reading.clauseOf(value) === reading.clauseOf(cue));

/** The words that bear on the options shown, and the places of those that fit best. */
export function matchOptions(reading: Reading, within: Span, { options }: Question) {
  const labels = options.flatMap((option) => (option.listed ? [{ ...option, name: option.label }] : []));
  const spans: Span[] = [
    ...reading.cuesOf(["lowest", "highest", "otherwise", ...SIDES], within),
    ...reading.cuesOf(COMPARISONS, within).filter((cue) => !isBesideLength(reading, cue)),
    ...spansWithin(reading.parsed.values, within).filter((value) => isSuperlative(reading, value)),
    ...priceBounds(reading, within),
  ];
  const best: number[] = [];
  for (let query: Query | undefined = queryOf(reading, within); query; query = query.otherwise) {
    const words = [...query.words, ...(query.excluded ?? [])];
    const match = matchLabels(labels, { ...query, words }, reading.parsed.situation);
    if (!match) continue;
    const used = words.filter((word) => !match.unused.words.includes(word));
    spans.push(...reading.rest(within).filter(({ text }) => used.includes(text)));
    spans.push(...query.values.filter((value) => !match.unused.values.includes(value)));
    if (!query.excluded?.length) best.push(...match.best);
  }
  return { spans: spans.filter((span) => reading.isFree(span)), best };
}

/** An answer to a pick is doubtful if unknown words or a story lead up to those that bear on the options. */
export function isDoubtfulPick(reading: Reading, within: Span, matched: readonly Span[]): boolean {
  if (matched.length === 0 || reading.has("otherwise")) return false;
  const [words, known] = [reading.rest(within), reading.fork(matched)];
  const excluded = excludedIn(reading, words);
  return words.some((word) => {
    if (known.isFree(word) || reading.parsed.values.some((value) => contains(value, word))) return false;
    const lead = { start: reading.clauseOf(word).start, end: word.start };
    const isOddlyNegated = reading.has("negation", lead) && !excluded.has(word);
    return !known.isExplained(lead) || isOddlyNegated || Boolean(reading.before("statement", word, 1));
  });
}

/** The words that choose by price or by time, whatever the candidates are. */
export function criteriaIn(reading: Reading, within: Span): Span[] {
  const { language } = reading.parsed.situation;
  const parts = reading.rest(within).filter(({ text }) => isDayPart(text, language));
  const superlatives = reading.parsed.values.filter((value) => isSuperlative(reading, value));
  return [...parts, ...superlatives, ...reading.cuesOf([...COMPARISONS, "lowest", "highest"], within)];
}
