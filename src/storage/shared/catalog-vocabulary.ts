import { sql } from "drizzle-orm";
import { bucketOf, bucketsNear } from "./catalog-words.ts";
import { each } from "./chunks.ts";
import { liveEdition, runTogether } from "./import-editions.ts";

/** A catalog's words that are filed with these, or with any that are one typo away. */
export type WordsNear = (words: readonly string[]) => Promise<readonly string[]>;

export const vocabularyInD1 =
  (db: D1Database, catalog: string): WordsNear =>
  async (words) => {
    const [found] = await runTogether<{ word: string }>(db, [
      sql`select word from catalog_words
        where catalog = ${liveEdition("catalog", catalog)} and bucket in ${each(bucketsNear(words))}`,
    ]);
    return found?.results.map(({ word }) => word) ?? [];
  };

export function vocabularyInMemory(vocabulary: readonly string[]): WordsNear {
  const buckets = Map.groupBy(vocabulary, (word) => bucketOf(word));
  return async (words) => [...new Set(bucketsNear(words))].flatMap((bucket) => buckets.get(bucket) ?? []);
}
