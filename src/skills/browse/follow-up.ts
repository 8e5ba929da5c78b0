import type { Entity } from "../../agent/slots/slot.ts";
import { beyond, EVERYTHING, type Finder, type Hits, nameWords } from "./finder.ts";
import type { Topic } from "./inquiry.ts";
import type { Question } from "./read-question.ts";
import type { Search } from "./search-tool.ts";

/** The words with each in turn left out, since "in blue" replaces a word and nothing says which. The noun stays. */
const variations = (words: readonly string[]) => words.slice(0, -1).map((_, at) => words.toSpliced(at, 1));

const sharedWords = (items: readonly Entity[]) =>
  items.map(nameWords).reduce((shared, words) => shared.filter((word) => words.includes(word)));

/** New limits replace the old ones on their field. */
function refine(old: Search, { words, exclude, filters, sort, limit }: Search): Search {
  const kept = old.filters.filter(({ field }) => !filters.some((filter) => filter.field === field));
  return {
    words,
    exclude: [...old.exclude.filter((word) => !words.includes(word)), ...exclude],
    filters: [...kept, ...filters],
    sort: sort ?? old.sort,
    limit,
  };
}

/** "Anything cheaper?": first among an item's variants, then among its kind. The nearest come first. */
async function outdo({ comparative }: Question, own: Search, { items, search }: Topic, finder: Finder) {
  const rows =
    search && items.length > 1
      ? (await finder.find(search))?.items.filter(({ id }) => items.some((item) => item.id === id))
      : await finder.rowsOf(items.slice(0, 1));
  const [row] = rows ?? [];
  const limit = comparative && rows && beyond(rows, comparative);
  if (!row || !limit) return undefined;
  const sort = { field: limit.field, order: limit.op === "<" ? "desc" : "asc" } as const;
  const base = refine(search ?? EVERYTHING, { ...own, filters: [...own.filters, limit], sort });
  const name = nameWords(row);
  const scopes = finder.kindIn(own.words)
    ? [[]]
    : [search?.words ?? name.slice(name.length > 1 ? 1 : 0), finder.kindOf(row)];
  return finder.first(scopes.map((words) => ({ ...base, words: [...own.words, ...words] })));
}

/** "And the most expensive?" after one item: the nearest set that holds others too, since one item has no rank. */
async function rank(own: Search, item: Entity, { search }: Topic, finder: Finder): Promise<Hits | undefined> {
  const among = (old: Search) => finder.find({ ...refine(old, own), words: old.words });
  const isSeveral = (hits: Hits | undefined) => hits && hits.total > 1;
  for (const old of search ? [search, { ...search, filters: [] }] : []) {
    const hits = await among(old);
    if (isSeveral(hits)) return hits;
  }
  const [row] = await finder.rowsOf([item]);
  if (!row) return undefined;
  const [variants] = variations(nameWords(item));
  for (const words of [...(variants && !search ? [variants] : []), finder.kindOf(row)]) {
    const hits = await among({ ...EVERYTHING, words });
    // Whoever has named a kind still means it, even if it has one item.
    if (isSeveral(hits) || (search && finder.kindIn(search.words) === words[0] && search.words.length === 1))
      return hits;
  }
  return finder.find(own);
}

/** Runs a question's own search, completed from the topic where the question leans on it. */
export async function inContext(
  question: Question,
  own: Search,
  topic: Topic,
  finder: Finder,
): Promise<Hits | undefined> {
  const { cues, comparative } = question;
  const sort = comparative ? { field: comparative.field, order: comparative.order } : null;
  const leans = cues.has("pronoun") || cues.has("ellipsis") || (cues.has("variant") && !cues.has("range"));
  if (topic.items.length === 0 && !topic.search) {
    const isDangling = cues.has("pronoun") || (comparative && own.words.length === 0);
    return isDangling ? undefined : finder.find({ ...own, sort: own.sort ?? sort });
  }
  const [kind, [item]] = [finder.kindIn(own.words), topic.items];
  const isOtherKind = kind && item && finder.kindIn([...nameWords(item), ...(topic.search?.words ?? [])]) !== kind;
  if (comparative && !isOtherKind) return outdo(question, own, topic, finder);
  if (comparative) return finder.find({ ...own, sort });
  const isBare = own.words.length + own.filters.length + own.exclude.length === 0 && !cues.has("range");
  if (question.superlative && isBare && item && topic.items.length === 1) return rank(own, item, topic, finder);

  const isAboutItem = !topic.search || (cues.has("pronoun") && topic.items.length === 1);
  const old = isAboutItem ? { ...EVERYTHING, words: sharedWords(topic.items) } : (topic.search ?? EVERYTHING);
  const refined = refine(old, own);
  // "And chairs?" keeps the limits, and "do you have chairs?" starts afresh.
  const afresh = cues.has("ellipsis") ? { ...refined, exclude: own.exclude } : own;
  if (kind || (own.words.length > 0 && !leans) || cues.has("range")) return finder.find(afresh);

  const shorter = variations(old.words);
  // One item has no cheapest, so its variants are meant.
  const isRanked = isAboutItem && topic.items.length === 1 && own.words.length === 0;
  const scopes = isRanked
    ? [...shorter.slice(0, 1), old.words]
    : [old.words, ...(own.words.length > 0 ? shorter.slice(0, 3) : [])];
  const searches = scopes.map((words) => ({ ...refined, words: [...own.words, ...words] }));
  const mayBeNoun = own.words.length > 0 && !cues.has("pronoun") && !cues.has("variant");
  return finder.first(mayBeNoun ? [...searches, afresh] : searches);
}

/** For a search that found nothing: those nearest to its one limit, or else those without its first word. */
export async function nearest({ search }: Hits, finder: Finder): Promise<Hits | undefined> {
  const [limit] = search.filters;
  if (search.words.length === 0 && !limit) return undefined;
  const filters = search.filters.filter(({ field }) => field !== limit?.field);
  const order = limit?.op.startsWith(">") ? "desc" : "asc";
  const isOneLimit = limit && limit.op !== "=" && filters.length === search.filters.length - 1;
  const hits = await finder.first([
    ...(isOneLimit ? [{ ...search, filters, sort: { field: limit.field, order } as const }] : []),
    ...(search.words.length > 1 ? [{ ...search, words: search.words.slice(1) }] : []),
  ]);
  return hits?.total ? hits : undefined;
}
