import { and, desc, eq, lt, ne, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { KnowledgeSearch, KnowledgeStore, PassageHit } from "../../agent/skill.ts";
import type { Language } from "../../languages/index.ts";
import type { WrittenAnswer } from "../../protocol/gaps.ts";
import { ANSWER_LIMITS } from "../../protocol/limits.ts";
import { retry } from "../../values/retry.ts";
import { foldedWordsOf } from "../../values/words.ts";
import { each } from "./chunks.ts";
import { writtenAnswers as answers } from "./gaps-schema.ts";

const PAGE_SIZE = 50;
const MAX_HITS = 4;

type Content = Pick<WrittenAnswer, "language" | "question" | "text" | "keywords">;
/** One that is not saved yet. With an `id`, it stands in for that answer. */
export type Draft = Content & { id?: string | undefined; collection: string; pack: Language };

function wordsIn({ question, text, keywords, pack: { dialog } }: Draft): string {
  const forms = foldedWordsOf(`${question} ${keywords} ${text}`).flatMap((word) => [
    word,
    dialog.singular(word),
    dialog.questions.stem(word),
  ]);
  return ` ${[...new Set(forms)].join(" ")} `;
}

const hitOf = ({ question, text, keywords }: Content): PassageHit => ({
  passage: { title: question, heading: question, text },
  keywords: foldedWordsOf(`${question} ${keywords}`),
});

const wantedBy = ({ words, stems = [] }: KnowledgeSearch) =>
  [...new Set([...words, ...stems])].map((word) => ` ${word} `);

/** The answers that operators have written. There are few, so a search reads the words of all. */
export function d1WrittenAnswers(db: DrizzleD1Database, replica: DrizzleD1Database) {
  const { id, language, question, text, keywords, author, at } = answers;
  const shown = { id, language, question, text, keywords, author, at };

  async function search(query: KnowledgeSearch, draft: Draft | undefined): Promise<PassageHit[]> {
    const wanted = wantedBy(query);
    const shared = sql`(select count(*) from ${each(wanted)} where instr(${answers.words}, value) > 0)`;
    const isOwn = and(eq(answers.collection, query.collection), eq(language, query.language));
    const saved = await replica
      .select(shown)
      .from(answers)
      .where(and(isOwn, draft?.id ? ne(id, draft.id) : undefined, sql`${shared} > 0`))
      .orderBy(desc(shared), desc(answers.row))
      .limit(MAX_HITS);
    const isFound =
      draft?.collection === query.collection &&
      draft.language === query.language &&
      wanted.some((word) => wordsIn(draft).includes(word));
    return [...(isFound ? [draft] : []), ...saved].map(hitOf);
  }

  return {
    /** The pages, with the written answers before them. Both are read side by side. */
    beside: (pages: KnowledgeStore, draft?: Draft): KnowledgeStore => ({
      ...pages,
      search: async (query) => (await retry(() => Promise.all([search(query, draft), pages.search(query)]))).flat(),
    }),

    async page(collection: string, before = Number.MAX_SAFE_INTEGER) {
      const rows = await db
        .select({ row: answers.row, answer: shown })
        .from(answers)
        .where(and(eq(answers.collection, collection), lt(answers.row, before)))
        .orderBy(desc(answers.row))
        .limit(PAGE_SIZE);
      return { answers: rows.map(({ answer }) => answer), next: rows[PAGE_SIZE - 1]?.row.toString() };
    },

    /** Adds an answer, or replaces the one with its id. Undefined if the collection is full. */
    async save(draft: Draft & { id: string }, by: string): Promise<WrittenAnswer | undefined> {
      const { pack: _, ...content } = draft;
      const others = await db.$count(answers, and(eq(answers.collection, draft.collection), ne(id, draft.id)));
      if (others >= ANSWER_LIMITS.count) return undefined;
      const set = { ...content, words: wordsIn(draft), author: by, at: Date.now() };
      return db.insert(answers).values(set).onConflictDoUpdate({ target: id, set }).returning(shown).get();
    },

    remove: (wanted: string): Promise<WrittenAnswer | undefined> =>
      db.delete(answers).where(eq(id, wanted)).returning(shown).get(),
  };
}

export type WrittenAnswers = ReturnType<typeof d1WrittenAnswers>;
