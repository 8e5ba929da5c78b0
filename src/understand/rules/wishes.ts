import type { RunProposal } from "../../agent/proposal.ts";
import type { Question } from "../../agent/state.ts";
import type { Query } from "../../agent/wish.ts";
import type { Found } from "../../values/found.ts";
import { findBounds } from "../../values/read/bounds.ts";
import type { Span } from "../../values/span.ts";
import { contains, spansWithin } from "../../values/span.ts";
import { matchLabels } from "../choose/match-labels.ts";
import type { Reading } from "./reading.ts";

const MAX_PARTS = 16;

/** Whether a word is ruled out by a negation just before it, or before the words that it is listed with. */
function excludedIn(reading: Reading, words: readonly Span[]): Set<Span> {
  const excluded = new Set<Span>();
  for (const [index, word] of words.entries()) {
    const previous = words[index - 1];
    const cues = (["negation", "remove", "without"] as const).map((cue) =>
      reading.before(cue, word, reading.before("determiner", word) ? 1 : 0),
    );
    const between = { start: previous?.end ?? 0, end: word.start };
    const isListed =
      reading.wordsBetween(previous ?? word, word) <= 2 &&
      !/[,.;!]/.test(reading.parsed.text.slice(between.start, between.end));
    const goesOn = previous && excluded.has(previous) && isListed && !reading.has("contrast", between);
    if (goesOn || cues.some((cue) => cue && reading.isFree(cue))) excluded.add(word);
  }
  return excluded;
}

/** "Under $50", where nothing has taken the amount. */
function priceBounds(reading: Reading, within: Span) {
  const { text, values, situation } = reading.parsed;
  const amounts = values.flatMap((value) =>
    value.kind === "money" && contains(within, value) && reading.isFree(value) ? [value] : [],
  );
  return findBounds(text, amounts, situation.language).flatMap(({ op, amount, ...span }) =>
    op === "about" ? [] : [{ ...span, filter: { field: "price", op, value: amount.readings[0].amount } }],
  );
}

function queryOf(given: Reading, within: Span): Query {
  const bounds = priceBounds(given, { ...within, end: given.cuesOf("otherwise", within)[0]?.start ?? within.end });
  const reading = given.fork(bounds);
  const { values: all, dismissed, plainWords, situation } = reading.parsed;
  const [fallback] = reading.cuesOf("otherwise", within);
  const own = { start: within.start, end: fallback?.start ?? within.end };
  const values = all.filter((value) => contains(own, value) && reading.isFree(value) && !dismissed.includes(value));
  const operators = (["lowest", "highest", "remove"] as const).flatMap((cue) => reading.cuesOf(cue, own));
  const inValue = all.filter(({ kind }) => kind !== "number");
  const words = reading
    .fork([...inValue, ...operators])
    .rest(own)
    .slice(0, MAX_PARTS);
  const excluded = excludedIn(reading, words);
  // "am" and "pm" are filler unless they are all that the message says.
  const dayParts =
    plainWords.length <= 2
      ? plainWords.filter(({ text }) => Object.hasOwn(situation.language.dialog.dayParts, text))
      : [];
  const quoteOf = (value: Found) =>
    reading.clauseOf(value).isQuestion ? undefined : reading.quote(phraseOfLeftover(reading, value));

  return {
    words: [...new Set([...words.filter((word) => !excluded.has(word)), ...dayParts].map(({ text }) => text))],
    values: values
      .slice(0, MAX_PARTS)
      .filter((value) => !reading.before("negation", value, 1))
      .map((value) => ({ ...value, quote: quoteOf(value) })),
    excluded: words.filter((word) => excluded.has(word)).map(({ text }) => text),
    scope: reading.has("all", own)
      ? "all"
      : reading.has("only", own)
        ? "only"
        : reading.has("another", own)
          ? "also"
          : undefined,
    price: (["lowest", "highest"] as const).find((end) => reading.has(end, own)),
    filters: bounds.length > 0 ? bounds.map(({ filter }) => filter) : undefined,
    otherwise: fallback && queryOf(reading, { start: fallback.end, end: within.end }),
  };
}

/** A value with the unexplained words on either side of it, to name it by. */
function phraseOfLeftover(reading: Reading, value: Span): Span {
  const words = spansWithin(reading.parsed.words, reading.clauseOf(value));
  const start = words.findLast((word) => word.end <= value.start && !reading.isFree(word))?.end ?? words[0]?.start ?? 0;
  const rest = reading.rest({ start: value.end, end: reading.clauseOf(value).end });
  const end = rest.findLast((word, at) => reading.wordsBetween(value, word) === at)?.end ?? value.end;
  return { start: Math.min(start, value.start), end };
}

const saysNothing = ({ words, values, excluded = [], scope, price, filters }: Query) =>
  words.length + values.length + excluded.length === 0 && !price && !filters && scope !== "all";

/** Keeps what nothing has taken for the picks to come. "The white lamp for a black one" is two wishes. */
export function proposeWishes(reading: Reading, within: Span, traits: Partial<Query>, key?: string): RunProposal[] {
  const cut = key ? within.end : (reading.cuesOf("replacement", within).at(-1)?.start ?? within.end);
  const thing = queryOf(reading, { ...within, end: cut });
  const replacement = { ...queryOf(reading, { ...within, start: cut }), isReplacement: true };
  return [thing, replacement]
    .filter((query) => !saysNothing(query))
    .map((query) => ({ type: "wish", quote: reading.quote(within), wish: { key, query: { ...query, ...traits } } }));
}

/** Accounts for the words that bear on the options shown. Returns the places of those that fit best. */
export function explainByOptions(reading: Reading, within: Span, { options }: Question): number[] {
  const listed = options
    .filter(({ listed }) => listed)
    .map(({ label, aliases, facts }) => ({ name: label, aliases, facts }));
  const { situation } = reading.parsed;
  const best: number[] = [];
  for (let query: Query | undefined = queryOf(reading, within); query; query = query.otherwise) {
    const said = [...query.words, ...(query.excluded ?? [])];
    const match = matchLabels(listed, { ...query, words: said }, situation);
    for (const value of query.values) if (match && !match.unused.values.includes(value)) reading.explain(value);
    for (const word of reading.rest(within))
      if (match && said.includes(word.text) && !match.unused.words.includes(word.text)) reading.explain(word);
    if (!query.excluded?.length) best.push(...(match?.best ?? []));
  }
  for (const cue of ["lowest", "highest", "otherwise"] as const)
    for (const span of reading.cuesOf(cue, within)) reading.explain(span);
  for (const bound of priceBounds(reading, within)) reading.explain(bound);
  return best;
}

/** An answer to a pick. It is doubtful if unknown words lead up to those that bear on the options. */
export function readPick(reading: Reading, within: Span, question: Question & { about: "pick" }) {
  const before = reading.fork();
  explainByOptions(reading, within, question);
  const [matched, unmatched] = [reading.fork(), reading.rest(within)];
  const isDoubtful = before.rest(within).some((word) => {
    const lead = { start: reading.clauseOf(word).start, end: word.start };
    const isValue = reading.parsed.values.some((value) => contains(value, word));
    const isOddlyNegated = reading.has("negation", lead) && !excludedIn(before, before.rest(within)).has(word);
    return (
      !reading.isFree(word) &&
      !isValue &&
      !reading.has("otherwise") &&
      (reading.rest(lead).length > 0 || isOddlyNegated)
    );
  });
  // What the slots go on to take is no part of the wish.
  return (after: Reading) => {
    const taken = unmatched.filter((word) => !after.isFree(word) && matched.isFree(word));
    return proposeWishes(before.fork(taken), within, { isDoubtful }, question.key);
  };
}
