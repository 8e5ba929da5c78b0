import type { Proposed, RunProposal } from "../../agent/proposal.ts";
import { slotAt } from "../../agent/slots/paths.ts";
import type { Slots } from "../../agent/slots/slot.ts";
import type { Json } from "../../values/json.ts";
import { isSame } from "../../values/json.ts";
import type { Span } from "../../values/span.ts";
import type { Scope } from "../context.ts";
import { currentOf, pathFor } from "../context.ts";
import type { Binding } from "./bindings.ts";
import type { Reading } from "./reading.ts";

// Turns the bindings of plain slots into proposals.

export function proposedOf({ shift, readings, confidence, isInexact, otherwise }: Binding): Proposed {
  return shift ? { shift } : { readings, isDoubtful: confidence !== "sure" || isInexact, otherwise };
}

/** Whether a later value replaces an earlier: "2, actually 3", but not "2 lamps, no rush, and 3 chairs". */
export function isCorrectedBetween(reading: Reading, earlier: Span, later: Span): boolean {
  const cues = reading.cuesOf("correction", { start: earlier.end, end: later.start });
  return cues.some((cue) => reading.rest(reading.clauseOf(cue)).length === 0);
}

/** Rules out what is negated from the readings of the others: "a standing desk, but not the oak one". */
export function withExclusions(bindings: readonly Binding[]): Binding[] {
  const negated = bindings.filter(({ confidence }) => confidence === "negated");
  const used = new Set<Binding>();
  const narrowed = bindings.map((binding) => {
    const against = negated.filter(({ slot }) => slot === binding.slot);
    const left = binding.readings.filter(
      (value) => !against.some(({ readings }) => readings.some((out) => isSame(out, value))),
    );
    if (binding.confidence === "negated" || left.length === binding.readings.length) return binding;
    if (left.length === 0) return { ...binding, confidence: "doubtful" as const };
    for (const exclusion of against) used.add(exclusion);
    return { ...binding, readings: left };
  });
  return narrowed.filter((binding) => !used.has(binding));
}

/** A value that is only negated leaves the question open, with what else is on offer: "anything but oak". */
export function proposeOthers(reading: Reading, negated: Binding, scope: Scope): RunProposal[] {
  const [slot, quote] = [pathFor(scope, negated.slot), reading.quote(negated.phrase)];
  const isOut = (value: Json | undefined) => negated.readings.some((out) => isSame(out, value));
  const offered = scope.run?.doubts[slot] ?? slotAt(scope.slots, slot)?.options?.map(({ id }) => id) ?? [];
  const readings = offered.filter((value) => !isOut(value));
  const current = currentOf(scope, negated.slot);
  const cleared: RunProposal[] = isOut(current) ? [{ type: "clear", quote, slot }] : [];
  const isOpen = readings.length > 0 && readings.length < offered.length && (current === undefined || isOut(current));
  return isOpen ? [...cleared, { type: "set", quote, slot, value: { readings, isDoubtful: true } }] : cleared;
}

/** One proposal for each slot. Of several values, one that corrects wins, then the sure ones, and else the customer is asked. */
export function proposeValues(reading: Reading, bindings: readonly Binding[], scope: Scope): RunProposal[] {
  return [...Map.groupBy(bindings, ({ slot }) => slot)].flatMap(([name, all]): RunProposal[] => {
    const wanted = all.filter(({ confidence, isNarrowed }) => confidence !== "negated" && !isNarrowed);
    const sure = wanted.filter(({ confidence }) => confidence === "sure");
    const kept = sure.length > 0 ? sure : wanted;
    const [first, last] = [kept[0], kept.at(-1)];
    if (!first || !last) return all.flatMap((negated) => proposeOthers(reading, negated, scope));
    const rivals = last.shift || isCorrectedBetween(reading, first, last) ? [last] : kept;
    const readings = rivals.flatMap(({ readings }) => readings);
    const quote = reading.quote({ start: first.start, end: last.end });
    return [{ type: "set", quote, slot: pathFor(scope, name), value: proposedOf({ ...last, readings }) }];
  });
}

/** "A desk" is one desk, unless a number says otherwise. */
export function countByArticle(reading: Reading, item: Binding, slots: Slots): Binding | undefined {
  const [slot] = Object.entries(slots).find(([, { countsItem }]) => countsItem) ?? [];
  const article = slots[item.slot]?.catalog && reading.before("article", item);
  if (!slot || !article) return undefined;
  return { ...article, slot, fits: new Map(), readings: [1], confidence: "sure", phrase: article, counts: item };
}

/** Where a flow has no list, items in separate clauses are separate requests. They share all but their counts. */
export function splitByItem(reading: Reading, bindings: readonly Binding[], slots: Slots): Binding[][] {
  const items = bindings.filter(
    ({ slot, confidence, isNarrowed }) => slots[slot]?.catalog && confidence === "sure" && !isNarrowed,
  );
  const starts = [...new Set(items.map((item) => reading.clauseOf(item).start))];
  const [first, last] = [items[0], items.at(-1)];
  const isList = first && last && starts.length > 1 && items.every(({ slot }) => slot === first.slot);
  if (!isList || isCorrectedBetween(reading, first, last)) return [[...bindings]];

  const groupOf = ({ start }: Span) =>
    Math.max(
      0,
      starts.findLastIndex((own) => own <= start),
    );
  const wanted = bindings.filter(({ counts }) => !counts?.isNarrowed);
  return starts.map((_, index) => {
    const own = wanted.filter((binding) => groupOf(binding) === index);
    const isShared = ({ slot }: Binding) =>
      slots[slot]?.kind !== "number" && !own.some((binding) => binding.slot === slot);
    return [...own, ...wanted.filter(isShared)];
  });
}
