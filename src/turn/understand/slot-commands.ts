import type { RunCommand } from "../../agent/commands.ts";
import { canonical } from "../../values/json.ts";
import type { Span } from "../../values/span.ts";
import type { Target } from "./offers.ts";
import type { Placed } from "./place-offers.ts";
import type { Reading } from "./reading.ts";

/** The commands for some placed offers: one list for each run that they ask for. */
export function commandsByRun(reading: Reading, placed: readonly Placed[], target: Target): RunCommand[][] {
  const groups = splitByItem(reading, withoutPassingMentions(reading, placed));
  return groups.map((group) => [...countByArticle(reading, group, target), ...commandsFor(reading, group)]);
}

/** Whether a later value replaces an earlier: "2, actually 3", but not "2 lamps, no rush, and 3 chairs". */
function isCorrectedBetween(reading: Reading, earlier: Span, later: Span): boolean {
  const markers = reading.markersOf("correction", { start: earlier.end, end: later.start });
  return markers.some((marker) => reading.rest(reading.clauseOf(marker)).length === 0);
}

/** Beside a clause that plainly names an item, one in a story is not asked for: "the old chairs are falling apart". */
function withoutPassingMentions(reading: Reading, placed: readonly Placed[]): Placed[] {
  const restAround = (offer: Placed) => reading.rest(reading.clauseOf(offer)).length;
  const isOutshone = (offer: Placed) =>
    placed.some((other) => other.kind === "name" && other.slot === offer.slot && restAround(other) === 0);
  return placed.filter((offer) => offer.kind !== "name" || restAround(offer) < 2 || !isOutshone(offer));
}

/** Items named in separate clauses are separate requests. They share what only one of them says, except a number. */
function splitByItem(reading: Reading, placed: readonly Placed[]): Placed[][] {
  const items = placed.filter(({ kind }) => kind === "name");
  const starts = [...new Set(items.map((item) => reading.clauseOf(item).start))];
  const isList = starts.length > 1 && items.every(({ slot }) => slot === items[0]?.slot);
  const [first, last] = [items[0], items.at(-1)];
  if (
    !isList ||
    !first ||
    !last ||
    isCorrectedBetween(reading, first, last) ||
    reading.has("alternative", { start: first.end, end: last.start })
  )
    return [[...placed]];

  const groupOf = (offer: Placed) =>
    Math.max(
      0,
      starts.findLastIndex((start) => start <= offer.start),
    );
  return starts.map((_, index) => {
    const own = placed.filter((offer) => groupOf(offer) === index);
    return [
      ...own,
      ...placed.filter(({ kind, slot }) => kind !== "number" && !own.some((offer) => offer.slot === slot)),
    ];
  });
}

/** "A desk" is one desk, unless a number says otherwise. */
function countByArticle(reading: Reading, placed: readonly Placed[], { slots, run }: Target): RunCommand[] {
  const [slot] = Object.entries(slots).find(([, { countsItem }]) => countsItem) ?? [];
  const hasArticle = placed.some(
    (offer) => offer.kind === "name" && !offer.isFaint && reading.follows("article", offer, 0),
  );
  const isOpen =
    slot &&
    run?.slots[slot] === undefined &&
    !reading.parsed.values.some((value) => value.kind === "number" && reading.isFree(value));
  return isOpen && hasArticle && !placed.some((offer) => offer.slot === slot) ? [{ type: "set", slot, value: 1 }] : [];
}

function commandsFor(reading: Reading, placed: readonly Placed[]): RunCommand[] {
  return [...Map.groupBy(placed, ({ slot }) => slot)].map(([slot, all]): RunCommand => {
    const [first, last] = [all[0], all.at(-1)];
    // "2, actually 3"
    const isCorrected = first && last && isCorrectedBetween(reading, first, last);
    const offers = isCorrected ? [last] : all;
    const values = [
      ...new Map(offers.flatMap(({ values }) => values).map((value) => [canonical(value), value])).values(),
    ];
    const [value] = values;
    const isCertain = value !== undefined && values.length === 1 && !offers.some(({ inexact }) => inexact);
    return isCertain ? { type: "set", slot, value } : { type: "doubt", slot, values };
  });
}
