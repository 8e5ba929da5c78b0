import { and, eq, inArray, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { CatalogStore } from "../../agent/catalog.ts";
import { MAX_RESULTS, searchIndex, type WordIndex, type WordQuery } from "./catalog-search.ts";
import { vocabularyInD1, type WordsNear } from "./catalog-vocabulary.ts";
import { anyOf } from "./catalog-words.ts";
import { each } from "./chunks.ts";
import { firstLiveRow, liveEdition } from "./import-editions.ts";
import { queryCatalog } from "./query-catalog.ts";
import { catalogItems } from "./schema.ts";

/** What can be read of a catalog's items. */
export type ItemStore = Required<Pick<CatalogStore, "get" | "list" | "query" | "search">>;

const live = (catalog: string) => liveEdition("catalog", catalog);

function inFts({ terms, inName, weight }: WordQuery) {
  const all = terms.map(anyOf).join(" AND ");
  return { text: inName ? `name_words: (${all})` : all, weight };
}

const indexOf = (db: DrizzleD1Database, catalog: string, wordsNear: WordsNear): WordIndex => ({
  wordsNear,
  async match(queries, rowsPerQuery) {
    const rows = await db.all<{ item: string }>(sql`
      select item from json_each(${JSON.stringify(queries.map(inFts))}) as query
      cross join catalog_items on catalog_items.row in (
        select row from catalog_search cross join catalog_items on row = catalog_search.rowid
        where catalog_search match query.value ->> 'text' and catalog_search.rowid >= ${firstLiveRow(catalog)}
          and catalog = ${live(catalog)} limit ${rowsPerQuery})
      group by row order by sum(query.value ->> 'weight') desc, length(item ->> 'name'), row limit ${MAX_RESULTS}`);
    return rows.map(({ item }) => JSON.parse(item));
  },
});

/** Asks D1 each time, for a catalog's words too unless they are given. A conversation reads through `CatalogCache`. */
export function d1Catalogs(db: DrizzleD1Database & { $client: D1Database }, vocabulary?: WordsNear): ItemStore {
  const vocabularyOf = (name: string) => vocabulary ?? vocabularyInD1(db.$client, name);
  const items = () => db.select({ item: catalogItems.item }).from(catalogItems);
  return {
    async get({ name }, ids) {
      const rows = await items().where(and(eq(catalogItems.catalog, live(name)), inArray(catalogItems.id, each(ids))));
      return rows.map(({ item }) => item);
    },

    async list({ name }, limit) {
      // By id, which is the order of the index, so a large catalog is not read to its end.
      const rows = await items()
        .where(eq(catalogItems.catalog, live(name)))
        .orderBy(catalogItems.id)
        .limit(limit);
      return rows.map(({ item }) => item);
    },

    query: ({ name }, query) => queryCatalog(db.$client, name, query, vocabularyOf(name)),
    search: ({ name }, words) => searchIndex(indexOf(db, name, vocabularyOf(name)), words),
  };
}
