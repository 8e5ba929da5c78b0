import type { CatalogItem } from "../../agent/catalog-item.ts";
import { runQuery } from "../../agent/catalog-query.ts";
import { copyOf } from "../../values/json.ts";
import { MAX_RESULTS, searchIndex, type WordIndex, type WordQuery } from "./catalog-search.ts";
import { vocabularyInMemory } from "./catalog-vocabulary.ts";
import { canHaveTypo } from "./catalog-words.ts";
import type { ItemStore } from "./catalogs.ts";

export type ItemRow = Record<"item" | "name_words" | "other_words", string>;

/** For each word, the places of the texts that hold it, in order. */
function postingsOf(texts: readonly string[]): Map<string, number[]> {
  const postings = new Map<string, number[]>();
  for (const [place, text] of texts.entries()) {
    for (const word of text.match(/\S+/g) ?? []) postings.get(word)?.push(place) ?? postings.set(word, [place]);
  }
  return postings;
}

function indexOf(rows: readonly ItemRow[], items: readonly CatalogItem[]): WordIndex {
  const named = postingsOf(rows.map((row) => row.name_words));
  const anywhere = postingsOf(rows.map((row) => `${row.name_words} ${row.other_words}`));
  const lengths = items.map(({ name }) => [...name].length);

  function placesOf({ terms, inName }: WordQuery): number[] {
    const postings = inName ? named : anywhere;
    const [first = [], ...others] = terms.map((term) => new Set(term.flatMap((word) => postings.get(word) ?? [])));
    return [...first].filter((place) => others.every((other) => other.has(place))).sort((a, b) => a - b);
  }

  return {
    wordsNear: vocabularyInMemory([...anywhere.keys()].filter(canHaveTypo)),
    async match(queries, rowsPerQuery) {
      const weights = new Map<number, number>();
      for (const query of queries) {
        for (const place of placesOf(query).slice(0, rowsPerQuery))
          weights.set(place, (weights.get(place) ?? 0) + query.weight);
      }
      return [...weights]
        .sort(([a, ofA], [b, ofB]) => ofB - ofA || (lengths[a] ?? 0) - (lengths[b] ?? 0) || a - b)
        .slice(0, MAX_RESULTS)
        .flatMap(([place]) => items[place] ?? []);
    },
  };
}

/** One whole catalog, from its rows in D1's order. It gives D1's answers. What reaches a tool is a copy. */
export function catalogInMemory(rows: readonly ItemRow[]): ItemStore {
  const items = rows.map(({ item }): CatalogItem => JSON.parse(item));
  const byId = new Map(items.map((item) => [item.id, item]));
  const withIds = (ids: Iterable<string>) => [...ids].sort().flatMap((id) => byId.get(id) ?? []);
  const index = indexOf(rows, items);
  return {
    get: async (_, ids) => copyOf(withIds(new Set(ids))),
    list: async (_, limit) => withIds(byId.keys()).slice(0, limit),
    query: async (_, query) => copyOf(runQuery(items, query)),
    search: (_, words) => searchIndex(index, words),
  };
}
