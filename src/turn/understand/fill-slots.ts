import type { CatalogItem, CatalogStore } from "../../agent/catalog.ts";
import type { RunCommand } from "../../agent/commands.ts";
import type { Fact } from "../../agent/say.ts";
import { labelOf, type Slots } from "../../agent/slot.ts";
import { canonical, type Json } from "../../values/json.ts";
import type { PhraseMatch } from "../../values/phrase-finder.ts";
import { contains, overlaps, type Span } from "../../values/span.ts";
import { findOffers, type Offer, type Target } from "./offers.ts";
import type { Reading } from "./reading.ts";
import { readBareNames, slotNamesIn } from "./slot-names.ts";

const MAX_NAMES = 16;

/** How many unknown words a clause may hold before a value in it might be about something else. */
const TOLERATED_REST: Partial<Record<Offer["kind"], number>> = { number: 0, money: 2, date: 2, time: 2 };

/** A value that the message holds and that may be meant for a slot. A model can point at it. */
export type Loose = { slot: string; value: Json; label: Fact; description?: string };

export interface Filling {
  /** Usually one list. "2 desks and 3 chairs" gives two, for a run each. */
  groups: RunCommand[][];
  loose: Loose[];
  /** The slots whose values the customer asks to hear again. */
  recalled: string[];
}

type Placed = Offer & { slot: string; values: Json[] };

/** Gives each value in a stretch of the message to the slot that it is for, where the rules can tell. */
export async function fillSlots(
  reading: Reading,
  within: Span,
  target: Target,
  catalogs: CatalogStore,
): Promise<Filling> {
  const names = slotNamesIn(reading, target.slots)
    .filter((name) => contains(within, name) && reading.isFree(name))
    .slice(0, MAX_NAMES);
  for (const name of names) reading.explain(name);
  const { offers, described } = await findOffers(reading, within, target, catalogs);
  for (const offer of offers) reading.explain(offer);

  const placed: Placed[] = [];
  const unsure: Offer[] = [];
  for (const offer of offers) {
    if (offer.kind === "name" && reading.follows("negation", offer, 2)) continue;
    const named = nameOf(reading, offer, names);
    const slot = named ?? slotFor(offer, target, placed, offers);
    const isLimit =
      reading.follows("bound", offer, 1) && !names.some(({ end }) => end === offer.start - 1) && offer.fits.size === 1;
    if (slot && !isLimit && (named || isSure(reading, offer, slot, target, offers))) {
      placed.push({ ...offer, slot, values: offer.fits.get(slot) ?? [] });
    } else unsure.push(offer);
  }
  for (const offer of unsure) reading.explain(offer, false);

  const groups = splitByItem(reading, withoutPassingMentions(reading, placed)).map((group) => [
    ...countByArticle(reading, group, target),
    ...commandsFor(reading, group),
  ]);
  const { changes, recalled } = readBareNames(reading, names, placed, target);
  groups[0]?.push(...changes);
  return {
    groups,
    recalled,
    loose: looseOf(
      unsure.filter((offer) => !isRuledOut(reading, offer)),
      described,
      target.slots,
    ),
  };
}

/** The slot whose name stands nearest before the value in its clause, or else right after it: "3 people". */
function nameOf(reading: Reading, offer: Offer, names: readonly PhraseMatch<string>[]): string | undefined {
  const fitting = (name: PhraseMatch<string>) => name.meanings.filter((slot) => offer.fits.has(slot));
  const near = names.filter((name) => fitting(name).length === 1 && overlaps(reading.clauseOf(offer), name));
  const name =
    near.find(({ start }) => start === offer.end + 1 && offer.kind === "number") ??
    near.findLast(({ end }) => end <= offer.start);
  return name && fitting(name)[0];
}

function slotFor(
  offer: Offer,
  { run, asked }: Target,
  placed: readonly Placed[],
  offers: readonly Offer[],
): string | undefined {
  const slots = [...offer.fits.keys()];
  const untaken = slots.filter((slot) => !placed.some((other) => other.slot === slot));
  const empty = untaken.filter((slot) => run?.slots[slot] === undefined);
  // As many values as slots go to them in order: "January 8 to 11".
  const peers = offers.filter((other) => other.start >= offer.start && slots.every((slot) => other.fits.has(slot)));
  const inOrder = [empty, untaken].find(({ length }) => length === peers.length && slots.length > 1);
  const askedFor = untaken.find((slot) => asked.includes(slot));
  return (
    (peers.length > 1 ? inOrder?.[0] : undefined) ??
    askedFor ??
    [slots, empty].find(({ length }) => length === 1)?.[0] ??
    inOrder?.[0]
  );
}

function isSure(reading: Reading, offer: Offer, slot: string, target: Target, offers: readonly Offer[]): boolean {
  const clause = reading.clauseOf(offer);
  const rest = reading.rest(clause).length;
  if (reading.follows("negation", offer, 4)) return false;
  if (rest > 0 && offer.isFaint && !target.asked.includes(slot)) return false;
  if (rest === 0 || (target.isRequest && offer.kind === "name")) return true;
  if (target.asked.includes(slot)) return !clause.isQuestion || offer.kind === "name";
  // "Can it come on the 10th?"
  if (rest === 1 && (offer.kind === "date" || offer.kind === "time")) return true;
  if (target.run?.slots[slot] !== undefined)
    return rest <= 2 && reading.has("correction", clause) && !clause.isQuestion;

  const countsAnItem = offers.some(
    (next) =>
      next.kind === "name" &&
      next.start > offer.start &&
      reading.rest({ start: offer.end, end: next.start }).length === 0,
  );
  return (offer.kind === "number" && countsAnItem) || rest <= (TOLERATED_REST[offer.kind] ?? Number.POSITIVE_INFINITY);
}

const isRuledOut = (reading: Reading, offer: Span) =>
  reading.follows("negation", offer, 4) || reading.follows("bound", offer, 1);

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

const MAX_DESCRIBED = 5;

function looseOf(unsure: readonly Offer[], described: ReadonlyMap<string, CatalogItem[]>, slots: Slots): Loose[] {
  const given = unsure.flatMap(({ fits }) =>
    [...fits].flatMap(([slot, [value, other]]) =>
      value !== undefined && other === undefined ? [{ slot, value, label: labelOf(slots[slot], value) }] : [],
    ),
  );
  const listed = [...described].flatMap(([slot, items]) =>
    items
      .slice(0, MAX_DESCRIBED)
      .map(({ id, name, description = name }) => ({ slot, value: { id, name }, label: name, description })),
  );
  return [...given, ...listed];
}
