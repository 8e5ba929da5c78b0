import { languages } from "../values/languages/index.ts";
import { isTypoOf } from "../values/similar.ts";
import { wordsOf } from "../values/words.ts";
import type { CatalogItem, CatalogStore } from "./catalog.ts";
import { namesOf } from "./slots/slot.ts";

/** The words to find an item by. A search comes in the singular of its language, so each pack's is there. */
export function indexWords(texts: readonly string[]): string[] {
  const words = texts.flatMap((text) => wordsOf(text).map((word) => word.text));
  return [...new Set(words.flatMap((word) => languages.map(({ dialog }) => dialog.singular(word))))];
}

const indexed = new WeakMap<CatalogItem, string[]>();

function searchListed(items: readonly CatalogItem[], words: readonly string[]): CatalogItem[] {
  const hits = items.map((item) => {
    const known = indexed.get(item) ?? indexWords([...namesOf(item), item.description ?? ""]);
    indexed.set(item, known);
    return { item, count: words.filter((word) => known.some((own) => isTypoOf(word, own))).length };
  });
  return hits
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ item }) => item);
}

/** A store's catalogs, together with those that an agent lists in code. */
export function withListedCatalogs(store: CatalogStore): CatalogStore {
  return {
    get: async (catalog, ids) => catalog.items?.filter(({ id }) => ids.includes(id)) ?? store.get(catalog, ids),
    search: async (catalog, words) =>
      catalog.items ? searchListed(catalog.items, words) : store.search(catalog, words),
  };
}
