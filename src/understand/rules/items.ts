import type { Catalog } from "../../agent/catalog.ts";
import type { CatalogItem, Named } from "../../agent/catalog-item.ts";
import type { Entity, SlotMatch } from "../../agent/slots/slot.ts";
import { entityOf } from "../../agent/slots/slot.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import { contains, type Span, spansWithin } from "../../values/span.ts";
import type { Word } from "../../values/words.ts";
import type { Context, Scope } from "../context.ts";
import { byPrice } from "./by-price.ts";
import { findMentions, type Mention, stemsOf } from "./mentions.ts";
import { type Nearby, nearbyItems } from "./nearby.ts";
import type { Reading } from "./reading.ts";

const MAX_SEARCHES = 20;
const MAX_SEARCH_WORDS = 12;
export const MAX_READINGS = 30;

const isAmong = (items: readonly Named[], { id }: Named) => items.some((item) => item.id === id);

/** The words to look up together: clause by clause, and only those left that could be a name. */
function searchesIn(reading: Reading, within: Span): Word[][] {
  const { clauses, values } = reading.parsed;
  const words = reading.fork(values).rest(within);
  // Looked up together, "a lamp other than brass" would find only the brass one.
  const cuts = [...clauses, ...reading.cuesOf("negation")].sort((a, b) => a.start - b.start);
  return cuts.flatMap(({ start }, index) => {
    const clause = spansWithin(words, { start, end: cuts[index + 1]?.start ?? within.end });
    return [...Map.groupBy(clause, (_, at) => Math.floor(at / MAX_SEARCH_WORDS)).values()];
  });
}

/** The words past the last search that a message gets. Any of them may name an item. */
export const unsearchedWords = (reading: Reading, within: Span): Word[] =>
  searchesIn(reading, within).slice(MAX_SEARCHES).flat();

export async function searchItems(reading: Reading, within: Span, catalog: Catalog, { catalogs }: Context) {
  const { singular } = reading.parsed.situation.language.dialog;
  const searches = searchesIn(reading, within)
    .slice(0, MAX_SEARCHES)
    .map((words) => words.map(({ text }) => singular(text)));
  return (await Promise.all(searches.map((words) => catalogs.search(catalog, words)))).flat();
}

/** The items that memory knows some words to mean, as long as the catalog still has them. */
async function taughtItems(reading: Reading, within: Span, catalog: Catalog, { catalogs }: Context) {
  const taught = reading.parsed.recalled.map(async ({ meaning, start, end }) => {
    const isItem = meaning.kind === "item" && meaning.catalog === catalog.name && contains(within, { start, end });
    return { start, end, readings: isItem ? (await catalogs.get(catalog, [meaning.id])).map(entityOf) : [] };
  });
  return (await Promise.all(taught)).filter(({ readings }) => readings.length > 0);
}

/**
 * "This one" and "two of these" name the item on the page, where an item is wanted. "This order" and "this is urgent"
 * go on to say what they mean.
 */
function pointedItems(reading: Reading, within: Span, item: Entity, isWanted: boolean): SlotMatch<Entity>[] {
  const { values } = reading.parsed;
  const [words, unexplained] = [reading.fork([reading.whole], false).fork(values), reading.fork(values)];
  return reading.cuesOf("demonstrative", within).flatMap((cue) => {
    const clause = reading.clauseOf(cue);
    const isQualifying = words.rest(clause).some((word) => reading.isJustBefore(cue, word));
    const saysMore = unexplained.rest({ start: cue.end, end: clause.end }).length > 0;
    const isMeant = isWanted || reading.has(["another", "instead"], clause);
    return isMeant && !isQualifying && !saysMore ? { ...cue, readings: [item] } : [];
  });
}

/** The items that differ from one under discussion only in the words said: "make it walnut". */
function variantsOf(reading: Reading, { items, stems, hasNoun }: Mention, of: Named): Named[] {
  const kept = stemsOf(reading.parsed, of.name);
  return items.filter(({ name }) => {
    const unsaid = stemsOf(reading.parsed, name).filter((stem) => !stems.includes(stem));
    return unsaid.every((stem) => kept.includes(stem)) && unsaid.length * 2 + Number(!hasNoun) > kept.length;
  });
}

/** What the conversation makes of a mention: an item on screen, one under discussion, or a variant of that. */
function inContext(reading: Reading, mention: Mention, { listed, current, isOwn }: Nearby): Named[] | undefined {
  const isNew = reading.before("article", mention) && !reading.has("correction");
  // "The desk" is the one that was talked of, and "a desk" is any.
  const isKnown = isOwn ? !isNew : reading.before("determiner", mention);
  const same = mention.items.filter((item) => isAmong(current, item));
  const variants = same.length > 0 && mention.hasNoun ? [] : current.map((item) => variantsOf(reading, mention, item));
  const onScreen = mention.items.filter((item) => isAmong(listed, item));
  return [onScreen, isKnown ? same : [], ...variants].find(({ length }) => length > 0);
}

/** A mention without a noun narrows its neighbour: "two chairs, one black and one white", "the oak and the walnut desk". */
function matchesOf(reading: Reading, mentions: Mention[], nearby: Nearby, isAsked: boolean): SlotMatch<Named>[] {
  const matches: SlotMatch<Named>[] = [];
  for (const [index, mention] of mentions.entries()) {
    const { start, end, items, hasNoun, inexact } = mention;
    const add = (readings: Named[], isInexact = inexact) =>
      matches.push({ start, end, readings, isModifier: !hasNoun, isInexact });
    const parent = mentions.slice(0, index).findLast((other) => other.hasNoun);
    const shared = items.filter((item) => isAmong(parent?.items ?? [], item));
    const sibling = parent ?? mentions.slice(index).find((other) => other.hasNoun);
    const [item, other] = sibling?.items ?? [];
    const alike = item && !other ? variantsOf(reading, mention, item) : [];
    const known = inContext(reading, mention, nearby);
    // With nothing to go by, "for the office" is no office chair.
    const isStray = mention.isOnlyTypo || sibling || reading.before("preposition", mention, 2);

    if (hasNoun) add(known ?? items);
    else if (shared.length > 0) {
      const narrowed = matches.findLast(({ isModifier }) => !isModifier);
      if (narrowed && !reading.before("negation", mention, 2)) narrowed.isNarrowed = true;
      add(shared, false);
    } else if (alike.length > 0) add(alike);
    else if (known) add(known);
    else if (isAsked || !isStray) add(items, inexact || !isAsked);
  }
  return matches;
}

/** Where a stretch of the message names items of a catalog. */
export async function findItems(
  given: Reading,
  within: Span,
  catalog: Catalog,
  { context, run, isRequest }: Pick<Scope, "context" | "run"> & { isRequest?: boolean },
  isAsked = false,
): Promise<SlotMatch<Entity>[]> {
  const taught = await taughtItems(given, within, catalog, context);
  const reading = given.fork(taught);
  const { viewed } = context;
  const pointed = viewed?.catalog === catalog ? pointedItems(given, within, viewed.item, isRequest || isAsked) : [];
  const nearby = nearbyItems(catalog, context, run);
  const pool = new Map<string, CatalogItem>([...nearby.current, ...nearby.listed].map((item) => [item.id, item]));
  const mentionsWith = (found: readonly CatalogItem[]) => {
    for (const item of found) pool.set(item.id, item);
    return findMentions(reading, within, [...pool.values()]);
  };
  const first = mentionsWith(await searchItems(reading, within, catalog, context));
  // "Black desk" finds only a black desk lamp, so the last word is looked up alone, to see whether it is a noun.
  const heads = first.filter(({ hasNoun, stems }) => !hasNoun && stems.length > 1).map(({ stems }) => stems.slice(-1));
  const more = await Promise.all(heads.map((head) => context.catalogs.search(catalog, head)));
  const matches = matchesOf(reading, more.length > 0 ? mentionsWith(more.flat()) : first, nearby, isAsked);

  const ranked = await byPrice(reading, within, matches, { catalog, nearby, catalogs: context.catalogs });
  const found = ranked.map((match) => ({ ...match, readings: match.readings.slice(0, MAX_READINGS).map(entityOf) }));
  return [...taught, ...pointed, ...found].sort((a, b) => a.start - b.start);
}

/** Where it names some fixed options. "A car" does not choose "Small car", though no other option says "car". */
export function findOptions(reading: Reading, within: Span, options: readonly Named[], isAsked: boolean) {
  const { words, situation } = reading.parsed;
  const named = options.map((one) => ({ ...one, aliases: [situation.translate(one.name), ...(one.aliases ?? [])] }));
  // A name that holds a negation is found whole, so that it does not negate itself: "no longer needed".
  const phrases = named.flatMap((one) => [one.name, ...one.aliases].map((text) => [text, one] as const));
  const whole = phraseFinder(phrases)(spansWithin(words, within))
    .filter((match) => reading.has(["negation", "without"], match) && reading.quote(match).includes(" "))
    .map(({ meanings, ...span }): SlotMatch<Named> => ({ ...span, readings: meanings }));
  const mentions = findMentions(reading.fork(whole), within, named)
    .filter(({ isOnlyTypo, isOnlyNoun }) => isAsked || !(isOnlyTypo || isOnlyNoun))
    .map(({ start, end, items, inexact }) => ({ start, end, readings: items, isInexact: inexact }));
  return [...whole, ...mentions];
}
