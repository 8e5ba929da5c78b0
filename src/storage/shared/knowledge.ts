import { sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { KnowledgeStore } from "../../agent/skill.ts";
import { anyOf } from "./catalog-words.ts";
import { liveEdition } from "./import-editions.ts";

const MAX_HITS = 12;
/** A shorter beginning would match much of any page. */
const SHORTEST_STEM = 4;

export function d1Knowledge(db: DrizzleD1Database): KnowledgeStore {
  return {
    async search({ collection, language, words, others, stems = [] }) {
      if (words.length === 0) return [];
      const prefixes = stems.filter(({ length }) => length >= SHORTEST_STEM).map((stem) => `"${stem}"*`);
      const wanted = [anyOf(words), ...prefixes].join(" OR ");
      // The second half of the query lets every match through, and is there for bm25 to count the other words.
      const rows = await db.all<Record<"passage" | "keywords", string>>(sql`
        select passage, knowledge_passages.heading_words as keywords
        from knowledge_search cross join knowledge_passages on row = knowledge_search.rowid
        where knowledge_search match ${`(${wanted}) AND (${wanted} OR ${anyOf([...words, ...others])})`}
          and collection = ${liveEdition("knowledge", collection)} and language = ${language}
        order by bm25(knowledge_search, 5, 1) limit ${MAX_HITS}`);
      return rows.map((row) => ({ passage: JSON.parse(row.passage), keywords: row.keywords.split(" ") }));
    },
  };
}
