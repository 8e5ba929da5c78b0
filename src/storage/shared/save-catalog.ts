import type { Catalog, CatalogItem } from "../../agent/catalog.ts";
import { indexWords } from "../../turn/listed-catalogs.ts";
import { bucketOf, canHaveTypo } from "./catalog-words.ts";
import { chunksOf } from "./chunks.ts";

/** Adds these items to a catalog in D1, or replaces those with the same ids. All are saved or none. */
export async function saveCatalog(db: D1Database, { name }: Catalog, items: readonly CatalogItem[]): Promise<void> {
  const vocabulary = new Set<string>();
  const rows = items.map((item) => {
    const words = [[item.name, ...(item.aliases ?? [])], [item.description ?? ""]].map(indexWords);
    for (const word of words.flat().filter(canHaveTypo)) vocabulary.add(word);
    return [item.id, item, ...words.map((list) => list.join(" "))];
  });

  const saveItems = db.prepare(`
    insert into catalog_items (catalog, id, item, name_words, other_words)
    select ?1, value ->> 0, value -> 1, value ->> 2, value ->> 3 from json_each(?2) where true
    on conflict (catalog, id) do update
    set item = excluded.item, name_words = excluded.name_words, other_words = excluded.other_words`);
  const saveWords = db.prepare(`
    insert or ignore into catalog_words (catalog, bucket, word) select ?1, value ->> 0, value ->> 1 from json_each(?2)`);
  const statements = [
    ...chunksOf(rows).map((chunk) => saveItems.bind(name, chunk)),
    ...chunksOf([...vocabulary].map((word) => [bucketOf(word), word])).map((chunk) => saveWords.bind(name, chunk)),
  ];
  if (statements.length > 0) await db.batch(statements);
}
