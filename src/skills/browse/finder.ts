import type { Catalog } from "../../agent/catalog.ts";
import type { Sort } from "../../agent/catalog-query.ts";
import type { Entity } from "../../agent/slots/slot.ts";
import type { Language } from "../../languages/index.ts";
import { majorUnitsOf } from "../../values/format.ts";
import { foldedWordsOf } from "../../values/words.ts";
import { categorise, isColour } from "./categorise.ts";
import { MAX_ROWS, type Row, type Search, type SearchFilter, type SearchResult } from "./search-tool.ts";

export type Hits = SearchResult & { search: Search };

export const EVERYTHING: Search = { words: [], exclude: [], filters: [], sort: null, limit: null };

/** A search costs a few subrequests, of which a turn has 50. */
const MAX_SEARCHES = 6;

export const nameWords = ({ name }: Entity): string[] => foldedWordsOf(name).slice(0, 8);

export function amountOf(row: Row, field: string): number | undefined {
  const value = field === "price" ? row.price && majorUnitsOf(row.price) : row[field];
  return typeof value === "number" ? value : undefined;
}

/** The limit that leaves what is cheaper, or wider, than all of these. */
export function beyond(rows: readonly Row[], { field, order }: Sort): SearchFilter | undefined {
  const amounts = rows.flatMap((row) => amountOf(row, field) ?? []);
  if (amounts.length === 0) return undefined;
  return order === "asc"
    ? { field, op: "<", value: Math.min(...amounts), unit: null }
    : { field, op: ">", value: Math.max(...amounts), unit: null };
}

/** The searches for one question. */
export class Finder {
  readonly #catalog: Catalog;
  readonly #language: Language;
  readonly #read: (search: Search) => Promise<SearchResult | undefined>;
  readonly #searches = new Map<string, Promise<SearchResult | undefined>>();

  constructor(catalog: Catalog, language: Language, read: (search: Search) => Promise<SearchResult | undefined>) {
    this.#catalog = catalog;
    this.#language = language;
    this.#read = read;
  }

  /** Undefined if the lookup failed, or the catalog cannot account for a word. */
  async find(given: Partial<Search>): Promise<Hits | undefined> {
    const search = { ...EVERYTHING, ...given };
    const key = JSON.stringify(search);
    if (!this.#searches.has(key) && this.#searches.size < MAX_SEARCHES) this.#searches.set(key, this.#read(search));
    const result = await this.#searches.get(key);
    const [wanted, unwanted] = [this.#split(search.words), this.#split(search.exclude)];
    const isLacking = (word: string) => wanted.words.includes(word) && isColour(word, this.#catalog, this.#language);
    if (!result || result.unknownWords?.some((word) => !isLacking(word))) return undefined;
    if (result.unknownWords) return { total: 0, items: [], search };
    // A description can narrow down a kind, but "a waiting room" is no sofa, and its silence rules nothing out.
    const isDescribed = (word: string) => result.describedWords?.includes(word);
    const isVague = wanted.values.length === 0 && wanted.words.length > 0 && wanted.words.every(isDescribed);
    return isVague || unwanted.words.some(isDescribed) ? undefined : { ...result, search };
  }

  /** The first of these that finds something, or else the first of all. */
  async first(searches: readonly Partial<Search>[]): Promise<Hits | undefined> {
    let empty: Hits | undefined;
    for (const search of searches) {
      const hits = await this.find(search);
      if (!hits || hits.total > 0) return hits ?? empty;
      empty ??= hits;
    }
    return empty;
  }

  /** Items as they are now. A price is never said from memory. */
  async rowsOf(items: readonly Entity[]): Promise<Row[]> {
    const found = await Promise.all(items.map((item) => this.find({ words: nameWords(item), limit: MAX_ROWS })));
    return items.flatMap(({ id }, index) => found[index]?.items.find((row) => row.id === id) ?? []);
  }

  #split(words: readonly string[]) {
    return categorise(words, this.#catalog, this.#language);
  }

  /** The declared kind that some words name. */
  kindIn(words: readonly string[]): string | undefined {
    return this.#split(words).values.find(({ field }) => field === this.#catalog.kind)?.value;
  }

  /** Words for all things of an item's kind. */
  kindOf(row: Row): string[] {
    const declared = row[this.#catalog.kind ?? ""];
    return typeof declared === "string" ? [declared] : nameWords(row).slice(-1);
  }
}
