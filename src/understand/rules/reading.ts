import type { Situation } from "../../agent/turn/situation.ts";
import type { Cue, Operator } from "../../languages/sections/dialog.ts";
import { clausesOf } from "../../values/clauses.ts";
import { isDayPart } from "../../values/day-parts.ts";
import type { Found } from "../../values/found.ts";
import { withoutDismissed } from "../../values/read/dismissed.ts";
import { findValues } from "../../values/read/find-values.ts";
import { firstFrom, type Span, spansWithin } from "../../values/span.ts";
import { type Word, wordsOf } from "../../values/words.ts";
import type { MemoryMatch } from "../memory/recall.ts";
import { findPeriods } from "./periods.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** Values past these stay unexplained. Real messages hold a handful, and each is weighed against the others. */
const MAX_VALUES = 24;
/** In words. */
const LONGEST_CUE = 6;

/** A cue, or any one of several. */
export type Cues = Cue | Operator | readonly (Cue | Operator)[];

type ReadClause = Span & { isQuestion: boolean };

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
  recalled: readonly MemoryMatch[];
}

/** With shorthand written out: "tmrw" is "tomorrow". */
export function expandedWordsOf(text: string, { language }: Situation): Word[] {
  return wordsOf(text).map((word) => ({ ...word, text: language.dialog.shorthand.get(word.text) ?? word.text }));
}

/** The words that begin in none of some spans. */
function outside(words: readonly Word[], spans: readonly Span[]): Word[] {
  const mask = new Uint8Array(words.at(-1)?.end ?? 0);
  for (const { start, end } of spans) mask.fill(1, start, end);
  return words.filter(({ start }) => !mask[start]);
}

function valuesOf(text: string, words: readonly Word[], situation: Situation): Found[] {
  const exact = findValues(text, situation);
  if (exact.some(({ kind }) => kind === "date")) return exact;
  return [...exact, ...findPeriods(outside(words, exact), situation)].sort((a, b) => a.start - b.start);
}

/** These clauses cover the whole text. One also ends before a word such as "and", but not after the label of "Day: Friday". */
function coveringClauses(text: string, words: Word[], values: Span[], cues: Parsed["cues"]): ReadClause[] {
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

  static of(text: string, situation: Situation, recalled: readonly MemoryMatch[] = []): Reading {
    const words = expandedWordsOf(text, situation);
    const found = valuesOf(text, words, situation);
    const kept = new Set(withoutDismissed(found, text, situation.language));
    const values = found.slice(0, MAX_VALUES);
    const { findCues, isOperator, filler, findFillerPhrases } = vocabularyOf(situation.language);
    const unvalued = outside(words, found);
    // A cue may hold a value, as "take 2 off" does, but "starting Friday, from Graz" has no "starting from".
    const stops = found.filter(({ end }) => text[end] === ",").slice(0, MAX_VALUES);
    const runs = Map.groupBy(unvalued, (word) => firstFrom(stops, word.start));
    const matches = [...runs.values()].flatMap(findCues);
    const meant = matches.flatMap(({ start, end, meanings }, at) => {
      // The "but" of "any colour but red" negates.
      const earlier = matches[matches[at - 1]?.meanings.includes("determiner") ? at - 2 : at - 1];
      const isException = meanings.includes("contrast") && earlier?.meanings.includes("any");
      return (isException ? ["negation" as const] : meanings).map((cue) => ({ start, end, cue }));
    });
    const cues = Map.groupBy(meant, ({ cue }) => cue);
    // The "evening" of "tomorrow evening at 8" has gone into the reading of the time. That of the way back has not.
    const turns = cues.get("back") ?? [];
    const legOf = (span: Span) => turns.filter(({ start }) => start < span.start).length;
    const isInTime = (word: Word) =>
      isDayPart(word.text, situation.language) &&
      values.some((value) => value.kind === "time" && legOf(value) === legOf(word));
    const fillers = unvalued.filter((word) => filler.has(word.text) || isInTime(word));
    const longValues = found.filter(({ kind }) => kind !== "number" && kind !== "ordinal");

    const parsed = {
      text,
      situation,
      words,
      contentWords: outside(words, [
        ...fillers,
        // "That suits" is filler, and "make that 3 suits" is not.
        ...findFillerPhrases(unvalued).filter((phrase) => spansWithin(found, phrase).length === 0),
        ...meant.filter(({ cue }) => !isOperator(cue)),
      ]),
      plainWords: outside(words, longValues),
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
  fork(spans: readonly Span[] = [], explained = true): Reading {
    const fork = new Reading(this.parsed, this.#explained.slice());
    fork.explain(spans, explained);
    return fork;
  }

  explain(spans: Span | readonly Span[], explained = true): void {
    for (const { start, end } of "start" in spans ? [spans] : spans)
      this.#explained.fill(Number(explained), start, end);
  }

  isFree({ start, end }: Span): boolean {
    for (let at = start; at < end; at++) if (this.#explained[at]) return false;
    return true;
  }

  /** The words that say something and that nothing has accounted for. */
  rest(within?: Span): Word[] {
    const { contentWords } = this.parsed;
    return (within ? spansWithin(contentWords, within) : contentWords).filter(({ start }) => !this.#explained[start]);
  }

  isExplained(within?: Span): boolean {
    return this.rest(within).length === 0;
  }

  /** The unexplained words that are no values, joined where they stand side by side in a clause. */
  unknownRuns(within: Span): Span[] {
    const runs: Span[] = [];
    for (const { start, end } of this.fork(this.parsed.values).rest(within)) {
      const [last, word] = [runs.at(-1), { start, end }];
      if (last && this.isJustBefore(last, word)) last.end = end;
      else runs.push(word);
    }
    return runs;
  }

  /** A stretch as the customer wrote it, without the punctuation around it. */
  quote({ start, end }: Span): string {
    return this.parsed.text.slice(start, end).replace(/^[\s,;:.!?+&–—-]+|[\s,;:.!?+&–—-]+$/g, "");
  }

  cuesOf(cues: Cues, within = this.whole): Span[] {
    if (typeof cues !== "string") return cues.flatMap((cue) => this.cuesOf(cue, within));
    const spans = this.parsed.cues.get(cues);
    return spans ? spansWithin(spans, within) : [];
  }

  has(cues: Cues, within?: Span): boolean {
    return this.cuesOf(cues, within).length > 0;
  }

  /** A cue that stands before the span in its clause, with at most `reach` words between. */
  before(cues: Cues, span: Span, reach = 0): Span | undefined {
    const since = this.parsed.words[firstFrom(this.parsed.words, span.start) - reach - LONGEST_CUE]?.start ?? 0;
    const lead = { start: Math.max(since, this.clauseOf(span).start), end: span.start };
    return this.cuesOf(cues, lead).findLast((cue) => this.wordsBetween(cue, span) <= reach);
  }

  after(cues: Cues, span: Span, reach = 0): Span | undefined {
    const tail = { start: span.end, end: this.clauseOf(span).end };
    return this.cuesOf(cues, tail).find((cue) => this.wordsBetween(span, cue) <= reach);
  }

  /** Whether only small words lead from the span to a negation that ends its clause: "die Lampe brauche ich nicht". */
  endsInNegation(span: Span): boolean {
    const { end, isQuestion } = this.clauseOf(span);
    const cue = this.after("negation", span, 3);
    const saysMore = spansWithin(this.parsed.contentWords, { start: span.end, end }).length > 0;
    return cue !== undefined && this.wordsAfter(cue) === 0 && !isQuestion && !saysMore;
  }

  /** How many words follow in its clause. */
  wordsAfter(span: Span): number {
    return spansWithin(this.parsed.words, { start: span.end, end: this.clauseOf(span).end }).length;
  }

  isJustBefore(earlier: Span, later: Span): boolean {
    const isInClause = earlier.end <= later.start && later.start < this.clauseOf(earlier).end;
    return isInClause && this.wordsBetween(earlier, later) === 0;
  }

  wordsBetween(earlier: Span, later: Span): number {
    return firstFrom(this.parsed.words, later.start) - firstFrom(this.parsed.words, earlier.end);
  }

  clauseOf(span: Span): ReadClause {
    const { clauses } = this.parsed;
    return clauses[firstFrom(clauses, span.start + 1) - 1] ?? { ...span, isQuestion: false };
  }
}
