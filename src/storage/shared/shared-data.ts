import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import type { KnowledgeStore } from "../../agent/skill.ts";
import { weakMemoize } from "../../values/memoize.ts";
import { Attempts } from "./attempts.ts";
import { CatalogCache } from "./catalog-cache.ts";
import { d1Catalogs, type ItemStore } from "./catalogs.ts";
import { d1Gaps, type Gaps } from "./gaps.ts";
import { d1Knowledge } from "./knowledge.ts";
import { D1Memory } from "./memory.ts";
import { d1Operators, type OperatorStore } from "./operators.ts";
import { d1PersonalData, type PersonalData } from "./personal-data.ts";
import { d1PhraseReview, type PhraseReview } from "./phrase-review.ts";
import { D1Phrasebook } from "./phrasebook.ts";
import { replicaOf } from "./replica.ts";
import { d1WrittenAnswers, type WrittenAnswers } from "./written-answers.ts";

export interface SharedData {
  db: DrizzleD1Database;
  /** Straight from the primary, and as conversations read them. */
  catalogs: ItemStore;
  catalogCache: CatalogCache;
  /** The imported pages alone, and with the answers that operators have written. */
  pages: KnowledgeStore;
  knowledge: KnowledgeStore;
  answers: WrittenAnswers;
  gaps: Gaps;
  memory: D1Memory;
  phrasebook: D1Phrasebook;
  phraseReview: PhraseReview;
  operators: OperatorStore;
  attempts: Attempts;
  personalData: PersonalData;
}

/** What conversations share, over one D1 binding. */
export const sharedData = weakMemoize((binding: D1Database): SharedData => {
  const db = drizzle(binding);
  const replica = replicaOf(binding);
  const phrasebook = new D1Phrasebook(replica.db);
  const memory = new D1Memory(db, replica.db);
  const attempts = new Attempts(db);
  const [pages, answers] = [d1Knowledge(replica.db), d1WrittenAnswers(db, replica.db)];
  return {
    db,
    catalogs: d1Catalogs(db),
    catalogCache: new CatalogCache(replica),
    pages,
    knowledge: answers.beside(pages),
    answers,
    gaps: d1Gaps(binding, db),
    memory,
    phrasebook,
    phraseReview: d1PhraseReview(db, (key) => phrasebook.refresh(key)),
    operators: d1Operators(db, attempts),
    attempts,
    personalData: d1PersonalData(db, memory),
  };
});
