import { languages } from "../languages/index.ts";
import type { Comparison } from "../languages/sections/browsing.ts";
import { majorUnitsOf } from "../values/format.ts";
import { weakMemoize } from "../values/memoize.ts";
import { isSlipOf } from "../values/similar.ts";
import { foldedWordsOf } from "../values/words.ts";
import type { CatalogItem } from "./catalog-item.ts";
import { namesOf } from "./catalog-item.ts";

/** `field` is "price", in major units, or an attribute, in its own unit. An item without the field passes no filter. */
export type Filter = { field: string; op: Comparison | "=" | "!="; value: number | string };
export type Sort = { field: string; order: "asc" | "desc" };

/** A question to a catalog. `runQuery` defines what it means, and D1 gives the same answers. */
export type CatalogQuery = {
  /** Folded and in the singular. An item must hold them all. */
  words?: readonly string[] | undefined;
  excluded?: readonly string[] | undefined;
  filters?: readonly Filter[] | undefined;
  /** Leaves out items that have no number there. Equals, and all without a sort, keep the catalog's order. */
  sort?: Sort | undefined;
  limit?: number | undefined;
};

/** A word is looked for in names and aliases, and only if none holds it in descriptions. */
export type WordPlace = "name" | "description";

export type QueryResult<Item = CatalogItem> = {
  /** How many items fit. Counting stops at `MAX_TOTAL`. */
  total: number;
  items: Item[];
  /** Where the catalog has each of the words. One that it lacks is left out. */
  places: Record<string, WordPlace>;
};

export const MAX_TOTAL = 500;
export const DEFAULT_LIMIT = 20;
/** Longer text is prose, and no value to filter by. The triggers on `catalog_facts` hold the same figure. */
export const MAX_TEXT_LENGTH = 32;

/** The words to find an item by. A search comes in the singular of its language, so each pack's is there. */
export function indexWords(texts: readonly string[]): string[] {
  const words = texts.flatMap(foldedWordsOf);
  return [...new Set(words.flatMap((word) => languages.map(({ dialog }) => dialog.singular(word))))];
}

export const wordsOfItem = weakMemoize(
  (item: Pick<CatalogItem, "name" | "names" | "aliases" | "description">): Record<WordPlace, string[]> => ({
    name: indexWords(namesOf(item)),
    description: indexWords([item.description ?? ""]),
  }),
);

/** A word as it is, if the catalog knows it, or else what it may be a slip for. */
export const spellingsAmong = (known: readonly string[], word: string): string[] =>
  known.includes(word) ? [word] : known.filter((other) => isSlipOf(word, other));

/** An imported cell is text, so "12.5" counts as a number. */
export function comparable(value: unknown): number | string | undefined {
  if (typeof value !== "string") return typeof value === "number" ? value : undefined;
  if ([...value].length > MAX_TEXT_LENGTH) return undefined;
  return /^\d+(\.\d*)?$/.test(value) ? Number(value) : value;
}

export function fieldOf({ price, attributes }: CatalogItem, field: string): number | string | undefined {
  return field === "price" ? price && majorUnitsOf(price) : comparable(attributes?.[field]);
}

function passes(item: CatalogItem, { field, op, value }: Filter): boolean {
  const [own, wanted] = [fieldOf(item, field), comparable(value)];
  if (own === undefined || wanted === undefined) return false;
  if (op === "=" || op === "!=") return (own === wanted) === (op === "=");
  if (typeof own !== "number" || typeof wanted !== "number") return false;
  return { "<": own < wanted, "<=": own <= wanted, ">=": own >= wanted, ">": own > wanted }[op];
}

/** Runs a query over items in memory. */
export function runQuery<Item extends CatalogItem>(items: readonly Item[], query: CatalogQuery): QueryResult<Item> {
  const { words = [], excluded = [], filters = [], sort, limit = DEFAULT_LIMIT } = query;
  const places: QueryResult["places"] = {};
  function holders(word: string): Set<Item> {
    const spellings = spellingsAmong(
      items.flatMap((item) => Object.values(wordsOfItem(item)).flat()),
      word,
    );
    for (const place of ["name", "description"] as const) {
      const found = items.filter((item) => wordsOfItem(item)[place].some((own) => spellings.includes(own)));
      if (found.length === 0) continue;
      places[word] = place;
      return new Set(found);
    }
    return new Set();
  }

  const [wanted, unwanted] = [words.map(holders), excluded.map(holders)];
  const found = items.filter(
    (item) =>
      wanted.every((set) => set.has(item)) &&
      !unwanted.some((set) => set.has(item)) &&
      filters.every((filter) => passes(item, filter)) &&
      (!sort || typeof fieldOf(item, sort.field) === "number"),
  );
  if (sort) {
    const rank = (item: Item) => Number(fieldOf(item, sort.field)) * (sort.order === "asc" ? 1 : -1);
    found.sort((a, b) => rank(a) - rank(b));
  }
  return { total: Math.min(found.length, MAX_TOTAL), items: found.slice(0, limit), places };
}
