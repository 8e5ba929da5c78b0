import { isTypoOf } from "../values/similar.ts";
import type { CatalogStore } from "./catalog.ts";
import type { CatalogItem } from "./catalog-item.ts";
import { runQuery, wordsOfItem } from "./catalog-query.ts";

const isAmong = (known: readonly string[], word: string) => known.some((own) => isTypoOf(word, own));

function searchListed(items: readonly CatalogItem[], words: readonly string[]): CatalogItem[] {
  const hits = items.map((item) => {
    const { name, description } = wordsOfItem(item);
    return { item, count: words.filter((word) => isAmong(name, word) || isAmong(description, word)).length };
  });
  return hits
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ item }) => item);
}

/** A store's catalogs, together with those that an agent lists in code. */
export function withListedCatalogs(store: CatalogStore): Required<Pick<CatalogStore, "get" | "search" | "query">> {
  return {
    get: async (catalog, ids) => catalog.items?.filter(({ id }) => ids.includes(id)) ?? store.get(catalog, ids),
    search: async (catalog, words) =>
      catalog.items ? searchListed(catalog.items, words) : store.search(catalog, words),
    async query(catalog, query) {
      if (catalog.items) return runQuery(catalog.items, query);
      if (!store.query) throw new Error(`The store of the catalog "${catalog.name}" runs no queries.`);
      return store.query(catalog, query);
    },
  };
}
