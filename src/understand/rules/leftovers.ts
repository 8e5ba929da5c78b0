import type { LeftOut } from "../../agent/commands.ts";
import type { RunProposal } from "../../agent/proposal.ts";
import { listsIn, plainSlotsOf } from "../../agent/slots/paths.ts";
import type { Found } from "../../values/found.ts";
import type { Span } from "../../values/span.ts";
import { contains, overlaps } from "../../values/span.ts";
import type { Scope } from "../context.ts";
import type { Reading } from "./reading.ts";

const MAX_NAMED = 3;

/** Words that stand where an item should, and name none: "and a trampoline", "via Budapest". */
function unknownItems(reading: Reading, within: Span, anchors: readonly Span[], isOrdered: boolean): Span[] {
  const { text, values } = reading.parsed;
  const counts = [...reading.cuesOf("article", within), ...values.filter(({ kind }) => kind === "number")];
  const opensRequest = (count: Span) =>
    anchors.some((anchor) => anchor.end <= count.start && reading.wordsBetween(anchor, count) === 0) ||
    reading.before("joiner", count) ||
    reading.before("another", count);
  const places = (["from", "to", "via", "another", "preposition"] as const).flatMap((cue) =>
    reading.cuesOf(cue, within),
  );

  return (isOrdered ? places : counts.filter(opensRequest)).flatMap((lead) => {
    const words = reading.rest({ start: lead.end, end: reading.clauseOf(lead).end });
    const run = words.filter(
      (word, at) => reading.wordsBetween(lead, word) === at && !values.some((value) => overlaps(value, word)),
    );
    const span = { start: run[0]?.start ?? 0, end: run.at(isOrdered ? 0 : -1)?.end ?? 0 };
    const isAlone = !anchors.some((anchor) => anchor.start >= span.end && reading.wordsBetween(span, anchor) === 0);
    return run.length > 0 && isAlone && (!isOrdered || /^\p{Lu}/u.test(text.slice(span.start))) ? [span] : [];
  });
}

/** Names the items, counts and conditions that no slot took. Any other value waits in a wish, for a pick. */
export function proposeLeftOut(
  reading: Reading,
  familiar: readonly Span[],
  within: Span,
  scope: Scope,
  anchors: readonly Span[],
  items: readonly Span[],
): RunProposal[] {
  const { values } = reading.parsed;
  const takesItems = Object.values(plainSlotsOf(scope.slots)).some(({ catalog }) => catalog);
  const isOrdered = listsIn(scope.slots).some(({ list }) => list.order);
  const isStatement = (span: Span) => scope.isRequest || !reading.clauseOf(span).isQuestion;
  const unknown = takesItems
    ? unknownItems(reading.fork(familiar), within, [...anchors, ...items], isOrdered).filter(isStatement)
    : [];
  const countsItem = (count: Found) =>
    count.kind === "number" &&
    contains(within, count) &&
    reading.isFree(count) &&
    (items.some(
      (item) => item.start > count.start && reading.rest({ start: count.end, end: item.start }).length === 0,
    ) ||
      (takesItems && reading.before("correction", count) && reading.rest(reading.clauseOf(count)).length === 1));
  const hasCount = Object.values(plainSlotsOf(scope.slots)).some(({ kind }) => kind === "number");
  const counts = hasCount ? [] : values.filter(countsItem);
  const conditions = reading
    .cuesOf("condition", within)
    .map((cue) => ({ start: cue.start, end: reading.clauseOf(cue).end }))
    .filter((span) => reading.rest(span).length > 0 && !reading.clauseOf(span).isQuestion);

  for (const count of counts) reading.explain(count);
  const leaveOut = (spans: readonly Span[], reason?: LeftOut["reason"]) =>
    spans.slice(0, MAX_NAMED).map((span): RunProposal => ({ type: "leftOut", quote: reading.quote(span), reason }));
  const several = counts.filter(({ readings }) => readings[0] !== 1);
  return [...leaveOut(unknown, "notOnList"), ...leaveOut(several, "uncounted"), ...leaveOut(conditions)];
}
