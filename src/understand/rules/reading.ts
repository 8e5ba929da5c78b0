import type { Situation } from "../../agent/turn/situation.ts";
import { clausesOf } from "../../values/clauses.ts";
import type { Found } from "../../values/found.ts";
import type { Cue, Operator } from "../../values/languages/sections/dialog.ts";
import { withoutDismissed } from "../../values/read/dismissed.ts";
import { findValues } from "../../values/read/find-values.ts";
import type { Span } from "../../values/span.ts";
import { firstFrom, spansWithin } from "../../values/span.ts";
import type { Word } from "../../values/words.ts";
import { wordsOf } from "../../values/words.ts";
import type { Recollection } from "../memory/recall.ts";
import { findPeriods } from "./periods.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** Values past these stay unexplained. Real messages hold a handful, and each is weighed against the others. */
const MAX_VALUES = 24;

export type ReadClause = Span & { isQuestion: boolean };

/** What can be told of a message before knowing what it is about. */
interface Parsed {
  text: string;
  situation: Situation;
  words: readonly Word[];
  /** The words that something must account for: all but filler and cues. */
  contentWords: readonly Word[];
  /** The words outside values. Numbers stay, since a name may hold one. */
  plainWords: readonly Word[];
  values: readonly Found[];
  /** Values that the message names only to reject them: "not Friday", "from 2 to 3". */
  dismissed: readonly Found[];
  cues: ReadonlyMap<Cue | Operator, Span[]>;
  clauses: readonly ReadClause[];
  recalled: readonly Recollection[];
}

function maskOf(text: string, spans: readonly Span[]): Uint8Array {
  const mask = new Uint8Array(text.length);
  for (const { start, end } of spans) mask.fill(1, start, end);
  return mask;
}

function valuesOf(text: string, words: readonly Word[], situation: Situation): Found[] {
  const exact = findValues(text, situation);
  if (exact.some(({ kind }) => kind === "date")) return exact;
  const inExact = maskOf(text, exact);
  const periods = findPeriods(
    words.filter(({ start }) => !inExact[start]),
    situation,
  );
  return [...exact, ...periods].sort((a, b) => a.start - b.start);
}

/** These clauses cover the whole text. One also ends before a word such as "and", but not after the label of "Day: Friday". */
function coveringClauses(
  text: string,
  words: readonly Word[],
  values: readonly Span[],
  cues: Parsed["cues"],
): ReadClause[] {
  const startsOf = (cue: Cue) => cues.get(cue)?.map(({ start }) => start) ?? [];
  const punctuated = clausesOf(text, words, values).filter((_, at, all) => at > 0 && all[at - 1]?.mark.trim() !== ":");
  const signs = Array.from(text.matchAll(/ [+&] /g), ({ index }) => index + 3);
  const opening = ({ start }: Span) => Math.min(start, values.find((value) => value.end > start)?.start ?? start);
  const cuts = [...new Set([0, ...punctuated.map(opening), ...startsOf("joiner"), ...signs])].sort((a, b) => a - b);
  const questionWords = new Set(startsOf("question"));

  return cuts.map((start, index) => {
    const clause = { start, end: cuts[index + 1] ?? text.length };
    const opensLikeOne = spansWithin(words, clause).some((word, at) => at < 3 && questionWords.has(word.start));
    return { ...clause, isQuestion: opensLikeOne || text.slice(start, clause.end).includes("?") };
  });
}

/** A message, and how much of it the rules have accounted for. */
export class Reading {
  readonly parsed: Parsed;
  readonly #explained: Uint8Array;

  private constructor(parsed: Parsed, explained: Uint8Array) {
    this.parsed = parsed;
    this.#explained = explained;
  }

  static of(text: string, situation: Situation, recalled: readonly Recollection[] = []): Reading {
    const words = wordsOf(text);
    const found = valuesOf(text, words, situation);
    const kept = new Set(withoutDismissed(found, text, situation.language));
    const values = found.slice(0, MAX_VALUES);
    const inValue = maskOf(text, found);
    const inLongValue = maskOf(
      text,
      found.filter(({ kind }) => kind !== "number" && kind !== "ordinal"),
    );

    const { findCues, isOperator, filler } = vocabularyOf(situation.language);
    const matches = findCues(words.filter(({ start }) => !inValue[start]));
    const inCue = maskOf(
      text,
      matches.filter(({ meanings }) => !meanings.every(isOperator)),
    );
    const meant = matches.flatMap(({ start, end, meanings }) => meanings.map((cue) => ({ start, end, cue })));
    const cues = Map.groupBy(meant, ({ cue }) => cue);

    const parsed = {
      text,
      situation,
      words,
      contentWords: words.filter((word) => inValue[word.start] || !(inCue[word.start] || filler.has(word.text))),
      plainWords: words.filter(({ start }) => !inLongValue[start]),
      values,
      dismissed: values.filter((value) => !kept.has(value)),
      cues,
      clauses: coveringClauses(text, words, values, cues),
      recalled,
    };
    return new Reading(parsed, new Uint8Array(text.length));
  }

  get whole(): Span {
    return { start: 0, end: this.parsed.text.length };
  }

  /** A copy, to try out one way of reading the message. */
  fork(explained: readonly Span[] = []): Reading {
    const fork = new Reading(this.parsed, this.#explained.slice());
    for (const span of explained) fork.explain(span);
    return fork;
  }

  /** A copy with nothing explained. */
  blank(): Reading {
    return new Reading(this.parsed, new Uint8Array(this.#explained.length));
  }

  explain({ start, end }: Span, explained = true): void {
    this.#explained.fill(Number(explained), start, end);
  }

  isFree({ start, end }: Span): boolean {
    return !this.#explained.subarray(start, end).includes(1);
  }

  isFiller({ text }: Pick<Word, "text">): boolean {
    return vocabularyOf(this.parsed.situation.language).filler.has(text);
  }

  /** The words that say something and that nothing has accounted for. */
  rest(within?: Span): Word[] {
    const { contentWords } = this.parsed;
    return (within ? spansWithin(contentWords, within) : contentWords).filter(({ start }) => !this.#explained[start]);
  }

  /** A stretch as the customer wrote it, without the punctuation around it. */
  quote({ start, end }: Span): string {
    return this.parsed.text.slice(start, end).replace(/^[\s,;:.!?+&–—-]+|[\s,;:.!?+&–—-]+$/g, "");
  }

  cuesOf(cue: Cue | Operator, within?: Span): Span[] {
    const all = this.parsed.cues.get(cue) ?? [];
    return within ? spansWithin(all, within) : all;
  }

  has(cue: Cue | Operator, within?: Span): boolean {
    return this.cuesOf(cue, within).length > 0;
  }

  /** The cue that stands before the span in its clause, with at most `reach` words between. */
  before(cue: Cue | Operator, span: Span, reach = 0): Span | undefined {
    const all = this.cuesOf(cue);
    const nearest = all[firstFrom(all, span.start) - 1];
    const isNear = nearest && nearest.end <= span.start && nearest.start >= this.clauseOf(span).start;
    return isNear && this.wordsBetween(nearest, span) <= reach ? nearest : undefined;
  }

  after(cue: Cue | Operator, span: Span, reach = 0): Span | undefined {
    const all = this.cuesOf(cue);
    const nearest = all[firstFrom(all, span.end)];
    return nearest && nearest.end <= this.clauseOf(span).end && this.wordsBetween(span, nearest) <= reach
      ? nearest
      : undefined;
  }

  wordsBetween(earlier: Span, later: Span): number {
    return firstFrom(this.parsed.words, later.start) - firstFrom(this.parsed.words, earlier.end);
  }

  clauseOf(span: Span): ReadClause {
    const { clauses } = this.parsed;
    return clauses[firstFrom(clauses, span.start + 1) - 1] ?? { ...span, isQuestion: false };
  }
}
