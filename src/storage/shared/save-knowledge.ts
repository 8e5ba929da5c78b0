import { indexWords } from "../../turn/listed-catalogs.ts";
import { chunksOf } from "./chunks.ts";
import { type Page, passagesOf } from "./passages.ts";

/** Replaces a collection of knowledge in D1 with these pages. All are saved or none. */
export async function saveKnowledge(db: D1Database, collection: string, pages: readonly Page[]): Promise<void> {
  const rows = pages.flatMap((page) =>
    passagesOf(page).map(({ passage, keywords }) => {
      const words = [
        [passage.heading, keywords],
        [passage.title, passage.text],
      ].map((texts) => indexWords(texts).join(" "));
      return [page.language, passage, ...words];
    }),
  );
  const save = db.prepare(`
    insert into knowledge_passages (collection, language, passage, heading_words, text_words)
    select ?1, value ->> 0, value -> 1, value ->> 2, value ->> 3 from json_each(?2)`);
  await db.batch([
    db.prepare("delete from knowledge_passages where collection = ?").bind(collection),
    ...chunksOf(rows).map((chunk) => save.bind(collection, chunk)),
  ]);
}
