import { and, eq, inArray, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { CatalogItem, CatalogStore } from "../../agent/catalog.ts";
import { isTypoOf } from "../../values/similar.ts";
import { bucketOf, canHaveTypo } from "./catalog-words.ts";
import { catalogItems, catalogWords } from "./schema.ts";

const MAX_RESULTS = 40;

/** A statement takes at most 100 parameters, so a list travels as one. */
const each = (values: readonly string[]) => sql`(select value from json_each(${JSON.stringify(values)}))`;

export function d1Catalogs(db: DrizzleD1Database): CatalogStore {
  /** For each word, the catalog's spellings of it. A word that the catalog lacks is left out. */
  async function spellingsOf(catalog: string, words: readonly string[]): Promise<string[][]> {
    const buckets = words
      .filter(canHaveTypo)
      .flatMap((word) => [-1, 0, 1].map((by) => bucketOf(word, word.length + by)));
    const rows = await db
      .select({ word: catalogWords.word })
      .from(catalogWords)
      .where(and(eq(catalogWords.catalog, catalog), inArray(catalogWords.bucket, each(buckets))));
    const known = rows.map(({ word }) => word);
    return words
      .map((word) => (!canHaveTypo(word) || known.includes(word) ? [word] : known.filter((k) => isTypoOf(word, k))))
      .filter(({ length }) => length > 0);
  }

  async function match(catalog: string, query: string): Promise<CatalogItem[]> {
    const rows = await db.all<{ item: string }>(sql`
      select item from (
        select rowid, bm25(catalog_search, 10, 1) as score from catalog_search where catalog_search match ${query}
      ) as found cross join ${catalogItems} on ${catalogItems.row} = found.rowid
      where ${catalogItems.catalog} = ${catalog} order by score, found.rowid limit ${MAX_RESULTS}`);
    return rows.map(({ item }) => JSON.parse(item));
  }

  return {
    async get({ name }, ids) {
      const rows = await db
        .select({ item: catalogItems.item })
        .from(catalogItems)
        .where(and(eq(catalogItems.catalog, name), inArray(catalogItems.id, each(ids))));
      return rows.map(({ item }) => item);
    },

    async search({ name }, words) {
      // Folded words hold only letters and digits, so quoting them leaves no FTS5 syntax.
      const terms = (await spellingsOf(name, words)).map(
        (spellings) => `(${spellings.map((w) => `"${w}"`).join(" OR ")})`,
      );
      if (terms.length === 0) return [];
      const named = await match(name, `name_words: (${terms.join(" AND ")})`);
      return named.length > 0 ? named : match(name, terms.join(" OR "));
    },
  };
}
