import { listsIn } from "../../agent/slots/paths.ts";
import { contains, type Span, spansWithin } from "../../values/span.ts";
import { type Scope, slotsWhere } from "../context.ts";
import { SHORT } from "./demands.ts";
import type { Reading } from "./reading.ts";

// What no slot takes, and must be named as left out.

const MAX_RUNS = 48;

/** Words that stand where an item should, and name none: "and a trampoline", "via Budapest". */
export function unknownItems(reading: Reading, within: Span, scope: Scope, anchors: readonly Span[]): Span[] {
  const counts = [...reading.cuesOf("article"), ...reading.parsed.values.filter(({ kind }) => kind === "number")];
  // "Vienna to london"
  const endsLeg = (run: Span, to = reading.before("to", run)) =>
    to && !reading.quote(run).includes(" ") && anchors.some((anchor) => reading.isJustBefore(anchor, to));
  const isPlace = (run: Span) =>
    /^\p{Lu}/u.test(reading.quote(run))
      ? reading.before(["from", "to", "via", "another", "preposition"], run)
      : endsLeg(run) && !anchors.some((anchor) => reading.before("to", anchor));
  const opensRequest = (count: Span) =>
    anchors.some((anchor) => reading.isJustBefore(anchor, count)) || reading.before(["joiner", "another"], count);
  const isCounted = (run: Span) => counts.some((count) => reading.isJustBefore(count, run) && opensRequest(count));
  const describesItem = (run: Span) => anchors.some((anchor) => reading.isJustBefore(run, anchor));
  const runs = reading.unknownRuns(within).filter((run) => scope.isRequest || !reading.clauseOf(run).isQuestion);
  const isOrdered = listsIn(scope.slots).some(({ list }) => list.order);
  return runs.slice(0, MAX_RUNS).filter((run) => (isOrdered ? isPlace(run) : isCounted(run)) && !describesItem(run));
}

/** An unknown word or two that stand alone between items, or after the last: "3 shirts, duvay". */
export function listedWith(items: readonly Span[], reading: Reading, within: Span): Span[] {
  const { clauses, words } = reading.parsed;
  return reading
    .unknownRuns(within)
    .slice(0, MAX_RUNS)
    .filter((run) => {
      const clause = reading.clauseOf(run);
      const previous = clauses[clauses.indexOf(clause) - 1];
      const own = spansWithin(words, clause).filter((word) => !reading.has("joiner", word));
      const isAlone = own.length < SHORT && own.every((word) => contains(run, word)) && !clause.isQuestion;
      return isAlone && items.some((item) => previous && contains(previous, item));
    });
}

/** Numbers that count an item where no slot holds a count: "two bikes", "make it two". */
export function uncounted(reading: Reading, within: Span, scope: Scope, items: readonly Span[]) {
  if (slotsWhere(scope, ({ kind }) => kind === "number").length > 0) return [];
  const countsItem = (count: Span) =>
    items.some(({ start }) => start > count.start && reading.isExplained({ start: count.end, end: start })) ||
    (reading.before("correction", count) && reading.rest(reading.clauseOf(count)).length === 1);
  const numbers = reading.parsed.values.filter((value) => value.kind === "number" && contains(within, value));
  return numbers.filter((number) => reading.isFree(number) && countsItem(number));
}

export function unreadConditions(reading: Reading, within: Span): Span[] {
  const conditions = reading.cuesOf("condition", within).map((cue) => ({ ...reading.clauseOf(cue), start: cue.start }));
  return conditions.filter((condition) => !condition.isQuestion && !reading.isExplained(condition));
}
