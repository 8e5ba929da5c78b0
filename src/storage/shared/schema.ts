import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { CatalogItem } from "../../agent/catalog.ts";
import type { Passage } from "../../agent/skill.ts";
import type { MemoryEntry } from "../../protocol/memory.ts";
import type { Owner } from "../../protocol/messages.ts";
import type { HandoffCause } from "../../turn/host.ts";

/** Triggers keep the full-text index `catalog_search` in step with this table. */
export const catalogItems = sqliteTable(
  "catalog_items",
  {
    row: integer().primaryKey(),
    catalog: text().notNull(),
    id: text().notNull(),
    item: text({ mode: "json" }).$type<CatalogItem>().notNull(),
    /** The folded words of its name and aliases, and of its description. */
    nameWords: text("name_words").notNull(),
    otherWords: text("other_words").notNull(),
  },
  ({ catalog, id }) => [uniqueIndex("catalog_items_by_id").on(catalog, id)],
);

/** Each catalog's vocabulary, filed by first letter and length, so that a typo's neighbours are few rows. */
export const catalogWords = sqliteTable(
  "catalog_words",
  { catalog: text().notNull(), bucket: text().notNull(), word: text().notNull() },
  ({ catalog, bucket, word }) => [primaryKey({ columns: [catalog, bucket, word] })],
);

export const phrases = sqliteTable(
  "phrases",
  {
    agent: text().notNull(),
    version: text().notNull(),
    model: text().notNull(),
    locale: text().notNull(),
    template: text().notNull(),
    wording: text(),
  },
  ({ agent, version, model, locale, template }) => [primaryKey({ columns: [agent, version, model, locale, template] })],
);

export const inbox = sqliteTable(
  "inbox",
  {
    id: text().primaryKey(),
    agent: text().notNull(),
    owner: text().$type<Owner>().notNull(),
    cause: text().$type<HandoffCause>(),
    needsReview: integer("needs_review", { mode: "boolean" }).notNull(),
    unknownWrites: integer("unknown_writes").notNull(),
    approvals: integer().notNull(),
    createdAt: integer("created_at").notNull(),
    updatedAt: integer("updated_at").notNull(),
  },
  ({ id, owner, updatedAt }) => [
    index("inbox_by_time").on(updatedAt, id),
    index("inbox_by_owner").on(owner, updatedAt, id),
  ],
);

/** Triggers keep the full-text index `knowledge_search` in step with this table. */
export const knowledgePassages = sqliteTable("knowledge_passages", {
  row: integer().primaryKey(),
  collection: text().notNull(),
  language: text().notNull(),
  passage: text({ mode: "json" }).$type<Passage>().notNull(),
  headingWords: text("heading_words").notNull(),
  textWords: text("text_words").notNull(),
});

/** Entries are only added or marked as undone. Which one holds is worked out on reading. */
export const memory = sqliteTable(
  "memory",
  {
    row: integer().primaryKey(),
    id: text().notNull().unique(),
    agent: text().notNull(),
    phrase: text().notNull(),
    meaning: text({ mode: "json" }).$type<MemoryEntry["meaning"]>().notNull(),
    label: text().notNull(),
    rank: text().$type<MemoryEntry["rank"]>().notNull(),
    scope: text(),
    author: text().notNull(),
    at: integer().notNull(),
    undoneBy: text("undone_by"),
  },
  ({ agent, scope, phrase }) => [
    index("memory_by_scope").on(agent, scope),
    index("memory_by_phrase").on(agent, phrase),
  ],
);
