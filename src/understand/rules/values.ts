import type { Proposed, RunProposal } from "../../agent/proposal.ts";
import { slotAt } from "../../agent/slots/paths.ts";
import type { Slots } from "../../agent/slots/slot.ts";
import { isSame, type Json } from "../../values/json.ts";
import type { Span } from "../../values/span.ts";
import { currentOf, pathFor, type Scope } from "../context.ts";
import type { Reading } from "./reading.ts";
import type { Binding } from "./term.ts";

// Turns the bindings of plain slots into proposals.

export function proposedOf({ shift, readings, confidence, isInexact, isModifier, otherwise }: Binding): Proposed {
  const isDoubtful = confidence !== "sure" || Boolean(isInexact);
  return shift ? { shift, isDoubtful } : { readings, isDoubtful, isModifier, otherwise };
}

/** Whether a later value replaces an earlier: "2, actually 3", but not "2 lamps, no rush, and 3 chairs". */
export function isCorrectedBetween(reading: Reading, earlier: Span, later: Span): boolean {
  const cues = reading.cuesOf("correction", { start: earlier.end, end: later.start });
  return cues.some((cue) => reading.isExplained(reading.clauseOf(cue)));
}

const holds = ({ readings }: Binding, value: Json | undefined) => readings.some((own) => isSame(own, value));

/** Rules out what is negated from the readings of the others: "a standing desk, but not the oak one". */
export function withExclusions(bindings: readonly Binding[]): Binding[] {
  const negated = bindings.filter(({ confidence }) => confidence === "negated");
  const used = new Set<Binding>();
  const narrowed = bindings.map((binding) => {
    const against = negated.filter(({ slot }) => slot === binding.slot);
    const left = binding.readings.filter((value) => !against.some((exclusion) => holds(exclusion, value)));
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
  const offered = scope.run?.doubts[slot] ?? slotAt(scope.slots, slot)?.options?.map(({ id }) => id) ?? [];
  const readings = offered.filter((value) => !holds(negated, value));
  const current = currentOf(scope, negated.slot);
  // Once all that it might have become is ruled out, a value stays as it was.
  const isSettled = scope.run?.doubts[slot] && readings.length === 0;
  if (current !== undefined && !holds(negated, current))
    return isSettled ? [{ type: "set", quote, slot, value: { readings: [current] } }] : [];
  const cleared: RunProposal[] = current === undefined ? [] : [{ type: "clear", quote, slot }];
  const isNarrowed = readings.length > 0 && readings.length < offered.length;
  return isNarrowed ? [...cleared, { type: "set", quote, slot, value: { readings, isDoubtful: true } }] : cleared;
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
  const article = slots[item.slot]?.catalog && (reading.before("article", item) ?? reading.before("oneOf", item, 2));
  if (!slot || !article) return undefined;
  return { ...article, slot, fits: new Map(), readings: [1], confidence: "sure", phrase: article, counts: item };
}

/** Where a flow has no list, items in separate clauses are separate requests. They share all but their counts. */
function splitByItem(reading: Reading, bindings: readonly Binding[], slots: Slots): Binding[][] {
  const items = bindings.filter((one) => slots[one.slot]?.catalog && one.confidence === "sure" && !one.isNarrowed);
  const starts = [...new Set(items.map((item) => reading.clauseOf(item).start))];
  const [first, last] = [items[0], items.at(-1)];
  const isList = first && last && starts.length > 1 && items.every(({ slot }) => slot === first.slot);
  if (!isList || isCorrectedBetween(reading, first, last)) return [[...bindings]];

  const wanted = bindings.filter(({ counts }) => !counts?.isNarrowed);
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? Number.POSITIVE_INFINITY;
    const own = wanted.filter((one) => (index === 0 || one.start >= start) && one.start < end);
    const isShared = ({ slot }: Binding) => slots[slot]?.kind !== "number" && !own.some((one) => one.slot === slot);
    return [...own, ...wanted.filter(isShared)];
  });
}

/** The proposals for the slots that are no lists, request by request. An article counts only where nothing else does. */
export function proposeRequests(reading: Reading, bindings: readonly Binding[], scope: Scope): RunProposal[][] {
  const plain = bindings.filter(({ slot }) => Object.hasOwn(scope.slots, slot));
  return splitByItem(reading, plain, scope.slots).map((group) => {
    const wanted = group.filter(({ confidence }) => confidence !== "negated");
    const [one] = wanted.flatMap((item) => countByArticle(reading, item, scope.slots) ?? []);
    const isOpen = one && currentOf(scope, one.slot) === undefined && !group.some(({ slot }) => slot === one.slot);
    return proposeValues(reading, isOpen ? [one, ...group] : group, scope);
  });
}
